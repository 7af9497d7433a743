//! What a player can do, and what comes of it.

use std::fmt::Display;
use std::sync::Arc;

use super::hints::HintRequest;
use super::pack::{Entry, Pack};
use super::series::Series;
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
    /// Turns away from the game, to a menu or for good. The result so far is stored, and an
    /// unfinished attempt at a puzzle is kept.
    Leave,
    /// Sets [`Setup::is_watching`](super::Setup::is_watching) for the levels that are opened next.
    Watch(bool),
    /// Goes on to the level's [`Sequel`](super::Sequel). An unfinished random puzzle is given up.
    Next,
    /// Goes to the pack's level that has this number, title or name, or else to a [`Series`].
    Choose(&'a str),
    /// Goes to the level at this index of this pack.
    Play(Arc<Pack>, usize),
    /// Goes to a level that is in no pack.
    Open(Arc<Entry>),
    /// Goes to today's puzzle, or to the unfinished random puzzle of a grade, or else a new one.
    Draw(Series),
    /// Has a puzzle made in the background, because the player may soon ask for it.
    Prepare(Series),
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
