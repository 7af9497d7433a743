//! The distance round the walls from each cell to each of a few targets.

use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// A distance or a count of moves that stands for "no way at all". The sum of two fits a `u32`.
pub(super) const NEVER: u32 = 1 << 30;

/// The most distances that are kept: 136 MB, or two targets on the largest board.
const MAX_DISTANCES: usize = 34_000_000;

/// A table with a row for each cell and a column for each target.
///
/// It covers only the cells within a horizon of one cell, so that a small puzzle on a huge board
/// stays small.
pub(super) struct Distances {
    columns: usize,
    /// Each cell's row of `table`. Those beyond the horizon share row 0, which is all [`NEVER`].
    rows: NodeMap<u32>,
    table: Vec<u32>,
}

impl Distances {
    /// A table for the cells within `horizon` moves of `centre`, with nothing measured yet. `None`
    /// if it would be too large.
    pub fn around(
        graph: &Graph,
        centre: Node,
        horizon: usize,
        columns: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let mut rows = graph.map(0);
        let mut row_count = 1;
        graph.flood(centre, budget, |node, moves| {
            let is_new = moves as usize <= horizon && rows[node] == 0;
            if is_new {
                rows[node] = row_count;
                row_count += 1;
            }
            is_new
        })?;
        let size = columns.saturating_mul(row_count as usize);
        if size > MAX_DISTANCES {
            return Ok(None);
        }
        let mut table = Vec::with_capacity(size);
        for _ in 0..row_count {
            budget.spend(1 + columns / 8)?;
            table.extend(std::iter::repeat_n(NEVER, columns));
        }
        Ok(Some(Self {
            columns,
            rows,
            table,
        }))
    }

    /// Fills a column with the distance to the nearest of `targets`. The search spreads out from
    /// them, so `backwards` must have each move that goes only one way turned round.
    pub fn measure(
        &mut self,
        column: usize,
        targets: &[Node],
        backwards: &Graph,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        backwards.flood_from_all(targets, budget, |node, moves| {
            let row = self.rows[node] as usize;
            let distance = &mut self.table[row * self.columns + column];
            let is_new = row != 0 && *distance == NEVER;
            if is_new {
                *distance = moves;
            }
            is_new
        })
    }

    /// The distance from a cell to each target.
    pub fn from(&self, node: Node) -> &[u32] {
        &self.table[self.rows[node] as usize * self.columns..][..self.columns]
    }
}
