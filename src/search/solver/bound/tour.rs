//! Bounds the rest of a game by a tour of the food that is left.

use std::collections::HashMap;

use super::distances::{Distances, NEVER};
use super::food_set::FoodSet;
use super::held_karp::Relaxation;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::search::solver::food_map::FoodMap;
use crate::search::solver::solution::Limit;

/// The most bytes spent on stages. The other tables take `BYTES_PER_CELL` for each cell out of it.
const MAX_STAGE_BYTES: usize = 450_000_000;
const BYTES_PER_CELL: usize = 18;

/// The part of a game between two meals: which food is left, and which was eaten last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage(u32);

impl Stage {
    /// Before the first meal.
    pub const START: Self = Self(0);
    /// Stands for every stage from which dead ends rule out a win.
    const HOPELESS: Self = Self(u32::MAX);
}

/// The bounds for every stage that a search has met.
pub struct TourBound<'a> {
    food_map: &'a FoodMap,
    distances: Distances,
    stages: HashMap<(FoodSet, Node), Stage>,
    most_stages: usize,
    /// The food left in each stage.
    left: Vec<FoodSet>,
    /// A row for each stage: for each food, a bound on the moves that follow eating it next.
    onward: Vec<u32>,
    /// A row for each stage: the penalties of its tree bound, which the next stage starts from.
    penalties: Vec<i32>,
}

impl<'a> TourBound<'a> {
    /// The bound for wins of at most `horizon` moves. `None` where there is too much food, or too
    /// much board, to hold the distances.
    pub fn new(
        graph: &Graph,
        food_map: &'a FoodMap,
        head: Node,
        horizon: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        let count = food_map.food.len();
        if count > FoodSet::CAPACITY {
            return Ok(None);
        }
        let Some(distances) = Distances::new(graph, &food_map.food, head, horizon, budget)? else {
            return Ok(None);
        };
        // A stage has two rows, and its set of food both in a list and in a hash table.
        let stage_bytes = 8 * count + 5 * size_of::<FoodSet>();
        let mut tour = Self {
            food_map,
            distances,
            stages: HashMap::new(),
            most_stages: (MAX_STAGE_BYTES - BYTES_PER_CELL * graph.area()) / stage_bytes,
            left: Vec::new(),
            onward: Vec::new(),
            penalties: Vec::new(),
        };
        tour.add_stage(FoodSet::all(count), head, vec![0; count], budget)?;
        Ok(Some(tour))
    }

    fn row<'t, T>(&self, table: &'t [T], index: u32) -> &'t [T] {
        let count = self.food_map.food.len();
        &table[index as usize * count..][..count]
    }

    /// No win from `head` in this stage takes fewer moves. [`NEVER`] if there is none.
    pub fn estimate(&self, stage: Stage, head: Node) -> u32 {
        if stage == Stage::HOPELESS {
            return NEVER;
        }
        let to_food = self.distances.from(head).iter();
        let totals = to_food.zip(self.row(&self.onward, stage.0));
        totals.fold(NEVER, |least, (to, onward)| least.min(to + onward))
    }

    /// The stage that begins when the food at `node` is eaten, short of a win.
    pub fn after_meal(
        &mut self,
        stage: Stage,
        node: Node,
        budget: &mut Budget,
    ) -> Result<Stage, Limit> {
        let food = &self.food_map.food;
        let before = self.left[stage.0 as usize];
        let eaten = before.iter().find(|&index| food[index] == node);
        let left = eaten.map_or(before, |index| before.without(index));
        if self.is_trap(node, left) {
            return Ok(Stage::HOPELESS);
        }
        if let Some(&known) = self.stages.get(&(left, node)) {
            return Ok(known);
        }
        let penalties = self.row(&self.penalties, stage.0).to_vec();
        self.add_stage(left, node, penalties, budget)
    }

    fn meals(&self, left: FoodSet) -> usize {
        self.food_map.food.len() - left.len()
    }

    /// Whether eating at `node`, which leaves `left`, shuts the snake in with too little.
    fn is_trap(&self, node: Node, left: FoodSet) -> bool {
        let meals = self.meals(left);
        let pocket = self.food_map.pocket_around(node);
        self.food_map.is_dead_end(pocket, meals)
            && meals + left.within(&pocket.food).len() < self.food_map.needed
    }

    /// The food that a tour of all that is `left` can end on. It ends in every pocket that the
    /// snake will have outgrown by the time it has emptied it.
    fn possible_ends(&self, left: FoodSet) -> FoodSet {
        let meals = self.meals(left);
        left.iter()
            .map(|food| self.food_map.pocket_around(self.food_map.food[food]))
            .filter(|pocket| {
                self.food_map
                    .is_dead_end(pocket, meals + left.within(&pocket.food).len())
            })
            .fold(left, |ends, pocket| ends.within(&pocket.food))
    }

    fn add_stage(
        &mut self,
        left: FoodSet,
        head: Node,
        mut penalties: Vec<i32>,
        budget: &mut Budget,
    ) -> Result<Stage, Limit> {
        let count = self.food_map.food.len();
        if self.left.len() == self.most_stages {
            return Err(Limit::Memory);
        }
        budget.spend(8 * count)?;
        let relaxation = Relaxation {
            distances: &self.distances,
            food: &self.food_map.food,
            left,
        };
        let legs = self.food_map.needed - self.meals(left) - 1;
        let mut onward = if legs + 1 < left.len() {
            relaxation.forest_bounds(legs, &penalties, budget)?
        } else {
            relaxation.tree_bounds(head, self.possible_ends(left), &mut penalties, budget)?
        };
        for food in left.iter() {
            if self.is_trap(self.food_map.food[food], left.without(food)) {
                onward[food] = NEVER;
            }
        }
        let stage = Stage(self.left.len() as u32);
        self.stages.insert((left, head), stage);
        self.left.push(left);
        self.onward.extend(onward);
        self.penalties.extend(penalties);
        Ok(stage)
    }
}
