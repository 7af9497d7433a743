//! Plumbing that knows nothing of the game: safe writes, signals, threads, the terminal and a
//! bot's process. Code that differs between Unix and Windows belongs in this folder.

pub mod bot;
pub mod deadline;
pub mod editable;
pub mod events;
pub mod files;
pub mod interruptible;
mod keyboard;
pub mod progress;
pub mod raw_terminal;
pub mod shell;
pub mod signals;
pub mod streams;
pub mod terminal_info;
pub mod text_stream;
pub mod worker;
