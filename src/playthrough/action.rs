//! What a player can do, and what comes of it.

use std::fmt::Display;
use std::sync::Arc;

use super::hints::HintRequest;
use super::pack::{Entry, Pack};
use crate::Direction;

/// Something that a player does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Action<'a> {
    /// Makes one move.
    Move(Direction),
    /// Makes these moves until the game ends, much faster than one by one.
    Moves(&'a [Direction]),
    /// Takes back the last move.
    Undo,
    /// Makes again the move that was taken back last.
    Redo,
    /// Goes back to move 0, with the same seed.
    Restart,
    /// Starts the level afresh, with a fresh seed or else the next one.
    NewGame,
    /// Starts the level afresh with this seed.
    Reseed(u64),
    /// Asks for a hint.
    Hint,
    /// Lets a program choose the moves from here on, so that the game sets no best result.
    HandOver,
    /// Turns away from the game, to a menu or for good. The result so far is stored.
    Leave,
    /// Goes to the pack's next level or, after its last, to the first that is unsolved.
    Next,
    /// Goes to the pack's level that has this number, title or name.
    Choose(&'a str),
    /// Goes to the level at this index of this pack.
    Play(Arc<Pack>, usize),
    /// Goes to a level that is in no pack.
    Open(Arc<Entry>),
}

/// What came of an [`Action`].
#[derive(Debug)]
pub enum Reply {
    /// It is done.
    Done,
    /// The level has started afresh with another seed.
    NewGame,
    /// Another level has started.
    NewLevel,
    /// The hint has yet to be worked out, which a front end may do on another thread.
    Hint(HintRequest),
    /// Nothing has changed, for this reason.
    Refused(String),
}

impl Reply {
    pub(super) fn refused(why: impl Display) -> Self {
        Self::Refused(why.to_string())
    }
}
