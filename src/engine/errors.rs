//! What undo and saving can refuse.

/// Why a move cannot be taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UndoError {
    /// No move has been made.
    #[error("there is no move to undo")]
    AtStart,
    /// The move lies more than ten million moves back.
    #[error("undo reaches back ten million moves, and the earlier ones are forgotten")]
    Forgotten,
}

/// The game's first moves are forgotten, so it cannot be saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the game ran past the ten million moves that a saved game can hold")]
#[non_exhaustive]
pub struct TooLongToSave;
