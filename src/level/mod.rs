//! Levels: text to a valid [`Level`] and back, and what can be wrong with the text.
//!
//! `text.parse::<Level>()` is enough to play. [`Level::load`] also gives the warnings and the
//! place of everything in the text.

mod fault;
mod findings;
mod header;
mod key;
mod lines;
mod matrix;
mod option_line;
mod options;
mod parse;
mod row;
mod rules;
mod source;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use crate::board::{Board, Cell, Direction, Position};

pub use fault::{Fault, LevelError, LoadError, Warning};
pub use findings::{Finding, Findings};
pub use key::Key;
pub use lines::Place;
pub(crate) use parse::parse;
pub use rules::{Food, Rules, Tail};
pub use source::Loaded;

/// A valid level: a board with one head, its rules, and any moves already played.
///
/// Its [`Display`](std::fmt::Display) writes a level file that reads back unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Shared, so that a game can keep its level without a second copy of a large board.
    board: Arc<Board>,
    start: Position,
    options: options::Options,
    moves: Vec<Direction>,
}

impl Level {
    /// `board` with the head put at `start`, under the default rules.
    pub(crate) fn new(mut board: Board, start: Position) -> Self {
        board.put(start, Cell::Snake);
        let options = options::Options::default();
        Self {
            board: Arc::new(board),
            start,
            options,
            moves: Vec::new(),
        }
    }

    /// An empty board with the head in the middle, under the default rules.
    ///
    /// # Errors
    ///
    /// Where a side is 0 or above [`Board::MAX_SIDE`].
    pub fn open(rows: usize, cols: usize) -> Result<Self, LevelError> {
        if ![rows, cols]
            .iter()
            .all(|side| (1..=Board::MAX_SIDE).contains(side))
        {
            return Err(LevelError::Size);
        }
        Ok(Self::new(
            Board::empty(rows, cols),
            Position::new(rows / 2, cols / 2),
        ))
    }

    /// This level under other rules. A change drops the par, which was for the old ones.
    ///
    /// # Errors
    ///
    /// Where the goal or the length is out of range, or the rules of played moves would change.
    pub fn with_rules(mut self, rules: Rules) -> Result<Self, LevelError> {
        let cells = self.board.rows() * self.board.cols();
        if rules == self.rules() {
            return Ok(self);
        } else if !self.moves.is_empty() {
            return Err(LevelError::HasMoves);
        } else if rules.goal == Some(0) {
            return Err(LevelError::Goal);
        } else if !(1..=cells).contains(&(rules.length as usize)) {
            return Err(LevelError::Length { cells });
        }
        self.options.rules = rules;
        self.options.par = None;
        Ok(self)
    }

    /// This level with another seed.
    ///
    /// # Errors
    ///
    /// Where the seed of played moves would change.
    pub fn with_seed(mut self, seed: u64) -> Result<Self, LevelError> {
        if !self.moves.is_empty() && seed != self.seed().unwrap_or(0) {
            return Err(LevelError::HasMoves);
        }
        self.options.seed = Some(seed);
        Ok(self)
    }

    /// This level with another par.
    #[must_use]
    pub fn with_par(mut self, par: u64) -> Self {
        self.options.par = Some(par);
        self
    }

    pub(crate) fn without_moves(&self) -> Self {
        let (board, options) = (Arc::clone(&self.board), self.options.clone());
        Self {
            board,
            start: self.start,
            options,
            moves: Vec::new(),
        }
    }

    /// The saved game that `moves` make of this level. They must not go past the game's end.
    pub(crate) fn saved_after(&self, moves: Vec<Direction>) -> Self {
        let mut saved = Self {
            moves,
            ..self.without_moves()
        };
        saved.options.seed.get_or_insert(0);
        saved.options.saved = true;
        saved
    }

    /// The board at move 0, before any new food appears.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the head starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.options.rules
    }

    /// The seed that places new food, if the level names one.
    pub fn seed(&self) -> Option<u64> {
        self.options.seed
    }

    /// The fewest moves known to win.
    pub fn par(&self) -> Option<u64> {
        self.options.par
    }

    /// The title as its author wrote it, which may hold control characters.
    pub fn title(&self) -> Option<&str> {
        self.options.title.as_deref()
    }

    /// The author's name as written, which may hold control characters.
    pub fn author(&self) -> Option<&str> {
        self.options.author.as_deref()
    }

    /// The moves already played.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Whether it is marked as a saved game.
    pub fn is_saved(&self) -> bool {
        self.options.saved
    }
}
