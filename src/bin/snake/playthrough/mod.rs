//! The layer between the rules and the front ends. Undo, redo, restart, hints, saving and best results
//! are written here once, for the typed, the piped and the full-screen game.

mod actions;
mod attempt;
mod briefing;
pub mod hints;
pub mod playout;
pub mod saving;
pub mod scores;
pub mod tally;
pub mod viewport;

pub use actions::{Action, Player, Playthrough, Reply};
pub use attempt::fresh_seed;
