//! Everything that touches the operating system: files, signals, threads and the terminal.

#[cfg(unix)]
pub mod bot;
pub mod deadline;
pub mod editable;
pub mod events;
pub mod files;
pub mod interruptible;
mod keyboard;
#[cfg(unix)]
pub mod orphans;
pub mod progress;
pub mod raw_terminal;
pub mod signals;
pub mod streams;
pub mod terminal_info;
pub mod text_stream;
pub mod worker;
