//! The puzzles that are made on demand: one for each day, and random ones.

use std::fmt;

use super::pack::Entry;
use crate::grade::Grade;

/// An endless supply of puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Series {
    /// One puzzle for each date. Its name is `daily/` and that date.
    Daily,
    /// A new puzzle of this grade each time.
    Random(Grade),
}

impl Series {
    /// What `daily`, `random` or `random/GRADE` names, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        match name.split_once('/') {
            None if name == "daily" => Some(Self::Daily),
            None if name == "random" => Some(Self::Random(Grade::Hard)),
            Some(("random", grade)) => grade.parse().ok().map(Self::Random),
            _ => None,
        }
    }

    /// The grade of its puzzles.
    pub fn grade(self) -> Grade {
        match self {
            Self::Daily => Grade::Hard,
            Self::Random(grade) => grade,
        }
    }
}

/// The name that [`Series::named`] reads.
impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily => f.write_str("daily"),
            Self::Random(grade) => write!(f, "random/{grade}"),
        }
    }
}

/// Makes the puzzles of each [`Series`], which takes a date, fresh seeds and time.
pub trait Maker: fmt::Debug + Send {
    /// Starts on the next puzzle of `series`, so that the player need not wait for it.
    fn prepare(&mut self, series: Series);

    /// Today's puzzle, or a new random one.
    fn make(&mut self, series: Series) -> Option<Entry>;
}
