//! The lengths of the legs that a tour can be made of.

use super::food_set::FoodSet;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::search::solver::distances::{Distances, NEVER};
use crate::search::solver::food_map::FoodMap;

/// The fewest moves from any cell to each *target* of a tour. The targets are the foods, in the
/// order of the food map, and then the nearest exit if the level has one.
pub(super) struct Legs<'a> {
    food: &'a [Node],
    distances: Distances,
    /// A row for each food: its distance from each other food, in whichever direction is shorter.
    /// A gate can make the two differ, and a spanning tree has no directions.
    between: Vec<u32>,
    /// No distance is as long as this. It stands in for [`NEVER`] where legs are added up.
    too_long: u32,
}

impl<'a> Legs<'a> {
    /// The legs of wins that take at most `horizon` moves from `head`. `None` if they are too many.
    pub fn new(
        graph: &Graph,
        food_map: &'a FoodMap,
        head: Node,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let food = &food_map.food[..];
        let mut targets: Vec<&[Node]> = food.chunks(1).collect();
        if !food_map.exits.is_empty() {
            targets.push(&food_map.exits);
        }
        let Some(mut distances) = Distances::around(graph, head, horizon, targets.len(), budget)?
        else {
            return Ok(None);
        };
        let backwards = food_map.gates.backwards(graph);
        for (column, cells) in targets.into_iter().enumerate() {
            distances.measure(column, cells, &backwards, budget)?;
        }
        let too_long = graph.room() as u32;
        let mut between = Vec::with_capacity(food.len() * food.len());
        for one in 0..food.len() {
            for other in 0..food.len() {
                let there = distances.from(food[one])[other];
                let back = distances.from(food[other])[one];
                between.push(there.min(back).min(too_long));
            }
        }
        Ok(Some(Self {
            food,
            distances,
            between,
            too_long,
        }))
    }

    /// The distance from a cell to each target, or [`NEVER`].
    pub fn from(&self, node: Node) -> &[u32] {
        self.distances.from(node)
    }

    /// The distance from a food to the nearest exit, or [`NEVER`]. It is 0 if the level has none.
    pub fn to_exit(&self, food: usize) -> u32 {
        let to_targets = self.from(self.food[food]);
        to_targets.get(self.food.len()).copied().unwrap_or(0)
    }

    /// The leg from `head` to a food. Like the next two it is never [`NEVER`], so it can be summed.
    pub fn first(&self, head: Node, food: usize) -> u32 {
        self.from(head)[food].min(self.too_long)
    }

    /// The legs between a food and each other food.
    pub fn between(&self, food: usize) -> &[u32] {
        &self.between[food * self.food.len()..][..self.food.len()]
    }

    /// The leg that ends the game, after the last meal.
    pub fn last(&self, food: usize) -> u32 {
        self.to_exit(food).min(self.too_long)
    }

    /// A bound on the moves from `food` that eat `meals` of the `others` and end the game.
    ///
    /// Each of those meals lies on the way to the end. At best they are the ones with the shortest
    /// such ways, and the longest of these is the bound. Unlike a spanning tree, it sees gates that
    /// lead one way.
    pub fn through_most_remote(&self, food: usize, others: FoodSet, meals: usize) -> u32 {
        if meals == 0 {
            return self.to_exit(food);
        }
        let to_food = self.from(self.food[food]);
        let through = |other: usize| (to_food[other] + self.to_exit(other)).min(NEVER);
        let mut ways: Vec<u32> = others.iter().map(through).collect();
        let (_, &mut longest_needed, _) = ways.select_nth_unstable(meals - 1);
        longest_needed
    }
}
