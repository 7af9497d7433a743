//! Going back: undo, restart, and the moves that make a saved game.

use super::Game;
use super::status::Status;
use crate::board::{Direction, Tile};
use crate::level::Level;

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

impl Game {
    /// Takes back the last move, even a fatal one, in constant time, and returns it.
    ///
    /// # Errors
    ///
    /// At move 0, and where the move is forgotten. The game is then unchanged.
    pub fn undo(&mut self) -> Result<Direction, UndoError> {
        if self.moves == 0 {
            return Err(UndoError::AtStart);
        }
        let direction = match self.fatal_move.take() {
            Some(direction) => direction,
            None => self.move_back().ok_or(UndoError::Forgotten)?,
        };
        self.moves -= 1;
        self.status = Status::Playing;
        Ok(direction)
    }

    fn move_back(&mut self) -> Option<Direction> {
        if let Some(meal) = self.meals.pop_if(|meal| meal.at_move == self.moves) {
            if let Some(new_food) = meal.new_food {
                self.board[new_food] = Tile::Empty;
                self.food -= 1;
            }
            self.food += 1;
            return self.snake.undo_grow(&mut self.board, Tile::Food);
        }
        let old_head = self.snake.head();
        if self.has_grown_on_every_move() {
            let direction = self.snake.undo_grow(&mut self.board, Tile::Empty)?;
            self.uncover_piece(old_head);
            Some(direction)
        } else {
            let direction = self.snake.undo_slide(&mut self.board)?;
            self.uncover_piece(old_head);
            self.cover_piece(self.snake.tail());
            Some(direction)
        }
    }

    /// The snake grows without food only on its first moves, up to its `length`.
    fn has_grown_on_every_move(&self) -> bool {
        let grown = self.length() - 1 - self.level.body().len();
        grown as u64 == self.moves
    }

    /// Goes back to move 0, with the same seed.
    pub fn restart(&mut self) {
        // Undoing costs no more than playing did, where a new game would copy the whole board.
        while self.undo().is_ok() {}
        if self.moves > 0 {
            *self = Self::new(&self.level);
        }
    }

    /// The game as a level that starts where it stands now. Its text is a saved game.
    ///
    /// # Errors
    ///
    /// Where the first moves are forgotten, which takes more than ten million.
    pub fn to_saved(&self) -> Result<Level, TooLongToSave> {
        // The trail begins with the drawn body, which nobody played.
        let played = self.snake.trail().iter().skip(self.level.body().len());
        let moves: Vec<_> = played.copied().chain(self.fatal_move).collect();
        if moves.len() as u64 != self.moves {
            return Err(TooLongToSave);
        }
        Ok(self.level.saved_after(moves))
    }
}
