//! What an audit finds.

use std::fmt;

use snake::Position;
use snake::level::Key;

use crate::catalog::diagnostic::Severity;

#[derive(Debug)]
pub struct Audit {
    /// How the level is won, in words.
    pub objective: String,
    pub answer: Answer,
    pub remarks: Vec<Remark>,
}

#[derive(Debug)]
pub struct Remark {
    pub about: About,
    pub severity: Severity,
    pub message: String,
}

#[derive(Debug, Clone, Copy)]
pub enum About {
    Level,
    Cell(Position),
    Option(Key),
}

/// Whether a level can be won from where it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// In this many moves from move 0, and no fewer.
    Fewest(u64),
    /// In a number of moves between these two.
    Between(u64, u64),
    Winnable,
    Unwinnable,
    Unknown,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fewest(moves) => write!(f, "winnable, fewest moves {moves}"),
            Self::Between(least, most) => write!(f, "winnable, fewest moves {least} to {most}"),
            Self::Winnable => f.write_str("winnable"),
            Self::Unwinnable => f.write_str("unwinnable"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
