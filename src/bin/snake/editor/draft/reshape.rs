//! Changes to the whole board: adding and removing lines, mirroring, rotating and shifting.

use anyhow::Result;
use snake::level::Key;
use snake::{Board, Cell, Direction, Edges, LevelBuilder, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reshape {
    /// Adds an empty row or column that gets this index.
    Insert(Axis, usize),
    Remove(Axis, usize),
    Transform(Transform),
}

/// A rearrangement that keeps every cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    /// Reverses the order of the rows, or of the columns.
    Mirror(Axis),
    /// A quarter turn clockwise.
    RotateRight,
    RotateLeft,
    /// Moves everything by one cell. What leaves on one side comes back on the other.
    Shift(Direction),
}

impl Reshape {
    pub fn apply(self, level: &mut LevelBuilder) -> Result<()> {
        match self {
            Self::Insert(Axis::Row, index) => level.insert_row(index)?,
            Self::Insert(Axis::Column, index) => level.insert_col(index)?,
            Self::Remove(Axis::Row, index) => level.remove_row(index)?,
            Self::Remove(Axis::Column, index) => level.remove_col(index)?,
            Self::Transform(transform) => *level = transform.applied_to(level)?,
        }
        Ok(())
    }

    /// What brings the board's shape back. A removed line comes back empty.
    pub fn inverse(self) -> Self {
        match self {
            Self::Insert(axis, index) => Self::Remove(axis, index),
            Self::Remove(axis, index) => Self::Insert(axis, index),
            Self::Transform(transform) => Self::Transform(transform.inverse()),
        }
    }

    /// The cells of `board` that this removes.
    pub fn removed_cells(self, board: &Board) -> Vec<Position> {
        match self {
            Self::Remove(Axis::Row, row) => (0..board.cols())
                .map(|col| Position::new(row, col))
                .collect(),
            Self::Remove(Axis::Column, col) => (0..board.rows())
                .map(|row| Position::new(row, col))
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Transform {
    /// Where the cell at `from` on `board` goes.
    pub fn moved(self, from: Position, board: &Board) -> Position {
        let rows_below = board.rows() - 1 - from.row;
        let cols_to_right = board.cols() - 1 - from.col;
        match self {
            Self::Mirror(Axis::Row) => Position::new(rows_below, from.col),
            Self::Mirror(Axis::Column) => Position::new(from.row, cols_to_right),
            Self::RotateRight => Position::new(from.col, rows_below),
            Self::RotateLeft => Position::new(cols_to_right, from.row),
            Self::Shift(way) => board.neighbour(from, way, Edges::Wrap).unwrap_or(from),
        }
    }

    fn inverse(self) -> Self {
        match self {
            Self::Mirror(_) => self,
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            Self::Shift(way) => Self::Shift(way.opposite()),
        }
    }

    fn applied_to(self, old: &LevelBuilder) -> Result<LevelBuilder> {
        let board = old.board();
        let mut new = match self {
            Self::RotateRight | Self::RotateLeft => LevelBuilder::new(board.cols(), board.rows())?,
            _ => LevelBuilder::new(board.rows(), board.cols())?,
        };
        let snake: Vec<_> = snake_of(old).map(|at| self.moved(at, board)).collect();
        set_snake(&mut new, &snake)?;
        for row in 0..board.rows() {
            for at in (0..board.cols()).map(|col| Position::new(row, col)) {
                match board.get(at) {
                    None | Some(Cell::Empty | Cell::Snake) => {}
                    Some(cell) => new.set_cell(self.moved(at, board), cell)?,
                }
            }
        }
        copy_options(old, &mut new)?;
        Ok(new)
    }
}

/// The snake's cells, head first. There are none if the head was painted over.
pub fn snake_of(level: &LevelBuilder) -> impl Iterator<Item = Position> + '_ {
    let body = level.body().iter().copied();
    level.start().into_iter().chain(body)
}

/// Takes the old snake off the board, and lays one on these cells, head first.
pub fn set_snake(level: &mut LevelBuilder, snake: &[Position]) -> Result<()> {
    if let Some(old_head) = level.start() {
        level.set_cell(old_head, Cell::Empty)?;
    }
    if let [head, body @ ..] = snake {
        level.set_start(*head)?;
        level.set_body(body)?;
    }
    Ok(())
}

pub fn copy_options(from: &LevelBuilder, to: &mut LevelBuilder) -> Result<()> {
    // `set_option` refuses a length that the board is too small for, and `set_rules` does not.
    for &key in Key::ALL.iter().filter(|&&key| key != Key::Length) {
        to.set_option(key, &from.option(key).unwrap_or_default())?;
    }
    to.set_rules(from.rules());
    Ok(())
}
