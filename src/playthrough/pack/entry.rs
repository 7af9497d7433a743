//! A level under its name, ready to be played any number of times.

use std::sync::OnceLock;

use super::summary::Summary;
use crate::playthrough::assistance::Assistance;
use crate::text::printable;
use crate::{Cell, Food, Level};

/// A level under its name.
#[derive(Debug)]
pub struct Entry {
    name: String,
    level: Level,
    assistance: Assistance,
    /// The text of a saved game, whose comments the next save keeps.
    saved_text: Option<String>,
    notices: Vec<String>,
    /// These are worked out when they are first needed, because each takes a pass over the board.
    summary: OnceLock<Summary>,
    census: OnceLock<Census>,
}

impl Entry {
    /// A level that comes from no file.
    pub fn new(name: &str, level: Level) -> Self {
        Self {
            name: printable(name),
            assistance: Assistance::in_saved_game(&level, ""),
            level,
            saved_text: None,
            notices: Vec::new(),
            summary: OnceLock::new(),
            census: OnceLock::new(),
        }
    }

    /// A level that was read from `text`, whose comments say who helped if it is a saved game.
    /// `notices` are what the player is told when it opens, such as the loader's warnings.
    pub fn from_text(name: &str, level: Level, text: &str, notices: &[String]) -> Self {
        Self {
            assistance: Assistance::in_saved_game(&level, text),
            saved_text: level.is_saved().then(|| text.to_owned()),
            notices: notices.iter().map(|notice| printable(notice)).collect(),
            ..Self::new(name, level)
        }
    }

    /// What the level is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The level, with any moves that it holds.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What the player is told when the level opens.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Whether its food is fixed.
    pub fn is_puzzle(&self) -> bool {
        self.level.rules().food == Food::Fixed
    }

    /// Whether there is ever food on its board.
    pub fn has_food(&self) -> bool {
        !self.is_puzzle() || self.census().food > 0
    }

    /// What a list shows of it.
    pub fn summary(&self) -> &Summary {
        self.summary
            .get_or_init(|| Summary::of(&self.name, &self.level))
    }

    /// The food and the pieces that it starts with.
    pub fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::of(&self.level))
    }

    pub(in crate::playthrough) fn assistance(&self) -> Assistance {
        self.assistance
    }

    pub(in crate::playthrough) fn saved_text(&self) -> Option<&str> {
        self.saved_text.as_deref()
    }
}

/// How much of each thing a level starts with.
#[derive(Debug)]
#[non_exhaustive]
pub struct Census {
    /// The cells with food.
    pub food: usize,
    /// The exits.
    pub exits: usize,
    /// The gates.
    pub gates: usize,
    /// The plates.
    pub plates: usize,
}

impl Census {
    /// It takes a few passes over the board.
    pub fn of(level: &Level) -> Self {
        let count = |cell| level.board().positions_of(cell).count();
        Self {
            food: count(Cell::Food),
            exits: count(Cell::Exit),
            gates: count(Cell::Gate),
            plates: count(Cell::Plate),
        }
    }

    /// Whether there is an exit, a plate or a gate.
    pub fn has_pieces(&self) -> bool {
        self.exits + self.plates + self.gates > 0
    }
}
