//! The menu: the lists of levels, play or watch, and the difficulty.

mod list;
mod state;
mod view;

pub use state::{BUILT_IN_LISTS, Menu};
