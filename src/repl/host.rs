//! What the loop asks of the program around it.

use super::command::Command;
use crate::{Direction, Game, Status};

/// The loop's surroundings: where the text comes from, how the game is shown, and what the words
/// other than moves do.
pub trait Host {
    /// What ends the loop early.
    type Error;

    /// The game being played.
    fn game(&mut self) -> &mut Game;

    /// Appends the next piece of input to `text`, or returns `false` at the end of the input.
    /// A piece may end anywhere, even inside a word.
    ///
    /// Every whole word so far has been answered, so this is the place to prompt or to flush.
    fn read(&mut self, text: &mut String) -> Result<bool, Self::Error>;

    /// Shows the game after a move.
    fn show_move(&mut self) -> Result<(), Self::Error>;

    /// Says that a move was made from `line` of the input, counted from 1. It is called for every
    /// such line that also holds a [`Command`], perhaps more than once, and for some others.
    fn note_moves_from(&mut self, _line: u64) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Acts on a word that is not a move.
    fn obey(&mut self, command: &Command) -> Result<(), Self::Error>;

    /// Whether a move may be made now. By default it may until the game ends.
    fn takes_moves(&mut self) -> bool {
        self.game().status() == Status::Playing
    }

    /// Whether the loop should stop. By default it stops once no move may be made.
    fn is_finished(&mut self) -> bool {
        !self.takes_moves()
    }

    /// Answers a move that may not be made. By default there is no answer.
    fn refuse_move(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether the rest of the line is the argument of `word`. By default no word has one.
    fn takes_rest_of_line(&self, _word: &str) -> bool {
        false
    }

    /// Lets a host that shows no boards make the first of `moves` at once, with
    /// [`Game::go_along`], which is several times as fast. It returns how many it made.
    fn fast_forward(&mut self, _moves: &[Direction]) -> usize {
        0
    }
}
