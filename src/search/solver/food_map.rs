//! Which food is within reach, and which dead ends it lies in.
//!
//! A *dead end* is a part of the board that the snake, at its length, cannot leave once it has
//! entered. Here those are the pockets that it has outgrown.

use std::ops::Range;

use super::solution::Reason;
use crate::search::articulation::Pockets;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};
use crate::{Cell, Game, Tail};

/// A pocket that holds food of its own.
pub struct FoodPocket {
    /// Its food and that of the pockets inside it, as indices into [`FoodMap::food`].
    pub food: Range<u32>,
    /// How much of that food is in no smaller pocket.
    own_food: u32,
    /// No snake longer than this comes out again.
    longest_to_leave: u32,
}

/// The food within reach, and the pockets that it lies in.
pub struct FoodMap {
    /// The food that walls do not cut off, ordered so that each pocket's is together.
    pub food: Vec<Node>,
    /// How much food is still to be eaten for a win.
    pub needed: usize,
    /// The snake's length at the start. Each meal adds at least one.
    start_length: usize,
    /// Inner pockets come before those around them.
    pockets: Vec<FoodPocket>,
    /// For each food's cell, the smallest pocket around it.
    pocket_at: NodeMap<u32>,
}

impl FoodMap {
    pub fn new(game: &Game, graph: &Graph, budget: &mut Budget) -> Result<Self, Cancelled> {
        let on_board = game.board().positions_of(Cell::Food).count();
        let to_goal = game.rules().goal.map_or(usize::MAX, |goal| {
            (goal as usize).saturating_sub(game.score() as usize)
        });
        let mut food_map = Self {
            food: Vec::new(),
            needed: on_board.min(to_goal),
            start_length: game.length(),
            pockets: Vec::new(),
            pocket_at: graph.map(0),
        };
        food_map.add_pockets(game, graph, budget)?;
        Ok(food_map)
    }

    /// The search starts from the head, which is thus in no pocket.
    fn add_pockets(
        &mut self,
        game: &Game,
        graph: &Graph,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let pockets = Pockets::find(graph, graph.node(game.head()), budget)?;
        let has_food = |node| game.board().get(graph.position(node)) == Some(Cell::Food);
        // Where each food stands in the order of the search.
        let mut food_cells = Vec::new();
        for (cell, node) in (0..).zip(pockets.order) {
            if has_food(node) {
                food_cells.push(cell);
                self.food.push(node);
            }
        }
        let food_before = |cell: u32| food_cells.partition_point(|&food| food < cell) as u32;

        // Food that has been met, but whose own pocket is still to come.
        let mut unclaimed = Vec::new();
        let mut met = 0;
        for pocket in pockets.inner_first {
            let food = food_before(pocket.cells.start)..food_before(pocket.cells.end);
            unclaimed.extend(met..food.end);
            met = food.end;
            let mut own_food = 0;
            while let Some(index) = unclaimed.pop_if(|index| *index >= food.start) {
                budget.spend(1)?;
                self.pocket_at[self.food[index as usize]] = self.pockets.len() as u32;
                own_food += 1;
            }
            if own_food > 0 {
                // To come back to the door the snake must have cleared it, so all of it must fit
                // inside. Without a cycle it must also turn on the spot.
                let has_cycle = pocket.largest_component > 2;
                let room = if has_cycle { pocket.cells.len() } else { 1 };
                let longest_to_leave = room as u32 + u32::from(game.rules().tail == Tail::Vacates);
                self.pockets.push(FoodPocket {
                    food,
                    own_food,
                    longest_to_leave,
                });
            }
        }
        Ok(())
    }

    /// Whether the snake never leaves `pocket` if it takes its `meal`-th there, counted from 1.
    pub fn is_dead_end(&self, pocket: &FoodPocket, meal: usize) -> bool {
        self.start_length + meal > pocket.longest_to_leave as usize
    }

    /// The smallest pocket that `food` lies in. There always is one, since the head is a door.
    pub fn pocket_around(&self, food: Node) -> &FoodPocket {
        &self.pockets[self.pocket_at[food] as usize]
    }

    /// Whether taking `food` as the `meal`-th shuts the snake in with too little to win.
    pub fn is_trap(&self, food: Node, meal: usize) -> bool {
        let pocket = self.pocket_around(food);
        self.is_dead_end(pocket, meal) && meal - 1 + pocket.food.len() < self.needed
    }

    /// Why no win exists, where the walls alone show it.
    pub fn obstacle(&self, game: &Game, graph: &Graph) -> Option<Reason> {
        if self.needed == 0 {
            return Some(Reason::NoFood);
        }
        if self.food.len() < self.needed {
            let mut food = game.board().positions_of(Cell::Food);
            return food.find(|&at| game.is_cut_off(at)).map(Reason::WalledOff);
        }
        if self.most_edible() >= self.needed {
            return None;
        }
        let first = self.dead_ends().next()?;
        let second = self.dead_ends().find(|p| p.food.start >= first.food.end)?;
        let place = |pocket: &FoodPocket| graph.position(self.food[pocket.food.start as usize]);
        let first = place(first);
        let second = place(second);
        Some(Reason::DeadEnds(first.min(second), first.max(second)))
    }

    fn dead_ends(&self) -> impl Iterator<Item = &FoodPocket> {
        let pockets = self.pockets.iter();
        pockets.filter(|pocket| self.is_dead_end(pocket, 1))
    }

    /// All the food outside dead ends, plus the most in any chain of nested dead ends.
    fn most_edible(&self) -> usize {
        let mut outside = self.food.len();
        // For each dead end not yet found inside another: its first food, and its best chain's.
        let mut chains: Vec<(u32, u32)> = Vec::new();
        for pocket in self.dead_ends() {
            let mut inner = 0;
            while let Some((_, food)) = chains.pop_if(|(first, _)| *first >= pocket.food.start) {
                inner = inner.max(food);
            }
            chains.push((pocket.food.start, pocket.own_food + inner));
            outside -= pocket.own_food as usize;
        }
        outside + chains.iter().map(|&(_, food)| food).max().unwrap_or(0) as usize
    }
}
