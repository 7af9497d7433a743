//! What the commands and the live mode both need from the operating system.

pub mod deadline;
pub mod interruptible;
pub mod level_file;
pub mod printable;
pub mod progress;
pub mod save_file;
pub mod score_file;
pub mod signals;
pub mod text_stream;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};

use crate::playthrough::{Entry, Playthrough};

/// A seed that differs from run to run, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Starts a game for a person, who should not meet the same food every time.
pub fn start_fresh(entry: &Entry) -> Playthrough {
    entry.start_with_seed(fresh_seed())
}

/// Whether standard input and standard output are both a terminal.
pub fn at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The terminal's width and height. One that gives no size, as a serial line does, is 80 by 24.
pub fn window_size() -> (usize, usize) {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => (width.into(), height.into()),
        _ => (80, 24),
    }
}

/// Whether the user allows colour.
pub fn colour_allowed() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes a line to standard error. Unlike `eprintln!` it survives a closed one.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
