//! The [`Level`] type.

use std::sync::Arc;

use super::error::LevelError;
use super::options::Options;
use super::rules::{Food, Rules};
use crate::board::{Board, Cell, Direction, Edges, Position};

/// A valid level: a board with one snake, its rules, and any moves already played.
///
/// Its [`Display`](std::fmt::Display) writes a level file that reads back unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Shared, so that a game can keep its level without a second copy of a large board.
    pub(in crate::level) board: Arc<Board>,
    pub(in crate::level) start: Position,
    pub(in crate::level) body: Arc<[Position]>,
    pub(in crate::level) options: Options,
}

impl Level {
    /// `board` with the head put at `start`, under the default rules.
    pub(crate) fn new(mut board: Board, start: Position) -> Self {
        board.put(start, Cell::Snake);
        Self {
            board: Arc::new(board),
            start,
            body: Arc::default(),
            options: Options::default(),
        }
    }

    /// An empty board with the head in the middle, under the default rules.
    ///
    /// # Errors
    ///
    /// Where a side is 0 or above [`Board::MAX_SIDE`].
    pub fn open(rows: usize, cols: usize) -> Result<Self, LevelError> {
        check_size(rows, cols)?;
        let middle = Position::new(rows / 2, cols / 2);
        Ok(Self::new(Board::empty(rows, cols), middle))
    }

    /// This level under other rules. A change drops the par, which was for the old ones.
    ///
    /// # Errors
    ///
    /// Where the goal or the length is out of range, the pieces or the body need other rules, or
    /// the rules of played moves would change.
    pub fn with_rules(mut self, rules: Rules) -> Result<Self, LevelError> {
        if rules == self.rules() {
            return Ok(self);
        } else if !self.moves().is_empty() {
            return Err(LevelError::HasMoves);
        }
        self.options.rules = rules;
        self.check_rules()?;
        self.options.par = None;
        Ok(self)
    }

    /// This level with another seed.
    ///
    /// # Errors
    ///
    /// Where the seed of played moves would change.
    pub fn with_seed(mut self, seed: u64) -> Result<Self, LevelError> {
        if !self.moves().is_empty() && seed != self.seed().unwrap_or(0) {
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

    /// This level at move 0.
    #[must_use]
    pub fn without_moves(&self) -> Self {
        Self {
            board: Arc::clone(&self.board),
            start: self.start,
            body: Arc::clone(&self.body),
            options: self.options.without_moves(),
        }
    }

    /// The saved game that `moves` make of this level. They must not go past the game's end.
    pub(crate) fn saved_after(&self, moves: Vec<Direction>) -> Self {
        let mut saved = self.without_moves();
        saved.options.moves = moves;
        saved.options.seed.get_or_insert(0);
        saved.options.saved = true;
        saved
    }

    /// The board at move 0, before any new food appears. The head and the drawn body are
    /// [`Cell::Snake`].
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the head starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The drawn body: the cells behind the head at move 0, from the neck to the tail.
    pub fn body(&self) -> &[Position] {
        &self.body
    }

    /// The snake's cells at move 0, head first.
    pub(crate) fn snake(&self) -> impl Iterator<Item = Position> + '_ {
        std::iter::once(self.start).chain(self.body.iter().copied())
    }

    /// For each cell of the [body](Self::body), the step that leads on toward the head. The list
    /// ends early where the body has a gap, which only an unchecked level can have.
    pub(crate) fn arrows(&self) -> Vec<Direction> {
        let links = self.body.iter().zip(self.snake());
        links
            .map_while(|(&cell, ahead)| self.board.direction_between(cell, ahead, Edges::Wrap))
            .collect()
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

    /// What the player is told: the `note` lines joined by `\n`. It may hold control characters.
    pub fn note(&self) -> Option<&str> {
        self.options.note.as_deref()
    }

    /// The author's nudge: the `hint` lines joined by `\n`. It may hold control characters.
    pub fn hint(&self) -> Option<&str> {
        self.options.hint.as_deref()
    }

    /// The chapter that this level opens in its pack. The name may hold control characters.
    pub fn chapter(&self) -> Option<&str> {
        self.options.chapter.as_deref()
    }

    /// The moves already played.
    pub fn moves(&self) -> &[Direction] {
        &self.options.moves
    }

    /// Whether it is marked as a saved game.
    pub fn is_saved(&self) -> bool {
        self.options.saved
    }

    /// Checks that the rules are in range, and that the board can be played by them.
    pub(super) fn check_rules(&self) -> Result<(), LevelError> {
        let rules = self.rules();
        let cells = self.board.rows() * self.board.cols();
        if rules.goal == Some(0) {
            Err(LevelError::Goal)
        } else if !(1..=cells).contains(&(rules.length as usize)) {
            Err(LevelError::Length { cells })
        } else if rules.food == Food::Respawn && self.board.has_pieces() {
            Err(LevelError::RespawnWithPieces)
        } else if !self.is_body_joined(Edges::Wrap) {
            Err(LevelError::BrokenBody)
        } else if !self.is_body_joined(rules.edges) {
            Err(LevelError::BodyAcrossEdge)
        } else {
            Ok(())
        }
    }

    fn is_body_joined(&self, edges: Edges) -> bool {
        let mut links = self.body.iter().zip(self.snake());
        links.all(|(&cell, ahead)| self.board.direction_between(cell, ahead, edges).is_some())
    }
}

pub(in crate::level) fn check_size(rows: usize, cols: usize) -> Result<(), LevelError> {
    let sides = 1..=Board::MAX_SIDE;
    if sides.contains(&rows) && sides.contains(&cols) {
        Ok(())
    } else {
        Err(LevelError::Size)
    }
}
