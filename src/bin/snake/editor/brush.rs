//! The kinds of cell that can be painted, with their keys and their names.

use snake::{Cell, Game};

use crate::os::events::Key;
use snake::playthrough::{EXIT_RULE, GATE_RULE};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Brush {
    pub cell: Cell,
    pub name: &'static str,
    /// The keys that paint it. The screen shows the first.
    pub keys: &'static [char],
}

impl Brush {
    pub const WALL: Self = Self::new(Cell::Wall, "wall", &['3', 'X', 'x']);

    pub const ALL: [Self; 7] = [
        Self::new(Cell::Empty, "empty", &['0', '_', '.']),
        Self::new(Cell::Snake, "head", &['1', '@']),
        Self::new(Cell::Food, "food", &['2', '$']),
        Self::WALL,
        Self::new(Cell::Exit, "exit", &['E', 'e']),
        // A small `p` plays the level.
        Self::new(Cell::Plate, "plate", &['P']),
        Self::new(Cell::Gate, "gate", &['G', 'g']),
    ];

    const fn new(cell: Cell, name: &'static str, keys: &'static [char]) -> Self {
        Self { cell, name, keys }
    }

    pub fn for_key(key: Key) -> Option<Self> {
        let Key::Char(letter) = key else {
            return None;
        };
        let has_key = |brush: &Self| brush.keys.contains(&letter);
        Self::ALL.into_iter().find(has_key)
    }

    /// The brush that Tab picks after this one.
    pub fn next(self) -> Self {
        let mut from_here = Self::ALL.into_iter().skip_while(|&brush| brush != self);
        from_here.nth(1).unwrap_or(Self::ALL[0])
    }

    /// The rule of the piece that it paints, if it paints one.
    pub fn rule(self) -> Option<&'static str> {
        match self.cell {
            Cell::Exit => Some(EXIT_RULE),
            Cell::Plate | Cell::Gate => Some(GATE_RULE),
            _ => None,
        }
    }
}

/// The character for a painted cell. The only part of the snake that is painted is its head.
pub fn symbol(cell: Cell) -> char {
    if cell == Cell::Snake {
        Game::HEAD_SYMBOL
    } else {
        cell.symbol()
    }
}
