//! `snake run`'s referee: it starts a bot for each game, times its moves and keeps the marks.

mod game;
pub mod marks;
mod schedule;

pub use game::{Broadcast, GameResult, Referee};
pub use schedule::{NamedLevel, Pairing, Seeds, pairings, play_all};
