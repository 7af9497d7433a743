//! The board as plain text.

use std::fmt;

use crate::board::Cell;
use crate::engine::Game;

impl Cell {
    /// The character that stands for this cell in a drawn board. The head is drawn as
    /// [`Game::HEAD_SYMBOL`] instead.
    #[inline]
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => '_',
            Self::Snake => '#',
            Self::Food => '$',
            Self::Wall => 'X',
        }
    }
}

impl Game {
    /// The character that stands for the head in a drawn board.
    pub const HEAD_SYMBOL: char = '@';
}

/// A line for each row, with one space between cells.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = (self.head(), Self::HEAD_SYMBOL);
        self.board().write_matrix(f, Cell::symbol, head)
    }
}
