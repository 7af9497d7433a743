//! Makes and changes levels in code.

use std::sync::Arc;

use super::fault::{Fault, LevelError};
use super::key::Key;
use super::lenient::option_line::bad_part;
use super::model::{Level, check_rules, check_size};
use super::rules::Rules;
use super::span::Span;
use crate::board::{Board, Cell, Position};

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
        self.level.board == other.level.board && self.level.options == other.level.options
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

    /// The board, on which the head is a [`Cell::Snake`].
    pub fn board(&self) -> &Board {
        &self.level.board
    }

    /// Where the head starts, or `None` if its cell was overwritten or removed.
    pub fn start(&self) -> Option<Position> {
        Some(self.level.start).filter(|&start| self.board().get(start) == Some(Cell::Snake))
    }

    /// Changes one cell. A [`Cell::Snake`] moves the head there, and leaves its old cell empty.
    ///
    /// # Errors
    ///
    /// Where `position` is outside the board.
    pub fn set_cell(&mut self, position: Position, cell: Cell) -> Result<(), LevelError> {
        self.level.board.get(position).ok_or(LevelError::Outside)?;
        let old_start = self.start();
        let board = Arc::make_mut(&mut self.level.board);
        if cell == Cell::Snake {
            board.put(old_start.unwrap_or(position), Cell::Empty);
            self.level.start = position;
        }
        board.put(position, cell);
        Ok(())
    }

    /// Moves the head, as [`set_cell`](Self::set_cell) does, and with the same error.
    pub fn set_start(&mut self, position: Position) -> Result<(), LevelError> {
        self.set_cell(position, Cell::Snake)
    }

    /// Adds an empty row that gets the index `row`.
    ///
    /// # Errors
    ///
    /// Here and in the next three methods: where the index is past the board's end, or the board
    /// would get too large or vanish.
    pub fn insert_row(&mut self, row: usize) -> Result<(), LevelError> {
        self.rearrange(inserted(self.rows(), row)?, unchanged(self.cols()))
    }

    /// Removes a row.
    pub fn remove_row(&mut self, row: usize) -> Result<(), LevelError> {
        self.rearrange(removed(self.rows(), row)?, unchanged(self.cols()))
    }

    /// Adds an empty column that gets the index `col`.
    pub fn insert_col(&mut self, col: usize) -> Result<(), LevelError> {
        self.rearrange(unchanged(self.rows()), inserted(self.cols(), col)?)
    }

    /// Removes a column.
    pub fn remove_col(&mut self, col: usize) -> Result<(), LevelError> {
        self.rearrange(unchanged(self.rows()), removed(self.cols(), col)?)
    }

    fn rearrange(&mut self, rows: Origins, cols: Origins) -> Result<(), LevelError> {
        check_size(rows.len(), cols.len())?;
        let mut board = Board::empty(rows.len(), cols.len());
        for (row, old_row) in rows.into_iter().enumerate() {
            for (tile, old_col) in board.row_mut(row).iter_mut().zip(&cols) {
                if let (Some(row), Some(col)) = (old_row, *old_col) {
                    *tile = self.level.board.row(row)[col];
                }
            }
        }
        let start = board.positions_of(Cell::Snake).next();
        self.level.start = start.unwrap_or(self.level.start);
        self.level.board = Arc::new(board);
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

    /// The seed that places new food.
    pub fn seed(&self) -> Option<u64> {
        self.level.options.seed
    }

    /// Sets or clears the seed.
    pub fn set_seed(&mut self, seed: Option<u64>) {
        self.level.options.seed = seed;
    }

    /// The value of any option as a level file spells it, or `None` if it has none.
    pub fn option(&self, key: Key) -> Option<String> {
        self.level.options.value(key)
    }

    /// Sets any option, such as the title, from the text that would follow its key in a level
    /// file. A note may have several lines. Blank text clears the option.
    ///
    /// # Errors
    ///
    /// The fault that the loader finds in that value.
    pub fn set_option(&mut self, key: Key, text: &str) -> Result<(), Fault> {
        let mut options = self.level.options.clone();
        options.clear(key);
        let mut value = Span::of(text);
        if !key.holds_text() {
            value = value.content();
        }
        let is_valid = text.trim().is_empty() || options.read(key, value.text()).is_some();
        let is_too_long = options.rules.length as usize > self.rows() * self.cols();
        if !is_valid || (key == Key::Length && is_too_long) {
            return Err(Fault::bad_value(key, bad_part(key, value)));
        }
        options.finish();
        self.level.options = options;
        Ok(())
    }

    /// Gives any option its default.
    pub fn clear_option(&mut self, key: Key) {
        self.level.options.clear(key);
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
        check_rules(self.rules(), self.rows() * self.cols())?;
        let is_unwritable = |&key: &Key| {
            let is_bad =
                |symbol| matches!(symbol, '\r' | '\0') || (symbol == '\n' && key != Key::Note);
            self.option(key).is_some_and(|text| text.contains(is_bad))
        };
        match [Key::Title, Key::Author, Key::Note]
            .into_iter()
            .find(is_unwritable)
        {
            Some(key) => Err(LevelError::Text(key)),
            None => Ok(self.level.clone()),
        }
    }
}

/// For each row or column of a new board, its index in the old one, or `None` if it is new.
type Origins = Vec<Option<usize>>;

fn unchanged(count: usize) -> Origins {
    (0..count).map(Some).collect()
}

fn inserted(count: usize, index: usize) -> Result<Origins, LevelError> {
    let origins = unchanged(count);
    let (before, after) = origins.split_at_checked(index).ok_or(LevelError::Outside)?;
    Ok([before, &[None], after].concat())
}

fn removed(count: usize, index: usize) -> Result<Origins, LevelError> {
    let mut origins = unchanged(count);
    origins.retain(|&old| old != Some(index));
    (index < count)
        .then_some(origins)
        .ok_or(LevelError::Outside)
}
