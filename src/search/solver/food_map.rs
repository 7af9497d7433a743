//! What a win has to reach, and the dead ends and gates that are in the way.
//!
//! A *dead end* is a part of the board that the snake, at its length, cannot leave once it has
//! entered. Here those are the pockets that it has outgrown.

use std::ops::Range;

use super::gates::Gates;
use super::solution::Reason;
use crate::board::Tile;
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
    /// Whether a game can end inside: the pocket holds an exit, or the level has none.
    pub can_end_inside: bool,
}

/// The food and the exits within reach, and the pockets that the food lies in.
pub struct FoodMap {
    /// The food that walls do not cut off, ordered so that each pocket's is together.
    pub food: Vec<Node>,
    /// How much food is still to be eaten to win, or to open the exits.
    pub needed: usize,
    /// The exits that walls do not cut off.
    pub(super) exits: Vec<Node>,
    pub(super) gates: Gates,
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
            exits: Vec::new(),
            gates: Gates::default(),
            start_length: game.length(),
            pockets: Vec::new(),
            pocket_at: graph.map(0),
        };
        food_map.add_pockets(game, graph, budget)?;
        food_map.gates = Gates::new(game, graph, food_map.needed, food_map.food.len(), budget)?;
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
        let pieces = game.level().board();
        let has_exit = pieces.count(Tile::Exit) > 0;
        // Where each food and each exit stands in the order of the search.
        let mut food_cells = Vec::new();
        let mut exit_cells = Vec::new();
        for (cell, node) in (0..).zip(pockets.order) {
            let position = graph.position(node);
            if game.board().get(position) == Some(Cell::Food) {
                food_cells.push(cell);
                self.food.push(node);
            } else if has_exit && pieces.get(position) == Some(Cell::Exit) {
                exit_cells.push(cell);
                self.exits.push(node);
            }
        }
        let food_before = |cell: u32| food_cells.partition_point(|&food| food < cell) as u32;
        let exits_before = |cell: u32| exit_cells.partition_point(|&exit| exit < cell);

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
                let holds_exit = exits_before(pocket.cells.start) < exits_before(pocket.cells.end);
                self.pockets.push(FoodPocket {
                    food,
                    own_food,
                    longest_to_leave,
                    can_end_inside: holds_exit || !has_exit,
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

    /// Whether taking `food` as the `meal`-th shuts the snake in with no way to win, even if its
    /// pocket is still full.
    pub fn is_trap(&self, food: Node, meal: usize) -> bool {
        let pocket = self.pocket_around(food);
        self.is_dead_end(pocket, meal) && !self.can_win_inside(pocket, meal, pocket.food.len() - 1)
    }

    /// Whether a snake that takes its `meal`-th in `pocket`, and leaves `food_left` there, may win
    /// without coming out.
    pub fn can_win_inside(&self, pocket: &FoodPocket, meal: usize, food_left: usize) -> bool {
        pocket.can_end_inside && meal + food_left >= self.needed
    }

    /// No win takes fewer moves: one for each meal, and one into an exit.
    pub fn fewest_moves(&self) -> usize {
        self.needed + usize::from(!self.exits.is_empty())
    }

    /// Why no win exists, where that can be seen without trying a move.
    pub fn obstacle(&self, game: &Game, graph: &Graph) -> Option<Reason> {
        if self.food.len() < self.needed {
            let mut food = game.board().positions_of(Cell::Food);
            return food.find(|&at| game.is_cut_off(at)).map(Reason::WalledOff);
        }
        if self.exits.is_empty() {
            if let Some(exit) = game.level().board().positions_of(Cell::Exit).next() {
                return Some(Reason::ExitWalledOff(exit));
            }
            if self.needed == 0 {
                return Some(Reason::NoFood);
            }
        }
        if self.gates.obstacle.is_some() {
            return self.gates.obstacle;
        }
        self.dead_end_without_exit(graph)
            .or_else(|| self.two_dead_ends(graph))
    }

    fn dead_end_without_exit(&self, graph: &Graph) -> Option<Reason> {
        let is_fatal = |&&food: &&Node| {
            let pocket = self.pocket_around(food);
            !pocket.can_end_inside && self.is_dead_end(pocket, 1)
        };
        let fatal = self.food.iter().filter(is_fatal);
        if self.food.len() - fatal.clone().count() >= self.needed {
            return None;
        }
        Some(Reason::DeadEndWithoutExit(graph.position(*fatal.min()?)))
    }

    fn two_dead_ends(&self, graph: &Graph) -> Option<Reason> {
        if self.most_edible() >= self.needed {
            return None;
        }
        let place = |pocket: &FoodPocket| graph.position(self.food[pocket.food.start as usize]);
        let first = self.dead_ends().next()?;
        let second = self.dead_ends().find(|p| p.food.start >= first.food.end)?;
        let mut places = [place(first), place(second)];
        places.sort();
        Some(Reason::DeadEnds(places[0], places[1]))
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
