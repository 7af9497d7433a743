//! A code is a level on one line, in characters that pass through a shell, a URL and a chat
//! unquoted:
//!
//! ```text
//! 3x5:par=9:12030-000GE-2P030
//! ```
//!
//! It is a level file with `:` and `-` for line ends, and `w`, `a`, `s` and `d` for the body's
//! arrows. The cells come last, so that a code that was cut short is always refused.

mod read;
mod write;

use super::model::key::Key;

pub use read::starts_like_code;
pub(super) use read::{Code, code_lines, is_surely_code};

/// The options that a code can hold, in the order in which they are written.
const KEYS: [Key; 8] = [
    Key::Food,
    Key::Tail,
    Key::Edges,
    Key::Goal,
    Key::Length,
    Key::Seed,
    Key::Par,
    Key::Moves,
];
