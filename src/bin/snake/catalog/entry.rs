//! A level under its name, ready to be played any number of times.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use snake::{Cell, Food, Level, Position};

use super::diagnostic::Diagnostic;
use crate::text::{clipped, printable, width_of};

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
    /// The last line of a saved game, so that resuming it cannot turn a program's play into a
    /// best result.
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
        } else if !level.is_saved() {
            return Self::Program;
        }
        let is_noted = |aid: &Self| text.contains(aid.comment().trim_end());
        [Self::Program, Self::Hint]
            .into_iter()
            .find(is_noted)
            .unwrap_or_default()
    }
}

#[derive(Debug)]
pub struct Entry {
    /// Control characters are already escaped, here and in the notices.
    pub name: String,
    pub level: Level,
    pub aid: Aid,
    pub file: Option<PathBuf>,
    /// The loader's warnings, for standard error.
    pub warnings: Vec<Diagnostic>,
    /// The first of them in a line each, for a screen that hides standard error.
    pub notices: Vec<String>,
    /// These are worked out when they are first needed, because each takes a pass over the board.
    fingerprint: OnceLock<u64>,
    food_cells: OnceLock<usize>,
}

impl Entry {
    pub fn new(name: &str, level: Level) -> Self {
        Self {
            name: printable(name),
            level,
            aid: Aid::None,
            file: None,
            warnings: Vec::new(),
            notices: Vec::new(),
            fingerprint: OnceLock::new(),
            food_cells: OnceLock::new(),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.level.rules().food == Food::Fixed
    }

    pub fn food_cells(&self) -> usize {
        *self
            .food_cells
            .get_or_init(|| self.level.board().positions_of(Cell::Food).count())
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

    /// The level's name, with its title and author where they say more.
    pub fn heading(&self) -> String {
        let mut heading = match width_of(&self.name) {
            ..=40 => self.name.clone(),
            _ => self.file_name().to_owned(),
        };
        let title = self.level.title();
        if let Some(title) = title.filter(|title| !title.eq_ignore_ascii_case(&self.name)) {
            heading += &format!(": {}", clipped(title, 60));
        }
        if let Some(author) = self.level.author() {
            heading += &format!(", by {}", clipped(author, 40));
        }
        heading
    }

    /// FNV-1a over the count of columns and each cell's symbol. Stored scores depend on it.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| {
            let board = self.level.board();
            let row =
                |row| (0..board.cols()).filter_map(move |col| board.get(Position { row, col }));
            let symbols = (0..board.rows()).flat_map(row).map(Cell::symbol);
            let cols = (board.cols() as u16).to_le_bytes().map(u64::from);
            let bytes = cols.into_iter().chain(symbols.map(u64::from));
            bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
                (hash ^ byte).wrapping_mul(0x100_0000_01b3)
            })
        })
    }
}
