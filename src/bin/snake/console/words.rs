//! What the consoles say of the words that are not moves.

use std::io;

use snake::repl::Command;

use crate::text::clipped;

/// What `help` prints in a script.
pub const HELP: &str = "\
w a s d      move up, left, down, right; wwdds makes a move for each letter
up left down right, or the arrow keys: the same
undo, z      take back a move; z also works inside a run
restart      go back to move 0, with the same seed
hint         name a good next move; at a terminal, the author's hint first
save FILE    save the game; `snake FILE` resumes it
help, ?      show this list
quit, q      stop";

/// What `help` adds for a person.
pub const HELP_AT_TERMINAL: &str = "\
r            restart
redo, y      make again a move that undo or restart took back; yy makes two
new          start again with a fresh seed, for other food
levels       list the pack's levels, and what is solved
next, n      go to the pack's next level, or to another random puzzle
play NAME    go to a level of the pack by number or title, or to daily or random
replay       show this game again or, at move 0, your best win
share        give your result and the level on one line, without the moves";

/// The start of a message that refuses `command`.
pub fn not_a_move(command: &Command) -> String {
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
