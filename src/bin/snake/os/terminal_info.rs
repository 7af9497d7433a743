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
    /// Whether the locale says that it cannot show UTF-8.
    pub is_ascii: bool,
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
        let is_dumb = variable("TERM") == "dumb" || !obeys_escape_codes();
        Self {
            width: width.min(Self::LARGEST).into(),
            height: height.min(Self::LARGEST).into(),
            is_dumb,
            colour: !is_dumb && is_colour_wanted(),
            is_ascii: rules_out_utf8(&locale()),
        }
    }
}

/// The value of an environment variable, which is empty if it is not set.
fn variable(name: &str) -> String {
    let value = env::var_os(name).unwrap_or_default();
    value.to_string_lossy().into_owned()
}

/// `NO_COLOR` wins over `CLICOLOR_FORCE`, and that over `CLICOLOR`.
fn is_colour_wanted() -> bool {
    let is_forced = !matches!(variable("CLICOLOR_FORCE").as_str(), "" | "0");
    variable("NO_COLOR").is_empty() && (is_forced || variable("CLICOLOR") != "0")
}

/// The name of the locale that decides the encoding, by POSIX's order of the variables.
fn locale() -> String {
    let mut names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(variable);
    names.find(|name| !name.is_empty()).unwrap_or_default()
}

/// Whether a locale, named `language_TERRITORY.encoding@modifier`, is ASCII or names another
/// encoding than UTF-8. Where none is named, as in most containers, the terminal is likely UTF-8.
fn rules_out_utf8(locale: &str) -> bool {
    let (name, _modifier) = locale.split_once('@').unwrap_or((locale, ""));
    match name.split_once('.') {
        Some((_, encoding)) => !encoding.replace('-', "").eq_ignore_ascii_case("utf8"),
        None => matches!(name, "C" | "POSIX"),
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
