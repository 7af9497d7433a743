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

    pub fn ring(&self) -> &[Position] {
        &self.ring
    }

    pub fn contains(&self, position: Position) -> bool {
        self.ring.binary_search(&position).is_ok()
    }

    /// Moves on to the cells that are one move further from the start.
    pub fn advance(&mut self, level: &Level, budget: &mut Budget) -> Result<(), Cancelled> {
        let board = level.board();
        let mut next_ring = Vec::new();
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
