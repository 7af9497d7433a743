//! Bounds the rest of a game by a tour of the food that is left, which ends at an exit if the
//! level has one.

use std::collections::HashMap;

use super::food_set::FoodSet;
use super::held_karp::Relaxation;
use super::legs::Legs;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::search::solver::distances::NEVER;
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

    /// This stage's row of a table with `columns` in each.
    fn row<T>(self, table: &[T], columns: usize) -> &[T] {
        &table[self.0 as usize * columns..][..columns]
    }
}

/// The bounds for every stage that a search has met.
pub struct TourBound<'a> {
    food_map: &'a FoodMap,
    legs: Legs<'a>,
    stages: HashMap<(FoodSet, Node), Stage>,
    most_stages: usize,
    /// The food left in each stage.
    left: Vec<FoodSet>,
    /// A row for each stage: for each target of [`Legs`], a bound on the moves that follow if the
    /// snake goes there next.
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
        let Some(legs) = Legs::new(graph, food_map, head, horizon, budget)? else {
            return Ok(None);
        };
        // A stage has two rows, and its set of food both in a list and in a hash table.
        let stage_bytes = 8 * count + 5 * size_of::<FoodSet>();
        let mut tour = Self {
            food_map,
            legs,
            stages: HashMap::new(),
            most_stages: (MAX_STAGE_BYTES - BYTES_PER_CELL * graph.area()) / stage_bytes,
            left: Vec::new(),
            onward: Vec::new(),
            penalties: Vec::new(),
        };
        tour.add_stage(FoodSet::all(count), head, vec![0; count], budget)?;
        Ok(Some(tour))
    }

    /// No win from `head` in this stage takes fewer moves. [`NEVER`] if there is none.
    pub fn estimate(&self, stage: Stage, head: Node) -> u32 {
        if stage == Stage::HOPELESS {
            return NEVER;
        }
        let to_targets = self.legs.from(head);
        let totals = to_targets
            .iter()
            .zip(stage.row(&self.onward, to_targets.len()));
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
        let penalties = stage.row(&self.penalties, food.len()).to_vec();
        self.add_stage(left, node, penalties, budget)
    }

    fn meals(&self, left: FoodSet) -> usize {
        self.food_map.food.len() - left.len()
    }

    /// Whether eating at `node`, which leaves `left`, shuts the snake in with no way to win.
    fn is_trap(&self, node: Node, left: FoodSet) -> bool {
        let pocket = self.food_map.pocket_around(node);
        let meal = self.meals(left);
        if !self.food_map.is_dead_end(pocket, meal) {
            return false;
        }
        let food_left = left.within(&pocket.food).len();
        !self.food_map.can_win_inside(pocket, meal, food_left)
    }

    /// The food that a tour of all that is `left` can end on. It ends in every pocket that the
    /// snake will have outgrown by the time it has emptied it.
    fn possible_ends(&self, left: FoodSet) -> FoodSet {
        let meals = self.meals(left);
        let mut ends = left;
        for food in left.iter() {
            let pocket = self.food_map.pocket_around(self.food_map.food[food]);
            let last_meal_there = meals + left.within(&pocket.food).len();
            if self.food_map.is_dead_end(pocket, last_meal_there) {
                if !pocket.can_end_inside {
                    return FoodSet::default();
                }
                ends = ends.within(&pocket.food);
            }
        }
        ends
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
        let are_exits_open = self.meals(left) >= self.food_map.needed;
        if are_exits_open {
            // No more food is needed, and nothing follows the move into an exit.
            self.onward.extend(std::iter::repeat_n(NEVER, count));
            self.onward.push(0);
        } else {
            let onward = self.after_each_food(left, head, &mut penalties, budget)?;
            self.onward.extend(onward);
            if !self.food_map.exits.is_empty() {
                // An exit that is still closed leads to no win.
                self.onward.push(NEVER);
            }
        }
        let stage = Stage(self.left.len() as u32);
        self.stages.insert((left, head), stage);
        self.left.push(left);
        self.penalties.extend(penalties);
        Ok(stage)
    }

    /// For each food, a bound on the moves that follow if it is eaten next.
    fn after_each_food(
        &self,
        left: FoodSet,
        head: Node,
        penalties: &mut [i32],
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Limit> {
        let relaxation = Relaxation {
            legs: &self.legs,
            foods: self.food_map.food.len(),
            left,
        };
        let later_meals = self.food_map.needed - self.meals(left) - 1;
        let mut onward = if later_meals + 1 < left.len() {
            relaxation.forest_bounds(later_meals, budget)?
        } else {
            relaxation.tree_bounds(head, self.possible_ends(left), penalties, budget)?
        };
        let has_pieces = self.food_map.gates.exist() || !self.food_map.exits.is_empty();
        for food in left.iter() {
            let others = left.without(food);
            if self.is_trap(self.food_map.food[food], others) {
                onward[food] = NEVER;
            } else if has_pieces {
                budget.spend(left.len())?;
                let remote = self.legs.through_most_remote(food, others, later_meals);
                onward[food] = onward[food].max(remote);
            }
        }
        Ok(onward)
    }
}
