//! The `snake` command: front ends over the library, and the exit policy.

#![forbid(unsafe_code)]

mod catalog;
mod commands;
mod console;
mod os;
mod playthrough;
mod tui;

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = commands::run().unwrap_or_else(|error| commands::report(&error));
    os::signals::die_if_caught();
    ExitCode::from(outcome as u8)
}
