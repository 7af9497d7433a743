//! The level editor.

mod draft;
mod file;
mod input;
mod options;
mod review;
mod state;
mod view;

pub use file::LevelFile;
pub use state::Editor;
