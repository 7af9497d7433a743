//! What the terminal can show.

use std::env;
use std::io::{self, IsTerminal};

/// Whether standard input and standard output are both a terminal.
pub fn at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The terminal as it is now.
#[derive(Debug, Clone, Copy)]
pub struct TerminalInfo {
    pub width: usize,
    pub height: usize,
    /// Whether it prints escape codes instead of obeying them.
    pub is_dumb: bool,
    /// Whether it can show colour and the user allows it.
    pub colour: bool,
}

impl TerminalInfo {
    /// More rows and columns than any screen has. It bounds the memory that a wrong size can take.
    const LARGEST: u16 = 1000;

    pub fn now() -> Self {
        // A serial line gives no size.
        let (width, height) = match crossterm::terminal::size() {
            Ok((width @ 1.., height @ 1..)) => (width, height),
            _ => (80, 24),
        };
        let variable = |name| env::var_os(name).unwrap_or_default();
        let is_dumb = variable("TERM") == "dumb" || !obeys_escape_codes();
        Self {
            width: width.min(Self::LARGEST).into(),
            height: height.min(Self::LARGEST).into(),
            is_dumb,
            colour: !is_dumb && variable("NO_COLOR").is_empty() && variable("CLICOLOR") != "0",
        }
    }
}

/// A Windows console obeys escape codes only once they are turned on, which asking does too.
#[cfg(windows)]
fn obeys_escape_codes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

#[cfg(not(windows))]
fn obeys_escape_codes() -> bool {
    true
}

/// The game's colours, as indexes into the terminal's 256. Each is of middle brightness, so it
/// shows on white and on black. The first 16 would not do: themes make their yellow and their
/// blue vanish on one or the other.
pub mod colour {
    pub const GREEN: u8 = 28;
    pub const RED: u8 = 196;
    pub const BLUE: u8 = 32;
    pub const ORANGE: u8 = 166;
    pub const PURPLE: u8 = 129;
    pub const GREY: u8 = 244;
}
