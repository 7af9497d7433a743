//! The full-screen front ends, on ratatui: keys, a clock and a screen over the same engine.

mod app;
mod board;
mod editor;
mod glyphs;
mod keys;
mod live;
mod menu;
mod painter;
mod play;
mod spectator;
mod style;
#[cfg(all(test, unix))]
mod tests;

pub use app::{ScreenFlags, close, is_possible, run};
pub use editor::{Editor, LevelFile};
pub use live::LiveApp;
pub use menu::BUILT_IN_LISTS;
pub use play::{Control, Difficulty, GamePage, LiveGame, Settings, tick};
pub use spectator::Spectator;
