//! `snake run`'s referee: it starts a bot for each game, times its moves and keeps the marks.

mod error_log;
mod game;
mod lost_games;
mod marks;
mod program;
mod recorder;
mod schedule;
mod times;
pub mod verdict;

pub use game::{Broadcast, Referee, Report};
pub use lost_games::LostGames;
pub use marks::{Marks, Rank};
pub use program::Program;
pub use recorder::{Recorder, Save, WorstGame};
pub use schedule::{NamedLevel, Pairing, Seeds, pairings, play_all};
