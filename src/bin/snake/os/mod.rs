//! Plumbing: files, signals, threads, the keyboard, the terminal and a bot's process. It knows no
//! rule of the game, and takes from the library only `Direction`, to name the arrow keys.

pub mod bot;
pub mod clipboard;
pub mod deadline;
pub mod editable;
pub mod events;
pub mod files;
pub mod interruptible;
mod keyboard;
pub mod progress;
pub mod raw_terminal;
pub mod seed;
pub mod shell;
pub mod signals;
pub mod streams;
pub mod terminal_info;
pub mod text_stream;
pub mod worker;
