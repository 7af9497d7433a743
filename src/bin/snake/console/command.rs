//! The words that are not moves.

use std::fmt;

use crate::os::printable::clipped;

/// What `help` prints.
pub const HELP: &str = "\
w a s d      move up, left, down, right; wwdds makes a move for each letter
up left down right, or the arrow keys: the same
undo, z      take back a move; z also works inside a run
restart      go back to move 0, with the same seed
hint         name a good next move
save FILE    save the game; `snake FILE` resumes it
help, ?      show this list
quit, q      stop";

/// Any word but a move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Undo,
    Restart,
    Hint,
    /// With the rest of its line.
    Save(String),
    Help,
    Quit,
    /// With the word, or its start.
    Unknown(String),
}

impl Command {
    /// The command that a whole word names, in either letter case. `save` takes more than a word.
    pub fn named(word: &str) -> Self {
        match word.to_ascii_lowercase().as_str() {
            "undo" => Self::Undo,
            "restart" => Self::Restart,
            "hint" => Self::Hint,
            "help" | "?" => Self::Help,
            "quit" | "q" => Self::Quit,
            _ => Self::Unknown(word.to_owned()),
        }
    }

    /// Names the word and its place, as the start of a message that refuses it.
    pub fn is_no_move(&self, place: Place) -> String {
        let word = match self {
            Self::Undo => "undo",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::Save(_) => "save",
            Self::Help => "help",
            Self::Quit => "quit",
            Self::Unknown(word) => word,
        };
        format!("{place}: `{}` is not a move", clipped(word, 40))
    }

    /// The message for a word that is skipped.
    pub fn skipped(&self, place: Place) -> String {
        let why = match self {
            Self::Save(_) => "a script can write no file, so use --save",
            _ => "? lists the words",
        };
        format!("{}, skipped; {why}", self.is_no_move(place))
    }
}

/// A place in the input, in characters from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
