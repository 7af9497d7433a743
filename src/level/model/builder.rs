//! Makes and changes levels in code.

use std::collections::HashSet;
use std::sync::Arc;

use super::error::LevelError;
use super::fault::Fault;
use super::key::Key;
use super::level::Level;
use super::options::bad_part;
use super::reshape::{Origins, reshaped};
use super::rules::{Food, Rules};
use crate::board::{Board, Cell, Position, Tile};
use crate::level::text::span::Span;

/// A level in the making, which need not be valid until [`build`](Self::build) checks it.
///
/// ```
/// use snake::level::Key;
/// use snake::{Cell, LevelBuilder, Position};
///
/// let mut builder = LevelBuilder::new(1, 3)?;
/// builder.set_start(Position::new(0, 0))?;
/// builder.set_cell(Position::new(0, 2), Cell::Food)?;
/// builder.set_option(Key::Food, "fixed")?;
/// assert_eq!(builder.build()?.to_string(), "1 3\n1 0 2\nfood: fixed\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A change that fails leaves the builder as it was. No change drops the par. Clones share one
/// board until either changes it.
#[derive(Debug, Clone, Eq)]
pub struct LevelBuilder {
    /// Unchecked. Its `start` counts only while the board has the head there.
    level: Level,
}

impl PartialEq for LevelBuilder {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board()
            && self.body() == other.body()
            && self.level.options == other.level.options
    }
}

impl Level {
    /// A builder that holds this level.
    pub fn to_builder(&self) -> LevelBuilder {
        let level = self.clone();
        LevelBuilder { level }
    }
}

