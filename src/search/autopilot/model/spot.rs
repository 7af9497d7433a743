//! Cells as small numbers, and tables indexed by them.

use std::ops::{Index, IndexMut};

/// A cell, numbered in reading order.
///
/// A quarter of the size of a [`Position`](crate::Position), which matters in
/// a cycle of sixteen million cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u32);

impl Spot {
    /// The cell with this number. The limits on a board keep it within 32 bits.
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A value for every cell of a board, and one more for
/// [`Grid::nowhere`](super::Grid::nowhere).
#[derive(Clone, Debug)]
pub struct SpotMap<T>(Vec<T>);

impl<T: Clone> SpotMap<T> {
    pub fn new(cells: usize, value: T) -> Self {
        Self(vec![value; cells + 1])
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<Spot> for SpotMap<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for SpotMap<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}
