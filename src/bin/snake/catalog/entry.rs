//! A level under its name, ready to be played any number of times.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use snake::{Cell, Food, Level};

use super::diagnostic::Diagnostic;
use super::summary::{Summary, WIDEST_TITLE};
use crate::text::{clipped, printable, width_of};

/// A wider path is shown without its folders.
const WIDEST_PATH: usize = 40;

/// What besides the player has chosen moves in a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    #[default]
    None,
    Hint,
    /// A script, a bot or the autopilot.
    Program,
}

impl Aid {
    /// The comment that ends a saved game and records its aid. Without it, a person could resume
    /// a program's game and finish it as their own best result.
    pub fn comment(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Hint => "# A hint helped in this game.\n",
            Self::Program => "# A script, a hint or the autopilot helped in this game.\n",
        }
    }

    /// The aid in the moves that `level`, read from `text`, holds.
    pub fn in_saved_game(level: &Level, text: &str) -> Self {
        if level.moves().is_empty() {
            return Self::None;
        }
        if !level.is_saved() {
            return Self::Program;
        }
        let is_noted = |aid: &Self| text.contains(aid.comment().trim_end());
        [Self::Program, Self::Hint]
            .into_iter()
            .find(is_noted)
            .unwrap_or_default()
    }
}

/// The food and the pieces that a level starts with.
#[derive(Debug)]
pub struct Census {
    pub food: usize,
    pub exits: usize,
    pub gates: usize,
    pub plates: usize,
}

impl Census {
    pub fn of(level: &Level) -> Self {
        let count = |cell| level.board().positions_of(cell).count();
        Self {
            food: count(Cell::Food),
            exits: count(Cell::Exit),
            gates: count(Cell::Gate),
            plates: count(Cell::Plate),
        }
    }

    pub fn count(&self, cell: Cell) -> usize {
        match cell {
            Cell::Food => self.food,
            Cell::Exit => self.exits,
            Cell::Gate => self.gates,
            Cell::Plate => self.plates,
            _ => 0,
        }
    }
}

#[derive(Debug)]
pub struct Entry {
    /// Control characters are already escaped, here and in the notices.
    pub name: String,
    pub level: Level,
    pub aid: Aid,
    pub file: Option<PathBuf>,
    /// The text of a saved game, whose comments the next save keeps.
    pub saved_text: Option<String>,
    /// The loader's warnings, for standard error.
    pub warnings: Vec<Diagnostic>,
    /// The first of them in a line each, for a screen that hides standard error.
    pub notices: Vec<String>,
    /// These are worked out when they are first needed, because each takes a pass over the board.
    summary: OnceLock<Summary>,
    census: OnceLock<Census>,
}

impl Entry {
    pub fn new(name: &str, level: Level) -> Self {
        Self {
            name: printable(name),
            level,
            aid: Aid::None,
            file: None,
            saved_text: None,
            warnings: Vec::new(),
            notices: Vec::new(),
            summary: OnceLock::new(),
            census: OnceLock::new(),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.level.rules().food == Food::Fixed
    }

    /// Whether there is ever food on its board.
    pub fn has_food(&self) -> bool {
        !self.is_puzzle() || self.census().food > 0
    }

    pub fn summary(&self) -> &Summary {
        self.summary
            .get_or_init(|| Summary::of(&self.name, &self.level))
    }

    pub fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::of(&self.level))
    }

    /// Its name without the folders.
    pub fn file_name(&self) -> &str {
        let file_name = Path::new(&self.name).file_name();
        file_name
            .and_then(|name| name.to_str())
            .unwrap_or(&self.name)
    }

    /// The level's title, or else its name, cut to `width`.
    pub fn title(&self, width: usize) -> String {
        clipped(self.level.title().unwrap_or(self.file_name()), width)
    }

    /// The level's name, with its title where that says more.
    pub fn name_and_title(&self) -> String {
        let name = match width_of(&self.name) {
            ..=WIDEST_PATH => &self.name,
            _ => self.file_name(),
        };
        match self.level.title() {
            Some(title) if !title.eq_ignore_ascii_case(&self.name) => {
                format!("{name}: {}", clipped(title, WIDEST_TITLE))
            }
            _ => name.to_owned(),
        }
    }
}
