//! What an audit finds.

use std::fmt;

use snake::Position;
use snake::grade::Solved;
use snake::level::Key;

use crate::catalog::diagnostic::Severity;

#[derive(Debug)]
pub struct Audit {
    /// How the level is won, in words.
    pub objective: String,
    pub answer: Answer,
    /// The solver's answer to a puzzle, which further questions build on. An arena has none.
    pub solved: Option<Solved>,
    pub concerns: Vec<Concern>,
}

#[derive(Debug)]
pub struct Concern {
    pub about: About,
    pub severity: Severity,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

impl Answer {
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Fewest(_) | Self::Between(..) | Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Unknown => "unknown",
        }
    }

    pub fn fewest(self) -> Option<u64> {
        match self {
            Self::Fewest(moves) => Some(moves),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fewest(moves) => write!(f, "winnable, fewest moves {moves}"),
            Self::Between(least, most) => write!(f, "winnable, fewest moves {least} to {most}"),
            _ => f.write_str(self.verdict()),
        }
    }
}
