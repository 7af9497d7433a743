//! The level editor.
//!
//! `state` holds the [`Editor`], `input` says what each key does to it, and `view` draws it. The
//! level itself is a `draft`, which `review` judges in the background after each edit.

mod body;
mod brush;
mod draft;
mod field;
mod file;
mod footer;
mod hardest;
mod help;
mod input;
mod mouse;
mod options;
mod pack;
mod panel;
mod par;
mod paste;
mod recovery;
mod review;
mod saving;
mod state;
mod view;
mod walkthrough;

pub use file::LevelFile;
pub use state::Editor;
