//! A level under its name, ready to be played any number of times.

use std::sync::OnceLock;

use super::summary::{Census, Summary};
use crate::playthrough::assistance::Assistance;
use crate::playthrough::series::Series;
use crate::text::printable;
use crate::{Food, Level};

/// A level under its name.
#[derive(Debug)]
pub struct Entry {
    name: String,
    level: Level,
    assistance: Assistance,
    /// The text of a saved game, whose comments the next save keeps.
    saved_text: Option<String>,
    notices: Vec<String>,
    series: Option<Series>,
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
            series: None,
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

    /// This level as a puzzle of `series`.
    #[must_use]
    pub fn in_series(mut self, series: Series) -> Self {
        self.series = Some(series);
        self.summary = OnceLock::new();
        self
    }

    /// The series that it is a puzzle of, if it is one.
    pub fn series(&self) -> Option<Series> {
        self.series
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

    /// Whether it is a puzzle that has food or an exit.
    pub(in crate::playthrough) fn is_puzzle_to_win(&self) -> bool {
        self.is_puzzle() && self.census().food + self.census().exits > 0
    }

    /// Whether there is ever food on its board.
    pub fn has_food(&self) -> bool {
        !self.is_puzzle() || self.census().food > 0
    }

    /// What a list shows of it.
    pub fn summary(&self) -> &Summary {
        self.summary
            .get_or_init(|| Summary::of(&self.name, &self.level, *self.census(), self.series))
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
