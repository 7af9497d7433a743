//! One unbroken run of the pilot's own moves.

use super::safety::SafeRoute;
use super::sight::Sight;
use super::strategy::Strategy;
use crate::Direction;
use crate::search::budget::Budget;
use crate::search::graph::Graph;

/// Hands out the moves of one course after another. It takes for granted that
/// each is made, and no other.
#[derive(Debug)]
pub struct PlanRunner {
    pub graph: Graph,
    pub strategy: Strategy,
    course: SafeRoute,
    /// The score, and the move at which it was reached or the runner began.
    last_meal: (usize, u64),
}

impl PlanRunner {
    pub fn begin(sight: &Sight, budget: &mut Budget) -> Option<Self> {
        let graph = sight.graph(budget).ok()?;
        let strategy = Strategy::new(&graph);
        let last_meal = (sight.score(), sight.moves());
        Some(Self {
            graph,
            strategy,
            course: SafeRoute::default(),
            last_meal,
        })
    }

    pub fn next_move(&mut self, sight: &Sight, budget: &mut Budget) -> Option<Direction> {
        if !sight.is_playing() {
            return None;
        }
        let next = self.course.next().or_else(|| {
            if sight.score() != self.last_meal.0 {
                self.last_meal = (sight.score(), sight.moves());
            }
            let hunger = sight.moves().saturating_sub(self.last_meal.1) as usize;
            self.course = self.strategy.course(&self.graph, sight, hunger, budget)?;
            self.course.next()
        })?;
        self.graph.direction(self.graph.node(sight.head()), next)
    }
}
