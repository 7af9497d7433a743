//! What each thing on the board looks like at the smallest scale. All of it can be told apart
//! without colour.
//!
//! A cell has two columns. The second joins the snake to the cell on its right or, where the snake
//! lies on a piece, holds that piece's letter:
//!
//! ```text
//! o═══╗ ██G▒E
//! P @═╝p$ . .
//! ```

use std::fmt;

use ratatui::style::Style;
use snake::playthrough::{Look, Segment};
use snake::{Direction, Game};

use super::style;
pub use crate::audit::route::arrow;

#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub text: &'static str,
    pub style: Style,
}

impl Glyph {
    pub fn of(look: Look) -> Self {
        let text = match look {
            Look::Floor => ".",
            Look::Wall => "██",
            Look::ShutGate => "G▒",
            _ => look.text(),
        };
        let style = match look {
            // One byte in the snake's colour, so that the tail leaves a dot as cheaply as a blank.
            Look::Floor => style::SNAKE,
            Look::Wall => style::WALL,
            Look::Food | Look::OpenExit => style::FOOD,
            Look::ShutExit => style::EXIT,
            Look::Plate | Look::ShutGate | Look::OpenGate => style::PIECE,
        };
        Self { text, style }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

/// A cell of the snake, joined to its neighbours so that a coil can be followed.
pub fn segment(segment: Segment, tail: char) -> String {
    let joins = |side| segment.joins(side);
    let symbol = match Direction::ALL.map(joins) {
        _ if segment.ahead.is_none() => Game::HEAD_SYMBOL,
        _ if segment.behind.is_none() => tail,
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
