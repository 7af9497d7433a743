//! Signals turned into events, so that a game can save and put the terminal back first.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod system;

pub use system::*;
