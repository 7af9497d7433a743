//! Levels: text to a valid [`Level`] and back, and what can be wrong with the text.
//!
//! `text.parse::<Level>()` is enough to play. [`Level::load`] also gives the warnings and the
//! place of everything in the text. A [`LevelBuilder`] makes or changes a level in code.
//!
//! To see how loading works, read `parse.rs`. The folder `lenient` holds what lets it accept
//! spreadsheets and prose, and `diagnose.rs` explains a matrix that it refuses.

mod builder;
mod cells;
mod diagnose;
mod fault;
mod findings;
mod key;
mod lenient;
mod loaded;
mod matrix;
mod model;
mod options;
mod parse;
mod remark;
mod rewrite;
mod rules;
mod span;
mod write;

pub use builder::LevelBuilder;
pub use fault::{Fault, LevelError, LoadError, Warning};
pub use findings::{Finding, Findings};
pub use key::Key;
pub use loaded::Loaded;
pub use model::Level;
pub(crate) use parse::parse;
pub use remark::Remark;
pub use rules::{Food, Rules, Tail};
pub use span::Place;
