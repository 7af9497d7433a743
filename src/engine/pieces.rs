//! The rules of exits, plates and gates.
//!
//! A piece never moves. The game's board shows the snake where the snake lies on one, so the
//! level's board is asked what is underneath.

use super::Game;
use super::status::Status;
use crate::board::{Spot, Tile};
use crate::level::{Food, Level};

/// What a game keeps of its pieces, so that no move has to search the board for them.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pieces {
    has_exit: bool,
    has_gate: bool,
    /// How many plates are not under the snake.
    uncovered_plates: usize,
}

impl Pieces {
    /// The pieces of `level` at move 0, or `None` if it has none.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let board = level.board();
        if level.rules().food == Food::Respawn || !board.has_pieces() {
            return None;
        }
        Some(Self {
            has_exit: board.count(Tile::Exit) > 0,
            has_gate: board.count(Tile::Gate) > 0,
            uncovered_plates: board.count(Tile::Plate),
        })
    }
}

impl Game {
    /// Whether the level has gates and the head may enter one: every plate is under the snake.
    #[inline]
    pub fn gates_are_open(&self) -> bool {
        self.pieces
            .is_some_and(|pieces| pieces.has_gate && pieces.uncovered_plates == 0)
    }

    /// Whether the level has exits and entering one wins: no food is left, or the goal is reached.
    #[inline]
    pub fn exits_are_open(&self) -> bool {
        self.has_exit() && (self.has_eaten_all() || self.has_reached_goal())
    }

    /// Where there is an exit, eating never wins by itself.
    #[inline]
    pub(super) fn has_exit(&self) -> bool {
        self.pieces.is_some_and(|pieces| pieces.has_exit)
    }

    /// A closed gate kills even in the cell that the tail is leaving.
    pub(super) fn is_closed_gate(&self, spot: Spot) -> bool {
        self.level.board()[spot] == Tile::Gate && !self.gates_are_open()
    }

    /// The head has moved onto `spot`.
    #[inline]
    pub(super) fn enter_piece(&mut self, spot: Spot) {
        self.cover_piece(spot);
        if self.exits_are_open() && self.level.board()[spot] == Tile::Exit {
            self.status = Status::Won;
        }
    }

    /// The snake has come to lie on `spot`.
    #[inline]
    pub(super) fn cover_piece(&mut self, spot: Spot) {
        if let Some(pieces) = &mut self.pieces
            && self.level.board()[spot] == Tile::Plate
        {
            pieces.uncovered_plates -= 1;
        }
    }

    /// One end of the snake has left `spot`, so a piece there shows again.
    #[inline]
    pub(super) fn uncover_piece(&mut self, spot: Spot) {
        let Some(pieces) = &mut self.pieces else {
            return;
        };
        let below = self.level.board()[spot];
        if below == Tile::Plate {
            pieces.uncovered_plates += 1;
        }
        // With `tail: vacates` the other end may have taken the cell in the same move.
        if below.is_piece() && self.board[spot] != Tile::Snake {
            self.board[spot] = below;
        }
    }
}
