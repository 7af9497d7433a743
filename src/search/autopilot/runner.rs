//! Turns the strategy's routes into single moves.

use super::model::{Graph, Scene};
use super::safety::SafeRoute;
use super::sight::Sight;
use super::stop::Stop;
use super::strategy::Strategy;
use crate::search::budget::{Budget, Cancelled};
use crate::{Cell, Direction, Status};

/// Hands out the moves of one route after another. It assumes that each is made, and no other.
#[derive(Debug)]
pub struct PlanRunner {
    pub graph: Graph,
    pub strategy: Strategy,
    route: SafeRoute,
    score: u32,
    /// The move at which the score was reached, or this runner began.
    last_meal: u64,
    /// Whether the head was in a gate when this runner began, so that its graph has that gate.
    began_in_gate: bool,
}

impl PlanRunner {
    pub fn begin(sight: &Sight, budget: &mut Budget) -> Result<Self, Cancelled> {
        let graph = sight.graph(budget)?;
        Ok(Self {
            strategy: Strategy::new(&graph),
            graph,
            route: SafeRoute::default(),
            score: sight.score(),
            last_meal: sight.moves(),
            began_in_gate: is_in_gate(sight),
        })
    }

    pub fn next_move(&mut self, sight: &Sight, budget: &mut Budget) -> Result<Direction, Stop> {
        if sight.status() != Status::Playing {
            return Err(Stop::GameOver);
        }
        // A gate that the head has left is a wall like the others, and no plan may lead back in.
        if self.began_in_gate && !is_in_gate(sight) {
            *self = Self::begin(sight, budget)?;
        }
        if sight.score() != self.score {
            self.score = sight.score();
            self.last_meal = sight.moves();
        }
        let head = self.graph.node(sight.head());
        loop {
            if let Some(next) = self.route.next()
                && let Some(direction) = self.graph.direction(head, next)
            {
                return Ok(direction);
            }
            self.route = self.next_route(sight, budget)?;
        }
    }

    fn next_route(&mut self, sight: &Sight, budget: &mut Budget) -> Result<SafeRoute, Stop> {
        if let Some(route) = self.strategy.near_food(&self.graph, sight) {
            return Ok(route);
        }
        budget.poll()?;
        let mut scene = Scene::of(sight, &self.graph);
        scene.hunger = sight.moves().saturating_sub(self.last_meal) as usize;
        if scene.foods.is_empty() && sight.exits_are_open() {
            return Err(Stop::NoExit);
        }
        self.strategy.choose(&scene, budget)
    }
}

fn is_in_gate(sight: &Sight) -> bool {
    sight.pieces()[sight.head()] == Cell::Gate
}
