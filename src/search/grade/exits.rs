//! Looks for a shortest win in which the way to the exit asks nothing of the player.
//!
//! A *plain walk* leads from the last meal to an exit, passes no gate, and is as short as walls
//! alone allow a walk to the nearest exit to be.

use super::states::States;
use super::wavefront::Wavefront;
use crate::search::budget::{Budget, Cancelled};
use crate::search::solver::Limit;
use crate::{Cell, Level, Position};

/// The fewest moves after which the exits are open and a plain walk completes a win in `par`.
/// `states` must have been filled by the breadth-first search for those wins.
pub(super) fn earliest_plain_walk(
    states: &mut States,
    par: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, Limit> {
    let distances = ExitDistances::within(par, states.level(), budget)?;
    // A walk that failed from one start fails from any other, so all starts share their marks.
    let search = states.new_search();
    for start in states.ids() {
        budget.spend(1)?;
        let moves = states.depth(start);
        if !states.exits_are_open(start) || distances.at(states.head(start)) != Some(par - moves) {
            continue;
        }
        let mut pending = vec![(start, par - moves)];
        while let Some((id, distance)) = pending.pop() {
            if states.is_won(id) {
                return Ok(Some(moves));
            }
            for next in states.successors(id, budget)? {
                let head = states.head(next);
                if let Some(left) = distances.at(head)
                    && left < distance
                    && states.level().board()[head] != Cell::Gate
                    && states.visit(next, search)
                {
                    pending.push((next, left));
                }
            }
        }
    }
    Ok(None)
}

/// The moves from each cell to the nearest exit, if only walls were in the way.
struct ExitDistances {
    cols: usize,
    /// In reading order.
    distances: Vec<Option<u32>>,
}

impl ExitDistances {
    /// Cells that are further than `most_moves` from every exit get no distance.
    fn within(most_moves: usize, level: &Level, budget: &mut Budget) -> Result<Self, Cancelled> {
        let board = level.board();
        let cols = board.cols();
        let mut distances = vec![None; board.rows() * cols];
        let mut wavefront = Wavefront::at(board.positions_of(Cell::Exit));
        for distance in 0..=most_moves {
            for cell in wavefront.ring() {
                distances[cell.row * cols + cell.col] = Some(distance as u32);
            }
            wavefront.advance(level, budget)?;
        }
        Ok(Self { cols, distances })
    }

    fn at(&self, cell: Position) -> Option<usize> {
        let distance = self.distances[cell.row * self.cols + cell.col]?;
        Some(distance as usize)
    }
}
