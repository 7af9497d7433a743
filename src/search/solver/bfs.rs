//! Finds routes for the greedy search: breadth first, knowing when the body will have moved on.

use std::ops::Range;

use super::walker::Walker;
use crate::Direction;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// How a cell was reached.
#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    direction: Direction,
    /// The index of the visit before this one.
    from: u32,
}

/// Keeps its memory from one route to the next, so that a short route costs little.
pub(super) struct Bfs {
    /// The cells reached, nearest first.
    visits: Vec<Visit>,
    /// Marks the cells in `visits`.
    reached: NodeMap<bool>,
    /// The frontier: the farthest of `visits`, and how many moves away they are.
    frontier: Range<usize>,
    moves: usize,
}

impl Bfs {
    pub fn new(graph: &Graph) -> Self {
        Self {
            visits: Vec::new(),
            reached: graph.map(false),
            frontier: 0..0,
            moves: 0,
        }
    }

    /// A route to the nearest target, past no food that is `forbidden`. Of several targets it picks
    /// the most hemmed in, which would be the hardest to come back for.
    pub fn route_to_nearest(
        &mut self,
        walker: &Walker,
        is_target: impl Fn(Node) -> bool,
        forbidden: impl Fn(Node) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Cancelled> {
        self.start(walker);
        while self.expand(walker, &forbidden, budget)? {
            let ways_on = |&index: &usize| {
                let steps = walker.graph.steps(self.visits[index].node);
                steps
                    .filter(|&(_, to)| walker.is_clear_in(to, self.moves))
                    .count()
            };
            let frontier = self.frontier.clone();
            let targets = frontier.filter(|&index| is_target(self.visits[index].node));
            if let Some(index) = targets.min_by_key(ways_on) {
                return Ok(Some(self.route_to(index)));
            }
        }
        Ok(None)
    }

    /// A route to the far side of the nearest `room` cells, or `None` if there are fewer.
    pub fn route_to_open_space(
        &mut self,
        walker: &Walker,
        room: usize,
        forbidden: impl Fn(Node) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Cancelled> {
        self.start(walker);
        while self.expand(walker, &forbidden, budget)? {
            if self.visits.len() > room {
                return Ok(Some(self.route_to(room)));
            }
        }
        Ok(None)
    }

    fn start(&mut self, walker: &Walker) {
        for visit in self.visits.drain(..) {
            self.reached[visit.node] = false;
        }
        self.reach(Visit {
            node: walker.head(),
            direction: Direction::Up,
            from: 0,
        });
        self.frontier = 0..1;
        self.moves = 0;
    }

    fn reach(&mut self, visit: Visit) {
        self.reached[visit.node] = true;
        self.visits.push(visit);
    }

    /// Reaches the cells one move further out, and says whether there are any.
    fn expand(
        &mut self,
        walker: &Walker,
        forbidden: impl Fn(Node) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        self.moves += 1;
        for from in self.frontier.clone() {
            budget.spend(2)?;
            for (direction, node) in walker.graph.steps(self.visits[from].node) {
                let is_open = !self.reached[node] && walker.is_clear_in(node, self.moves);
                if is_open && !(walker.has_food(node) && forbidden(node)) {
                    let from = from as u32;
                    self.reach(Visit {
                        node,
                        direction,
                        from,
                    });
                }
            }
        }
        self.frontier = self.frontier.end..self.visits.len();
        Ok(!self.frontier.is_empty())
    }

    fn route_to(&self, mut index: usize) -> Vec<Direction> {
        let mut route = Vec::new();
        while index > 0 {
            route.push(self.visits[index].direction);
            index = self.visits[index].from as usize;
        }
        route.reverse();
        route
    }
}