impl LevelBuilder {
    /// Starts from [`Level::open`]: an empty board with the head in the middle.
    ///
    /// # Errors
    ///
    /// Where a side is 0 or above [`Board::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, LevelError> {
        Ok(Level::open(rows, cols)?.to_builder())
    }

    /// The board, on which the head and the body are [`Cell::Snake`].
    pub fn board(&self) -> &Board {
        &self.level.board
    }

    /// Where the head starts, or `None` if its cell was overwritten or removed.
    pub fn start(&self) -> Option<Position> {
        let start = self.level.start;
        (self.board().get(start) == Some(Cell::Snake)).then_some(start)
    }

    /// The drawn body, from the neck to the tail.
    pub fn body(&self) -> &[Position] {
        self.level.body()
    }

    /// Changes one cell. A [`Cell::Snake`] moves the head there, and leaves its old cell empty.
    ///
    /// A body ends before a cell of it that is changed, and goes with a head that is moved or
    /// overwritten. An exit, a plate or a gate makes the level a puzzle, with fixed food.
    ///
    /// # Errors
    ///
    /// Where `position` is outside the board.
    pub fn set_cell(&mut self, position: Position, cell: Cell) -> Result<(), LevelError> {
        let old_cell = self.board().get(position).ok_or(LevelError::Outside)?;
        let old_start = self.start();
        let is_at_head = old_start == Some(position);
        if is_at_head && cell == Cell::Snake {
            return Ok(());
        }
        if is_at_head || cell == Cell::Snake {
            self.shorten_body(0);
        } else if old_cell == Cell::Snake {
            let before = self.body().iter().take_while(|&&part| part != position);
            self.shorten_body(before.count());
        }

        let board = Arc::make_mut(&mut self.level.board);
        if cell == Cell::Snake {
            if let Some(old_start) = old_start {
                board.put(old_start, Cell::Empty);
            }
            self.level.start = position;
        }
        board.put(position, cell);
        if Tile::from(cell).is_piece() {
            self.level.options.rules.food = Food::Fixed;
        }
        Ok(())
    }

    /// Draws the body on these cells, from the neck to the tail, in place of what they hold and
    /// of the old body. [`build`](Self::build) checks that each lies beside the one before it.
    ///
    /// # Errors
    ///
    /// Where a cell is outside the board, comes twice or is the head's, or there is no head.
    pub fn set_body(&mut self, body: &[Position]) -> Result<(), LevelError> {
        let mut seen = HashSet::new();
        for &position in body {
            let start = self.start().ok_or(LevelError::NoHead)?;
            if !self.board().contains(position) {
                return Err(LevelError::Outside);
            } else if position == start || !seen.insert(position) {
                return Err(LevelError::BrokenBody);
            }
        }
        self.shorten_body(0);
        let board = Arc::make_mut(&mut self.level.board);
        for &position in body {
            board.put(position, Cell::Snake);
        }
        self.level.body = body.into();
        Ok(())
    }

    /// Keeps the first `kept` cells of the body, and empties the rest.
    fn shorten_body(&mut self, kept: usize) {
        let (kept, dropped) = self.level.body.split_at(kept);
        for &position in dropped {
            Arc::make_mut(&mut self.level.board).put(position, Cell::Empty);
        }
        self.level.body = kept.into();
    }

    /// Moves the head, as [`set_cell`](Self::set_cell) does, and with the same error.
    pub fn set_start(&mut self, position: Position) -> Result<(), LevelError> {
        self.set_cell(position, Cell::Snake)
    }

    /// Adds an empty row that gets the index `row`. A body that it would cut grows across it.
    ///
    /// # Errors
    ///
    /// Here and in the next three methods: where the index is past the board's end, or the board
    /// would get too large or vanish.
    pub fn insert_row(&mut self, row: usize) -> Result<(), LevelError> {
        let rows = Origins::inserted(self.rows(), row)?;
        self.reshape(&rows, &Origins::unchanged(self.cols()))
    }

    /// Removes a row. A body that crossed it closes up, or else ends where it is cut.
    pub fn remove_row(&mut self, row: usize) -> Result<(), LevelError> {
        let rows = Origins::removed(self.rows(), row)?;
        self.reshape(&rows, &Origins::unchanged(self.cols()))
    }

    /// Adds an empty column that gets the index `col`.
    pub fn insert_col(&mut self, col: usize) -> Result<(), LevelError> {
        let cols = Origins::inserted(self.cols(), col)?;
        self.reshape(&Origins::unchanged(self.rows()), &cols)
    }

    /// Removes a column.
    pub fn remove_col(&mut self, col: usize) -> Result<(), LevelError> {
        let cols = Origins::removed(self.cols(), col)?;
        self.reshape(&Origins::unchanged(self.rows()), &cols)
    }

    fn reshape(&mut self, rows: &Origins, cols: &Origins) -> Result<(), LevelError> {
        self.level = reshaped(&self.level, rows, cols)?;
        Ok(())
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.level.options.rules
    }

    /// Sets all the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.level.options.rules = rules;
    }

    /// The fewest moves known to win.
    pub fn par(&self) -> Option<u64> {
        self.level.options.par
    }

    /// Sets or clears the par.
    pub fn set_par(&mut self, par: Option<u64>) {
        self.level.options.par = par;
    }

    /// The value of any option as a level file spells it, or `None` if it has none.
    pub fn option(&self, key: Key) -> Option<String> {
        self.level.options.value(key)
    }

    /// Sets any option, such as the title, from the text that would follow its key in a level
    /// file. A note or a hint may have several lines. Blank text clears the option.
    ///
    /// # Errors
    ///
    /// The fault that the loader finds in that value.
    pub fn set_option(&mut self, key: Key, text: &str) -> Result<(), Fault> {
        if text.trim().is_empty() {
            self.clear_option(key);
            return Ok(());
        }
        let mut options = self.level.options.clone();
        options.clear(key);
        let mut value = Span::of(text);
        if !key.holds_text() {
            value = value.content();
        }
        let is_valid = options.read(key, value.text()).is_some();
        let is_too_long = options.rules.length as usize > self.rows() * self.cols();
        if !is_valid || (key == Key::Length && is_too_long) {
            return Err(Fault::bad_value(key, bad_part(key, value)));
        }
        options.finish();
        self.level.options = options;
        Ok(())
    }

    /// Gives any option its default, as if a level file left it out.
    pub fn clear_option(&mut self, key: Key) {
        self.level.options.clear(key);
        if key == Key::Food && self.board().has_pieces() {
            self.level.options.rules.food = Food::Fixed;
        }
    }

    fn rows(&self) -> usize {
        self.board().rows()
    }

    fn cols(&self) -> usize {
        self.board().cols()
    }

    /// All of [`build`](Self::build) but the check of the moves, which needs the engine.
    pub(crate) fn build_without_playing(&self) -> Result<Level, LevelError> {
        self.start().ok_or(LevelError::NoHead)?;
        self.level.check_rules()?;
        if self.board().count(Tile::Gate) > 0 && self.board().count(Tile::Plate) == 0 {
            return Err(LevelError::GateWithoutPlate);
        }
        for &key in Key::ALL {
            if key.holds_text() && !self.is_writable(key) {
                return Err(LevelError::Text(key));
            }
        }
        Ok(self.level.clone())
    }

    /// Whether a level file can hold the text of this option.
    fn is_writable(&self, key: Key) -> bool {
        let text = self.option(key).unwrap_or_default();
        !text.contains(['\r', '\0']) && (key.adds_up() || !text.contains('\n'))
    }
}
