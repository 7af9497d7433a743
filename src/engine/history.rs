//! Going back: undo, restart, and the moves that make a saved game.

use super::Game;
use super::errors::{TooLongToSave, UndoError};
use super::status::Status;
use crate::board::{Direction, Tile};
use crate::level::Level;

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
            self.snake.undo_grow(&mut self.board, Tile::Food)
        } else if self.length() as u64 > self.moves {
            // A snake that is longer than its count of moves has grown on every one.
            self.snake.undo_grow(&mut self.board, Tile::Empty)
        } else {
            self.snake.undo_slide(&mut self.board)
        }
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
        let moves: Vec<_> = self
            .snake
            .trail()
            .iter()
            .copied()
            .chain(self.fatal_move)
            .collect();
        if moves.len() as u64 != self.moves {
            return Err(TooLongToSave);
        }
        Ok(self.level.saved_after(moves))
    }
}
