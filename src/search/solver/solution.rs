//! What the solver reports, while it runs and when it is done.

use std::fmt;

use crate::search::budget::Cancelled;
use crate::{Direction, Position};

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves in the best win so far.
    pub best: Option<usize>,
    /// It is proven that no win takes fewer moves.
    pub lower_bound: usize,
    /// How many positions have been tried.
    pub searched: u64,
    /// Everything done so far, set-up too, in units that are the same on every machine.
    pub(crate) work: u64,
}

/// What is known about a game at the end of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves win, and it is proven that no fewer do.
    Shortest,
    /// The moves win.
    Won,
    /// It is proven that nothing wins.
    Unsolvable,
    /// No win was found. The moves are the best try, and none of them kills.
    GaveUp,
}

/// Why a game cannot be won. `Display` says it in words, and [`Reason::position`] says where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game is already lost.
    AlreadyDead,
    /// There is nothing to eat, and no exit.
    NoFood,
    /// Walls cut off this food, and the rest is not enough.
    WalledOff(Position),
    /// These two foods lie in different dead ends, and no win can do with just one dead end.
    DeadEnds(Position, Position),
    /// Every way to play was ruled out.
    Exhausted,
    /// Walls cut off this exit, and every other.
    ExitWalledOff(Position),
    /// This food lies in a dead end that has no exit, and the rest is not enough.
    DeadEndWithoutExit(Position),
    /// The snake cannot grow long enough to cover every plate with its head beside this gate, and
    /// no win does without the gates that stay closed.
    TooShortForGate(Position),
    /// Walls or gates cut off this plate, so no gate opens, and no win does without the gates.
    PlateOutOfReach(Position),
}

impl Reason {
    /// The cell to point at, if one is to blame.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::WalledOff(position)
            | Self::DeadEnds(_, position)
            | Self::ExitWalledOff(position)
            | Self::DeadEndWithoutExit(position)
            | Self::TooShortForGate(position)
            | Self::PlateOutOfReach(position) => Some(position),
            Self::AlreadyDead | Self::NoFood | Self::Exhausted => None,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AlreadyDead => "the snake is already dead",
            Self::NoFood => "there is no food to eat",
            Self::WalledOff(_) => "food is walled off from the snake",
            Self::DeadEnds(..) => "food lies in two dead ends, and the snake can leave neither",
            Self::Exhausted => "every way to play was ruled out",
            Self::ExitWalledOff(_) => "the exit is walled off from the snake",
            Self::DeadEndWithoutExit(_) => "food lies in a dead end that has no exit",
            Self::TooShortForGate(_) => "the snake can never be long enough to open the gate",
            Self::PlateOutOfReach(_) => "a plate is out of the snake's reach, so no gate opens",
        })
    }
}

/// What ended a search before it had a proof. `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The caller said to stop.
    Cancelled,
    /// The search's tables are full.
    Memory,
    /// There is too much food, for the size of the board, to bound the fewest moves closely. The
    /// search then ends with its first win.
    TooMuchFood,
    /// A win would take more than the ten million moves that the engine can undo.
    Moves,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cancelled => "the search was stopped",
            Self::Memory => "the search used up its 1 GB of memory",
            Self::TooMuchFood => "there is too much food to search for the fewest moves",
            Self::Moves => "the search reached its limit of ten million moves",
        })
    }
}

impl From<Cancelled> for Limit {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// The answer of [`solve`](super::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the moves achieve, and what is proven.
    pub verdict: Verdict,
    /// The moves still to play. There are none if the game is unsolvable.
    pub moves: Vec<Direction>,
    /// It is proven that no win takes fewer moves.
    pub lower_bound: usize,
    /// How many positions were tried.
    pub searched: u64,
    /// Why nothing wins: given exactly when the verdict is [`Verdict::Unsolvable`].
    pub reason: Option<Reason>,
    /// Why there is no proof: given exactly when the verdict on a puzzle is [`Verdict::Won`] or
    /// [`Verdict::GaveUp`].
    pub limit: Option<Limit>,
}
