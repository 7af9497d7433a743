//! What an audit finds.

use std::fmt;

use serde::Serialize;
use snake::Position;
use snake::grade::Solved;
use snake::level::Key;

use crate::catalog::diagnostic::Severity;
use crate::text::counted;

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
    /// The win is not sure, and each player gets another seed, so several were tried.
    Sampled(Seeds),
    Unwinnable,
    Unknown,
}

/// With how many seeds the autopilot played an arena as far as it could, and with how many it won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Seeds {
    pub tried: u64,
    pub won: u64,
}

impl Answer {
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Fewest(_) | Self::Between(..) | Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Sampled(seeds) if seeds.won == seeds.tried => "winnable",
            Self::Sampled(_) | Self::Unknown => "unknown",
        }
    }

    pub fn seeds(self) -> Option<Seeds> {
        match self {
            Self::Sampled(seeds) => Some(seeds),
            _ => None,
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
            Self::Sampled(Seeds { tried, won }) => {
                let tried = counted(tried, "seed");
                let verdict = self.verdict();
                write!(f, "{verdict}, the autopilot won with {won} of {tried}")
            }
            _ => f.write_str(self.verdict()),
        }
    }
}
