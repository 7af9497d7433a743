//! Which row of the opened file each row of the draft was, so that its comment can follow it.

use std::mem;

use snake::{Board, Direction, Position};

use super::reshape::{Axis, Reshape, Transform};

/// For each row and column of the draft, the row of the file that it was, if any. A column has
/// one after a quarter turn, and a further turn makes it a row again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origins {
    rows: Vec<Option<usize>>,
    cols: Vec<Option<usize>>,
}

impl Origins {
    /// The origins of a board that has just been opened.
    pub fn of(board: &Board) -> Self {
        Self {
            rows: (0..board.rows()).map(Some).collect(),
            cols: vec![None; board.cols()],
        }
    }

    pub fn rows(&self) -> &[Option<usize>] {
        &self.rows
    }

    /// Follows a change that has been made to the board.
    pub fn follow(&mut self, reshape: Reshape) {
        match reshape {
            Reshape::Insert(axis, index) => self.along(axis).insert(index, None),
            Reshape::Remove(axis, index) => _ = self.along(axis).remove(index),
            Reshape::Transform(transform) => self.follow_transform(transform),
        }
    }

    /// Follows the replacement of the board by another. Only a row that is the same as before, and
    /// in the same place, is still the row that its comment is about.
    pub fn follow_replacement(&mut self, old: &Board, new: &Board) {
        let is_same = |row| {
            let mut places = (0..old.cols().max(new.cols())).map(|col| Position::new(row, col));
            places.all(|at| old.get(at) == new.get(at))
        };
        let origin = |row| if is_same(row) { self.rows[row] } else { None };
        self.rows = (0..new.rows()).map(origin).collect();
        self.cols = vec![None; new.cols()];
    }

    fn follow_transform(&mut self, transform: Transform) {
        match transform {
            Transform::Mirror(axis) => self.along(axis).reverse(),
            Transform::RotateRight => {
                mem::swap(&mut self.rows, &mut self.cols);
                self.cols.reverse();
            }
            Transform::RotateLeft => {
                mem::swap(&mut self.rows, &mut self.cols);
                self.rows.reverse();
            }
            Transform::Shift(Direction::Up) => self.rows.rotate_left(1),
            Transform::Shift(Direction::Down) => self.rows.rotate_right(1),
            Transform::Shift(Direction::Left) => self.cols.rotate_left(1),
            Transform::Shift(Direction::Right) => self.cols.rotate_right(1),
        }
    }

    fn along(&mut self, axis: Axis) -> &mut Vec<Option<usize>> {
        match axis {
            Axis::Row => &mut self.rows,
            Axis::Column => &mut self.cols,
        }
    }
}
