//! Levels: text to a valid [`Level`] and back, and what can be wrong with the text.
//!
//! `text.parse::<Level>()` is enough to play. [`Level::load`] also gives the warnings and the
//! place of everything in the text. A [`LevelBuilder`] makes or changes a level in a program.
//! [`Level::code`] is a level on one line, and a [`PackFile`] is a text of many levels.
//!
//! To see how loading works, read `parse.rs` and then `cells.rs`. Of the folders, `layout` finds
//! the level among a file's lines, `guess` words messages and refuses what is ambiguous, `model` is
//! the level itself, and `text` is lines and places.

mod body;
mod cells;
mod code;
mod given;
mod guess;
mod layout;
mod loaded;
mod model;
mod pack_file;
mod parse;
mod remark;
mod rewrite;
mod text;

pub use code::starts_like_code;
pub use loaded::Loaded;
pub use model::builder::LevelBuilder;
pub use model::error::LevelError;
pub use model::fault::{Fault, LoadError, Warning};
pub use model::key::Key;
pub use model::level::Level;
pub use model::rules::{Food, Rules, Tail};
pub use pack_file::PackFile;
pub(crate) use parse::parse;
pub use remark::Remark;
pub use text::findings::{Finding, Findings};
pub use text::span::Place;
