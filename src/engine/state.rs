//! What a game shows of itself.

use std::fmt;

use super::Game;
use super::status::Status;
use crate::board::{Board, Cell, Direction, Position};
use crate::level::{Level, Rules};

/// A line for each row, with one space between cells.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| self.symbol_of(cell);
        let head = (self.head(), Self::HEAD_SYMBOL);
        self.board.write_matrix(f, symbol, &[head])
    }
}

impl Game {
    /// The character that stands for the head in a printed board.
    pub const HEAD_SYMBOL: char = '@';

    /// The character that stands for `cell` in a printed board, at this move.
    #[inline]
    pub(crate) fn symbol_of(&self, cell: Cell) -> char {
        match cell {
            Cell::Gate if self.gates_are_open() => 'g',
            _ => cell.symbol(),
        }
    }

    /// The level as it is at move 0.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The board as it is now. It shows the snake where the snake lies on an exit, a plate or a
    /// gate; the [level](Self::level)'s board shows the piece.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.level.rules()
    }

    /// The seed that places new food: the level's, or else 0.
    pub fn seed(&self) -> u64 {
        self.level.seed().unwrap_or(0)
    }

    /// Whether the game goes on.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many moves have been made, a fatal one included.
    #[inline]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The latest move, if there is one and it is still remembered.
    pub fn last_move(&self) -> Option<Direction> {
        if self.moves == 0 {
            return None;
        }
        self.fatal_move.or(self.snake.trail().back().copied())
    }

    /// How much food has been eaten.
    #[inline]
    pub fn score(&self) -> u32 {
        self.meals.len() as u32
    }

    /// How many cells the snake covers.
    #[inline]
    pub fn length(&self) -> usize {
        self.snake.length()
    }

    /// How many cells the snake has yet to grow to reach the `length` that its rules give it.
    #[inline]
    pub fn growth(&self) -> usize {
        self.unfed_length + self.meals.len() - self.length()
    }

    /// Where the head is.
    #[inline]
    pub fn head(&self) -> Position {
        self.board.position(self.snake.head())
    }

    /// Where the tail is. At length 1 that is the head's cell.
    #[inline]
    pub fn tail(&self) -> Position {
        self.board.position(self.snake.tail())
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl Iterator<Item = Position> + '_ {
        self.snake
            .spots(&self.board)
            .map(|spot| self.board.position(spot))
    }

    /// Where new food landed as a result of the latest move, if any did.
    pub fn new_food(&self) -> Option<Position> {
        let meal = self.meals.last()?;
        if meal.at_move != self.moves {
            return None;
        }
        Some(self.board.position(meal.new_food?))
    }

    /// How many cells walls do not cut off from the start: the most that the snake can cover.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Whether `position` is no wall, and walls cut it off from the start. A gate cuts nothing off.
    pub fn is_cut_off(&self, position: Position) -> bool {
        self.board.contains(position) && self.board[self.board.spot(position)].is_cut_off()
    }
}
