//! Signals turned into events, so that a game can save and put the terminal back first.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;

pub use system::*;

/// The error of a read or a write that gave way to a signal.
pub fn stopped() -> io::Error {
    io::Error::other("stopped by a signal")
}
