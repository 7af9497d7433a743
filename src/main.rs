//! The `snake` command: front ends over the library, and the exit policy.

#![forbid(unsafe_code)]

mod cli;
mod live;
mod platform;
mod playthrough;
mod printable;
mod repl;
mod text_stream;
mod viewport;

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = cli::run().unwrap_or_else(|error| cli::report(&error));
    platform::signals::die_if_caught();
    ExitCode::from(outcome as u8)
}
