//! The layer between the rules and the front ends. Undo, redo, restart, hints, saving, best results
//! and the sentences about a game are written here once, for the typed, the piped and the
//! full-screen game.

mod actions;
mod attempt;
pub mod briefing;
mod ending;
pub mod hints;
pub mod joins;
pub mod playout;
mod progress;
mod redo;
pub mod saved_game;
pub mod saving;
mod score_file;
pub mod scores;
pub mod tail;
pub mod tally;
pub mod viewport;

pub use actions::{Action, Player, Playthrough, Reply};
pub use attempt::fresh_seed;
