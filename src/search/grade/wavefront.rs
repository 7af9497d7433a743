//! A breadth-first search over cells that only walls stop.

use crate::search::budget::{Budget, Cancelled};
use crate::{Cell, Direction, Level, Position};

/// The cells at one distance from the nearest start, as walls alone allow. It keeps only its last
/// two rings, so a short leg costs little on a board of any size.
pub(super) struct Wavefront {
    /// Both are sorted.
    ring: Vec<Position>,
    previous_ring: Vec<Position>,
}

impl Wavefront {
    pub fn at(starts: impl IntoIterator<Item = Position>) -> Self {
        let mut ring = Vec::from_iter(starts);
        ring.sort_unstable();
        Self {
            ring,
            previous_ring: Vec::new(),
        }
    }

    pub fn contains(&self, position: Position) -> bool {
        self.ring.binary_search(&position).is_ok()
    }

    /// Moves on to the cells that are one move further from the start.
    pub fn advance(&mut self, level: &Level, budget: &mut Budget) -> Result<(), Cancelled> {
        let board = level.board();
        let mut next_ring = Vec::with_capacity(Direction::ALL.len() * self.ring.len());
        for &from in &self.ring {
            budget.spend(Direction::ALL.len())?;
            for direction in Direction::ALL {
                if let Some(to) = board.neighbour(from, direction, level.rules().edges)
                    && board[to] != Cell::Wall
                    && !self.contains(to)
                    && self.previous_ring.binary_search(&to).is_err()
                {
                    next_ring.push(to);
                }
            }
        }
        next_ring.sort_unstable();
        next_ring.dedup();
        self.previous_ring = std::mem::replace(&mut self.ring, next_ring);
        Ok(())
    }
}

/// The moves from each cell to the nearest of some targets, if only walls were in the way.
pub(super) struct Distances {
    cols: usize,
    /// In reading order.
    distances: Vec<Option<u32>>,
}

impl Distances {
    /// Cells that are further than `most_moves` from every target get no distance.
    pub fn within(
        most_moves: usize,
        targets: impl IntoIterator<Item = Position>,
        level: &Level,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let board = level.board();
        let cols = board.cols();
        let mut distances = vec![None; board.rows() * cols];
        let mut wavefront = Wavefront::at(targets);
        let mut distance = 0;
        while distance <= most_moves && !wavefront.ring.is_empty() {
            for cell in &wavefront.ring {
                distances[cell.row * cols + cell.col] = Some(distance as u32);
            }
            wavefront.advance(level, budget)?;
            distance += 1;
        }
        Ok(Self { cols, distances })
    }

    pub fn at(&self, cell: Position) -> Option<usize> {
        let distance = self.distances[cell.row * self.cols + cell.col]?;
        Some(distance as usize)
    }
}
