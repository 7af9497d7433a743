//! A game on the full screen: played, watched or replayed.

mod game;
pub mod key_list;
mod layout;
mod legend;
mod nearest_food;
mod pace;
mod page;
mod panel;
mod press;
mod settings;
mod status;
mod steering;
mod story;
#[cfg(test)]
mod tests;
mod thinking;
mod ticking;

pub use game::{Flow, LiveGame, Recording, WayToMenu};
pub use pace::{Difficulty, tick};
pub use page::GamePage;
pub use settings::{Control, Exit, Settings};
