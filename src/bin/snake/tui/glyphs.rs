//! What each thing on the board looks like. All of it can be told apart without colour.
//!
//! A cell has two columns. The second joins the snake to the cell on its right or, where the snake
//! lies on a piece, holds that piece's letter:
//!
//! ```text
//! o═══╗ ██G▒E
//! P @═╝p$
//! ```

use std::fmt;

use ratatui::style::Style;
use snake::{Cell, Direction, Game, Position};

use super::style;
pub use crate::audit::route::arrow;
use crate::playthrough::joins::side_towards;
use crate::playthrough::tail;

#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub text: &'static str,
    pub style: Style,
}

impl Glyph {
    const fn new(text: &'static str, style: Style) -> Self {
        Self { text, style }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

pub const FOOD: Glyph = Glyph::new("$", style::FOOD);
pub const WALL: Glyph = Glyph::new("██", style::WALL);
pub const PLATE: Glyph = Glyph::new("P", style::PIECE);
pub const SHUT_GATE: Glyph = Glyph::new("G▒", style::PIECE);
pub const OPEN_GATE: Glyph = Glyph::new("g*", style::PIECE);
pub const SHUT_EXIT: Glyph = Glyph::new("E", style::EXIT);
pub const OPEN_EXIT: Glyph = Glyph::new("E*", style::FOOD);
pub const COVERED_PLATE: Glyph = Glyph::new("p", style::PIECE);
pub const COVERED_GATE: Glyph = Glyph::new("g", style::PIECE);
pub const COVERED_EXIT: Glyph = Glyph::new("e", style::EXIT);

/// The glyph of a cell, with gates and exits shut. An empty cell and the snake have none.
pub fn at_rest(cell: Cell) -> Option<Glyph> {
    match cell {
        Cell::Food => Some(FOOD),
        Cell::Wall => Some(WALL),
        Cell::Plate => Some(PLATE),
        Cell::Gate => Some(SHUT_GATE),
        Cell::Exit => Some(SHUT_EXIT),
        _ => None,
    }
}

/// [`at_rest`], with gates and exits as they stand in `game`.
pub fn in_game(cell: Cell, game: &Game) -> Option<Glyph> {
    match cell {
        Cell::Gate if game.gates_are_open() => Some(OPEN_GATE),
        Cell::Exit if game.exits_are_open() => Some(OPEN_EXIT),
        _ => at_rest(cell),
    }
}

/// The letter that shows a piece under the snake.
pub fn under_snake(piece: Cell) -> Option<Glyph> {
    match piece {
        Cell::Plate => Some(COVERED_PLATE),
        Cell::Gate => Some(COVERED_GATE),
        Cell::Exit => Some(COVERED_EXIT),
        _ => None,
    }
}

/// The end of the snake. It `is_leaving` if the head may enter its cell on the next move.
pub fn tail(is_leaving: bool) -> char {
    if is_leaving {
        tail::LEAVING
    } else {
        tail::SOLID
    }
}

/// [`tail()`] as it stands in `game`.
pub fn tail_in_game(game: &Game) -> char {
    tail(tail::is_leaving(game))
}

/// A cell of the snake, joined to the cells `ahead` and `behind` so that a coil can be followed.
pub fn segment(
    cell: Position,
    ahead: Option<Position>,
    behind: Option<Position>,
    tail: char,
) -> String {
    let joins = |side| {
        let mut neighbours = [ahead, behind].into_iter().flatten();
        neighbours.any(|neighbour| side_towards(cell, neighbour) == side)
    };
    let symbol = match Direction::ALL.map(joins) {
        _ if ahead.is_none() => Game::HEAD_SYMBOL,
        _ if behind.is_none() => tail,
        // Up, left, down and right.
        [true, true, _, _] => '╝',
        [true, _, _, true] => '╚',
        [_, true, true, _] => '╗',
        [_, _, true, true] => '╔',
        [_, true, _, true] => '═',
        _ => '║',
    };
    let join = if joins(Direction::Right) { '═' } else { ' ' };
    format!("{symbol}{join}")
}

/// What stands for `symbol` where the screen is drawn with ASCII alone.
pub fn in_ascii(symbol: &str) -> char {
    match symbol.chars().next().unwrap_or_default() {
        '─' => '-',
        '│' | '║' => '|',
        '╌' | '·' => '.',
        '╎' => ':',
        '═' => '=',
        '█' => 'X',
        '▒' => '#',
        '┌' | '┐' | '└' | '┘' => '+',
        '╔' | '╝' => '/',
        '╗' | '╚' => '\\',
        letter @ ..'\x7f' => letter,
        _ => '?',
    }
}
