//! The distance round the walls from each cell to each food.

use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// A distance or a count of moves that stands for "no way at all". The sum of two fits a `u32`.
pub const NEVER: u32 = 1 << 30;

/// The most distances that are kept: 136 MB, or two foods on the largest board.
const MAX_DISTANCES: usize = 34_000_000;

/// Covers only the cells within a horizon of the head. No win of at most that many moves leaves
/// them, so a small puzzle on a huge board stays small.
pub(super) struct Distances {
    foods: usize,
    /// Each cell's row of `table`. Those beyond the horizon share row 0, which is all [`NEVER`].
    rows: NodeMap<u32>,
    table: Vec<u32>,
}

impl Distances {
    /// `None` if the table would be too large.
    pub fn new(
        graph: &Graph,
        food: &[Node],
        head: Node,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let mut rows = graph.map(0);
        let mut row_count = 1;
        graph.flood(head, budget, |node, moves| {
            let is_new = moves as usize <= horizon && rows[node] == 0;
            if is_new {
                rows[node] = row_count;
                row_count += 1;
            }
            is_new
        })?;
        let foods = food.len();
        let size = food.len() * row_count as usize;
        if size > MAX_DISTANCES {
            return Ok(None);
        }
        let mut table = Vec::with_capacity(size);
        for _ in 0..row_count {
            budget.spend(1 + foods / 8)?;
            table.extend(std::iter::repeat_n(NEVER, foods));
        }
        for (column, &source) in food.iter().enumerate() {
            graph.flood(source, budget, |node, moves| {
                let row = rows[node] as usize;
                let distance = &mut table[row * foods + column];
                let is_new = row != 0 && *distance == NEVER;
                if is_new {
                    *distance = moves;
                }
                is_new
            })?;
        }
        Ok(Some(Self { foods, rows, table }))
    }

    /// The distance from a cell to each food.
    pub fn from(&self, node: Node) -> &[u32] {
        &self.table[self.rows[node] as usize * self.foods..][..self.foods]
    }
}
