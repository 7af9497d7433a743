//! The full-screen front ends, on ratatui: keys, a clock and a screen over the same engine.

pub mod app;
pub mod board;
mod flags;
pub mod glyphs;
pub mod keys;
mod live;
mod menu;
mod painter;
pub mod play;
mod spectator;
pub mod style;
#[cfg(all(test, unix))]
mod tests;

pub use app::{close, is_possible, run};
pub use flags::ScreenFlags;
pub use live::LiveApp;
pub use menu::BUILT_IN_LISTS;
pub use play::{Control, Difficulty, Exit, GamePage, LiveGame, Recording, Settings, tick};
pub use spectator::Spectator;
