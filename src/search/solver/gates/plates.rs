//! How long a snake must be to lie on every plate with its head beside a gate.

use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::search::solver::distances::{Distances, NEVER};

/// The work allowed for laying out snakes, at all the gates of a level together. Past it a gate is
/// judged by distances alone, which may make it seem easier to open than it is, but never harder.
const MAX_LAYOUT_WORK: usize = 1 << 17;

/// A level's plates, and the distances to them.
#[derive(Default)]
pub(in crate::search::solver) struct Plates {
    pub nodes: Vec<Node>,
    /// Covers the cells that a snake on the first plate can lie on. `None` if they are too many.
    distances: Option<Distances>,
    /// The snake never grows longer than this.
    longest: usize,
    /// The work spent on laying out snakes so far.
    layout_work: usize,
}

impl Plates {
    pub fn new(
        nodes: Vec<Node>,
        longest: usize,
        graph: &Graph,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let Some(&first) = nodes.first() else {
            return Ok(Self::default());
        };
        let mut distances = Distances::around(graph, first, longest, nodes.len(), budget)?;
        if let Some(distances) = &mut distances {
            for (column, &plate) in nodes.iter().enumerate() {
                distances.measure(column, &[plate], graph, budget)?;
            }
        }
        Ok(Self {
            nodes,
            distances,
            longest,
            layout_work: 0,
        })
    }

    /// No shorter snake enters `gate` from the cell `beside` it.
    ///
    /// It is a branch and bound search that lays the body out from the head backwards, until it
    /// covers every plate. The result is above `longest` if no snake of this game is long enough.
    pub fn length_to_enter(
        &mut self,
        beside: Node,
        gate: Node,
        graph: &Graph,
        budget: &mut Budget,
    ) -> Result<usize, Cancelled> {
        if self.nodes.len() > self.longest {
            return Ok(self.nodes.len());
        }
        budget.spend(self.nodes.len())?;
        let lower_bound = 1 + self.cells_to_cover_the_rest(beside, |_| false) as usize;
        let mut shortest = self.longest + 1;
        let mut body = Vec::new();
        // Each entry is a bound on the whole length, a cell to lay, and its index in the body.
        let mut pending = vec![(lower_bound, beside, 0)];
        while let Some((length, cell, index)) = pending.pop() {
            if length >= shortest {
                continue;
            }
            if self.layout_work >= MAX_LAYOUT_WORK {
                return Ok(lower_bound);
            }
            body.truncate(index);
            body.push(cell);
            if length == body.len() {
                shortest = length;
                continue;
            }
            let first_choice = pending.len();
            for next in graph.neighbours(cell) {
                let work = 1 + self.nodes.len() * (1 + body.len() / 8);
                self.layout_work += work;
                budget.spend(work)?;
                if next != gate && !body.contains(&next) {
                    let rest = self.cells_to_cover_the_rest(next, |plate| body.contains(&plate));
                    pending.push((body.len() + 1 + rest as usize, next, body.len()));
                }
            }
            // The most promising cell goes on top of the stack.
            pending[first_choice..].sort_unstable_by(|one, other| other.cmp(one));
        }
        Ok(shortest)
    }

    /// A lower bound on the cells that must follow `cell` in a body, to cover the plates that
    /// neither it nor the part before it covers. It is 0 only if there are none.
    pub fn cells_to_cover_the_rest(&self, cell: Node, is_covered: impl Fn(Node) -> bool) -> u32 {
        let is_left = |&index: &usize| self.nodes[index] != cell && !is_covered(self.nodes[index]);
        let left = (0..self.nodes.len()).filter(is_left);
        let count = left.clone().count() as u32;
        let Some(distances) = &self.distances else {
            return count;
        };
        let from_cell = distances.from(cell);
        let Some(farthest) = left.clone().max_by_key(|&index| from_cell[index]) else {
            return 0;
        };
        // The body takes in the farthest plate and any other, at best the nearer one first.
        let from_farthest = distances.from(self.nodes[farthest]);
        let both = left.map(|index| from_cell[index] + from_farthest[index]);
        both.fold(count, u32::max).min(NEVER)
    }
}
