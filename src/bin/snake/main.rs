//! The `snake` command: front ends over the library, and the exit policy.

#![forbid(unsafe_code)]

mod audit;
mod catalog;
mod commands;
mod console;
mod editor;
mod line_editor;
mod os;
mod outcome;
mod player;
mod referee;
mod text;
mod tui;
mod viewport;

use std::process::ExitCode;

use outcome::Outcome;

fn main() -> ExitCode {
    let outcome = commands::run().unwrap_or_else(Outcome::report);
    os::signals::die_if_caught();
    ExitCode::from(outcome as u8)
}
