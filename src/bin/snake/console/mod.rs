//! The two consoles of the library's loop: the game that is typed at a terminal, and the one in a
//! pipe.

mod drawing;
pub mod json;
mod legend;
mod listing;
pub mod move_printer;
mod notation;
mod prompt;
mod screen;
mod script;
mod transcript;
mod typed;
mod warnings;
mod words;

pub use script::Script;
pub use transcript::{Format, Transcript};
pub use typed::TypedGame;
pub use words::{Failure, not_a_move};
