//! The full-screen front ends, on ratatui: keys, a clock and a screen over the same engine.

mod app;
mod board;
mod editor;
mod flags;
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

pub use app::{close, is_possible, run};
pub use editor::{Editor, LevelFile};
pub use flags::ScreenFlags;
pub use live::LiveApp;
pub use menu::BUILT_IN_LISTS;
pub use play::{Control, Difficulty, GamePage, LiveGame, Settings, tick};
pub use spectator::Spectator;
