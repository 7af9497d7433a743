//! What is kept of a player's games from one run to the next, and where.

use std::{fmt, io};

use crate::Rules;
use crate::text::counted;

/// A place that keeps results, such as a file.
pub trait Store: fmt::Debug + Send {
    /// Every record that can be read.
    fn records(&self) -> Vec<Record>;

    /// Adds a record.
    ///
    /// # Errors
    ///
    /// Where it cannot be kept. The player is told, and the game goes on.
    fn append(&mut self, record: &Record) -> io::Result<()>;
}

/// A result that was the best of its kind when it was reached.
#[derive(Debug, Clone)]
pub struct Record {
    /// The level's name when it was played.
    pub name: String,
    /// The level that it counts for.
    pub key: LevelKey,
    /// What was reached.
    pub achievement: Achievement,
    /// The game's seed.
    pub seed: u64,
}

/// What results are compared within: a board and its rules, whatever the file is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LevelKey {
    /// A hash of the board, which is the same in every release.
    pub board: u64,
    /// The rules.
    pub rules: Rules,
}

/// The two kinds of result.
#[derive(Debug, Clone)]
pub enum Achievement {
    /// A result that the player reached alone.
    Own(Best),
    /// A win with a hint, in this many moves.
    Helped(u64),
}

/// How well a game went.
#[derive(Debug, Clone)]
pub struct Best {
    /// Whether it was won.
    pub won: bool,
    /// The food eaten.
    pub score: u32,
    /// The moves made.
    pub moves: u64,
    /// The moves of a win on a puzzle, as letters. Older records have none.
    pub path: Option<String>,
}

/// The moves of a win, or else the score.
impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.won {
            f.write_str(&counted(self.moves, "move"))
        } else {
            write!(f, "score {}", self.score)
        }
    }
}
