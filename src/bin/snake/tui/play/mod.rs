//! A game on the full screen: played, watched or replayed.

mod game;
mod key_list;
mod pace;
mod page;
mod panel;
mod pilot;
mod settings;
mod steering;
#[cfg(test)]
mod tests;

pub use game::{Flow, LiveGame};
pub use pace::{Difficulty, tick};
pub use page::GamePage;
pub use settings::{Control, Settings};
