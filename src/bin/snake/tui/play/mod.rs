//! A game on the full screen: played, watched or replayed.

mod game;
mod key_list;
mod pace;
mod page;
mod panel;
mod steering;
#[cfg(test)]
mod tests;

pub use game::{Control, Flow, LiveGame, Settings};
pub use pace::{Difficulty, tick};
pub use page::GamePage;
