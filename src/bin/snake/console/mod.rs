//! The turn-based game: words in, boards out, over any reader and writer.

mod boards;
mod command;
mod json;
mod screen;
mod script;
mod terminal;
mod words;

use std::io;
use std::path::Path;

use crate::playthrough::{Best, Playthrough};
pub use screen::TerminalInfo;
pub use script::{Format, Script};
pub use terminal::Terminal;

/// What a game asks of the world outside its reader and writer.
pub trait Host {
    /// Shows a warning, apart from the boards.
    fn warn(&mut self, message: &str);
    /// Advice on the next move.
    fn hint(&mut self, play: &Playthrough) -> String;
    /// Saves the game, and says how that went.
    fn save(&mut self, play: &Playthrough, path: &Path) -> String;
    /// The player's best result at this level.
    fn best(&mut self, play: &Playthrough) -> Option<Best>;
    /// Offers the game as a best result, and gives any news of that.
    fn submit(&mut self, play: &Playthrough) -> Option<String>;
    /// The terminal's size and colours as they are now.
    fn look(&self) -> TerminalInfo;
}

/// Why a game stopped before its input did.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// The game ended, the player quit, or the move limit was reached.
    #[error("the game has stopped")]
    Finished,
    #[error("cannot read standard input")]
    Read(#[source] io::Error),
    #[error("cannot write to standard output")]
    Write(#[from] io::Error),
    #[error("{0}, and --strict allows only moves")]
    NotAMove(String),
}
