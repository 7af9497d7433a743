//! Turns the strategy's routes into single moves.

use super::model::{Graph, Scene};
use super::safety::SafeRoute;
use super::sight::Sight;
use super::stop::Stop;
use super::strategy::Strategy;
use crate::search::budget::{Budget, Cancelled};
use crate::{Direction, Status};

/// Hands out the moves of one route after another. It assumes that each is made, and no other.
#[derive(Debug)]
pub struct PlanRunner {
    pub graph: Graph,
    pub strategy: Strategy,
    route: SafeRoute,
    /// The score, and the move at which it was reached or this runner began.
    last_meal: (u32, u64),
}

impl PlanRunner {
    pub fn begin(sight: &Sight, budget: &mut Budget) -> Result<Self, Cancelled> {
        let graph = sight.graph(budget)?;
        Ok(Self {
            strategy: Strategy::new(&graph),
            graph,
            route: SafeRoute::default(),
            last_meal: (sight.score(), sight.moves()),
        })
    }

    pub fn next_move(&mut self, sight: &Sight, budget: &mut Budget) -> Result<Direction, Stop> {
        if sight.status() != Status::Playing {
            return Err(Stop::GameOver);
        }
        if sight.score() != self.last_meal.0 {
            self.last_meal = (sight.score(), sight.moves());
        }
        let head = self.graph.node(sight.head());
        loop {
            let next = self.route.next();
            if let Some(direction) = next.and_then(|next| self.graph.direction(head, next)) {
                return Ok(direction);
            }
            self.route = match self.strategy.near_food(&self.graph, sight) {
                Some(route) => route,
                None => {
                    budget.poll()?;
                    let mut scene = Scene::of(sight, &self.graph);
                    scene.hunger = sight.moves().saturating_sub(self.last_meal.1) as usize;
                    self.strategy.choose(&scene, budget)?
                }
            };
        }
    }
}
