//! What can be wrong with a level that is made or changed in code.

use thiserror::Error;

use super::key::Key;
use crate::board::Board;
use crate::text::counted;

/// Why a level cannot be made or changed as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LevelError {
    /// A side is 0 or above [`Board::MAX_SIDE`].
    #[error("a board has 1 to {0} rows and 1 to {0} columns", Board::MAX_SIDE)]
    Size,
    /// The goal is 0.
    #[error("the goal must be at least 1")]
    Goal,
    /// The starting length is 0 or more than the board holds.
    #[error("the length must be from 1 to {cells}, the number of cells on the board")]
    #[non_exhaustive]
    Length {
        /// The cells on the board.
        cells: usize,
    },
    /// The level holds moves, which other rules or another seed would make another game.
    #[error("its moves were played under its own rules and seed, so those cannot change")]
    HasMoves,
    /// A position, row or column is not on the board.
    #[error("that place is outside the board")]
    Outside,
    /// No cell holds the head.
    #[error("the board has no head")]
    NoHead,
    /// The text of this option holds a character that a level file cannot hold there.
    #[error("the {0} cannot hold a line break or a NUL character")]
    Text(Key),
    /// The moves go on after the game has ended.
    #[error("the game ends after {}, before its `moves` do", counted(*played, "move"))]
    #[non_exhaustive]
    MoveAfterEnd {
        /// The moves up to the end.
        played: usize,
    },
    /// The body is not one line of cells from the head, each beside the one before it.
    #[error("each cell of the body must lie beside the one before it, and none may come twice")]
    BrokenBody,
    /// The body crosses an edge, and the edges are solid.
    #[error("the body crosses an edge, so the edges must wrap")]
    BodyAcrossEdge,
    /// The board has a gate and no plate.
    #[error("a gate needs a plate that opens it")]
    GateWithoutPlate,
    /// Food respawns on a board with an exit, a plate or a gate.
    #[error("a level with an exit, a plate or a gate is a puzzle, so its food must be fixed")]
    RespawnWithPieces,
}
