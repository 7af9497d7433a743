//! The words that are not moves.

use std::io;

use snake::repl::Command;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Undo,
    Restart,
    Hint,
    Save,
    Help,
    Quit,
    Unknown,
}

impl Word {
    /// What `word` means, in either letter case.
    pub fn of(word: &str) -> Self {
        match word.to_ascii_lowercase().as_str() {
            "undo" | "z" => Self::Undo,
            "restart" => Self::Restart,
            "hint" => Self::Hint,
            "save" => Self::Save,
            "help" | "?" => Self::Help,
            "quit" | "q" => Self::Quit,
            _ => Self::Unknown,
        }
    }
}

/// The start of a message that refuses `command`.
pub fn is_no_move(command: &Command) -> String {
    format!("`{}` is not a move", clipped(&command.word, 40))
}

/// Why a game stopped before its input did.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read standard input")]
    Read(#[source] io::Error),
    #[error("cannot write to standard output")]
    Write(#[from] io::Error),
    #[error("{0}, and --strict allows only moves")]
    NotAMove(String),
}
