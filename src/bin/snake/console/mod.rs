//! The hosts of the library's loop: the game that is typed at a terminal, and the one in a pipe.

mod drawing;
pub mod json;
mod legend;
mod listing;
mod mixed_lines;
pub mod move_printer;
mod notation;
mod prompt;
mod screen;
mod script;
mod typed;
mod words;

pub use listing::under_chapters;
pub use screen::Opening;
pub use script::{Format, Script};
pub use typed::TypedGame;
pub use words::{Failure, not_a_move};
