//! Finds a first win on a board of any size: head for the nearest food or open exit, and when that
//! ends badly, take back some meals and try something else.

use std::collections::BTreeSet;

use super::bfs::Bfs;
use super::food_map::FoodMap;
use super::solution::Limit;
use super::walker::{Step, Walker};
use crate::board::Rng;
use crate::search::budget::{Budget, Found};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::{Cell, Direction};

/// A greedy search that backtracks when it is stuck.
pub(super) struct Greedy<'a> {
    food_map: &'a FoodMap,
    bfs: Bfs,
    rng: Rng,
    /// The walker's depth after each meal. Entering an open exit counts as one.
    meals: Vec<u32>,
    /// The most meals so far, and the moves that ate them.
    most_meals: usize,
    best_try: Vec<Direction>,
}

impl<'a> Greedy<'a> {
    pub fn new(food_map: &'a FoodMap, graph: &Graph) -> Self {
        Self {
            food_map,
            bfs: Bfs::new(graph),
            rng: Rng::new(0),
            meals: Vec::new(),
            most_meals: 0,
            best_try: Vec::new(),
        }
    }

    /// The moves that ate the most. None of them kills.
    pub fn into_best_try(self) -> Vec<Direction> {
        self.best_try
    }

    /// Plays for a win. It gives up only when stuck, and after at least `work` without progress.
    pub fn run(
        &mut self,
        walker: &mut Walker,
        work: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Limit> {
        self.meals.clear();
        walker.back_to(0, budget)?;
        let mut record = 0;
        let mut setbacks = 0_u32;
        let start = budget.work();
        let mut until = start + work;
        loop {
            let outcome = self.eat_until_stuck(walker, budget);
            if self.meals.len() > self.most_meals {
                self.most_meals = self.meals.len();
                self.best_try = walker.moves();
                self.best_try.truncate(self.last_meal());
            }
            outcome?;
            if walker.has_won() {
                return Ok(Some(walker.moves()));
            }
            if self.meals.len() > record {
                record = self.meals.len();
                setbacks = 0;
                // A run that has cost much is expensive to repeat, so it gets more tries.
                until = budget.work() + work.max((budget.work() - start) / 2);
            } else if budget.work() >= until {
                return Ok(None);
            }
            // Most retreats are short. One that goes twice as far happens half as often.
            setbacks = setbacks % (1 << 24) + 1;
            let meals = self.rng.below(2 << setbacks.trailing_zeros());
            self.retreat(meals, walker, budget)?;
            if self.rng.below(2) == 0 {
                self.escape(walker, budget)?;
            } else {
                self.wander(walker, budget)?;
            }
        }
    }

    fn last_meal(&self) -> usize {
        self.meals.last().map_or(0, |&depth| depth as usize)
    }

    /// A test for food that would trap the snake if it were the next meal.
    fn traps(&self) -> impl Fn(Node) -> bool + use<'a> {
        let food_map = self.food_map;
        let meal = self.meals.len() + 1;
        move |food| food_map.is_trap(food, meal)
    }

    fn eat_until_stuck(&mut self, walker: &mut Walker, budget: &mut Budget) -> Result<(), Limit> {
        while !walker.has_won() {
            let meals = self.meals.len();
            let mut route = self.next_leg(walker, budget)?;
            if route.is_none() && self.food_map.gates.exist() {
                self.cross_plates(walker, budget)?;
                route = self.next_leg(walker, budget)?;
            }
            self.play(route.unwrap_or_default(), walker, budget)?;
            if self.meals.len() == meals {
                break;
            }
        }
        Ok(())
    }

    /// A route to the nearest open exit, or else to the nearest food.
    fn next_leg(&mut self, walker: &Walker, budget: &mut Budget) -> Found<Vec<Direction>> {
        if walker.exits_are_open() {
            let is_exit = |node| walker.has_piece(node, Cell::Exit);
            let route = self
                .bfs
                .route_to_nearest(walker, is_exit, self.traps(), budget)?;
            if route.is_some() {
                return Ok(route);
            }
        }
        let is_food = |node| walker.has_food(node);
        self.bfs
            .route_to_nearest(walker, is_food, self.traps(), budget)
    }

    /// Goes to a random plate, and from there over all the others.
    fn cross_plates(&mut self, walker: &mut Walker, budget: &mut Budget) -> Result<(), Limit> {
        let plates = &self.food_map.gates.plates.nodes;
        let first = plates[self.rng.below(plates.len())];
        self.cross(&[first], walker, budget)?;
        if walker.head() == first {
            self.cross(plates, walker, budget)?;
        }
        Ok(())
    }

    /// Goes always to the nearest of `cells` that it has not yet crossed, for as long as it can.
    fn cross(
        &mut self,
        cells: &[Node],
        walker: &mut Walker,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut left: BTreeSet<Node> = cells.iter().copied().collect();
        left.remove(&walker.head());
        while !left.is_empty() {
            let is_left = |node| left.contains(&node);
            let route = self
                .bfs
                .route_to_nearest(walker, is_left, self.traps(), budget)?;
            self.play(route.unwrap_or_default(), walker, budget)?;
            if !left.remove(&walker.head()) {
                break;
            }
        }
        Ok(())
    }

    fn retreat(
        &mut self,
        meals: usize,
        walker: &mut Walker,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        self.meals.truncate(self.meals.len().saturating_sub(meals));
        walker.back_to(self.last_meal(), budget)
    }

    /// Goes back to before the body shut the head in, and leaves for open space.
    fn escape(&mut self, walker: &mut Walker, budget: &mut Budget) -> Result<(), Limit> {
        let room = 1 + self.rng.below(walker.length());
        let mut meals = 1;
        while !self.meals.is_empty() {
            let traps = self.traps();
            if let Some(route) = self.bfs.route_to_open_space(walker, room, traps, budget)? {
                return self.play(route, walker, budget);
            }
            self.retreat(meals, walker, budget)?;
            meals *= 2;
        }
        Ok(())
    }

    /// Makes a few random moves, so that the next try differs.
    fn wander(&mut self, walker: &mut Walker, budget: &mut Budget) -> Result<(), Limit> {
        let most = 4 << self.rng.below(5);
        let count = self.rng.below(most);
        let random_move = |_| Direction::ALL[self.rng.below(4)];
        let moves = (0..count).map(random_move).collect();
        self.play(moves, walker, budget)
    }

    /// Makes those of `moves` that do not kill, up to a win.
    fn play(
        &mut self,
        moves: Vec<Direction>,
        walker: &mut Walker,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for direction in moves {
            if walker.has_won() {
                break;
            }
            if matches!(walker.step(direction, budget)?, Step::Ate | Step::Won) {
                self.meals.push(walker.depth() as u32);
            }
        }
        Ok(())
    }
}
