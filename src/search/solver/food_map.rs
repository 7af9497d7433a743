//! One pass over the board that finds the food within reach and the dead ends it lies in.
//!
//! A *pocket* is a part of the board with a single door: one cell that every way in and out
//! must cross. To come back to its door the snake must have cleared it, so the whole snake
//! must fit inside. A longer one that eats there stays there.

use std::ops::Range;

use super::Reason;
use super::budget::{Budget, Stopped};
use super::graph::{Graph, Node};
use crate::{Cell, Direction, Game, Tail};

/// Going along rows first keeps the search in the cache on a large board.
const SIDES: [Direction; 4] = [
    Direction::Left,
    Direction::Right,
    Direction::Up,
    Direction::Down,
];

/// A part of the board behind a single door, with food of its own.
pub(super) struct Pocket {
    /// Its food and that of the pockets inside it, as indices into [`FoodMap::food`].
    pub food: Range<u32>,
    /// How much of that food is in no smaller pocket.
    own_food: u32,
    /// No snake longer than this comes out again.
    longest_to_leave: u32,
}

/// What the walls mean for the food.
pub(super) struct FoodMap {
    /// The food that walls do not cut off, ordered so that each pocket's is together.
    pub food: Vec<Node>,
    /// How much food is still to be eaten for a win.
    pub needed: usize,
    /// The snake's length at the start. Each meal adds at least one.
    start_length: usize,
    /// Inner pockets come before those around them.
    pockets: Vec<Pocket>,
    /// For each food's cell, the smallest pocket around it.
    pocket_at: Vec<u32>,
}

/// A cell on the path of the depth-first search.
struct Visit {
    node: Node,
    /// The earliest-found cell that this one, or any found through it, touches.
    earliest: u32,
    first_food: u32,
    sides_tried: u8,
}

impl FoodMap {
    pub fn new(game: &Game, graph: &Graph, budget: &mut Budget) -> Result<Self, Stopped> {
        let on_board = game.board().positions_of(Cell::Food).count();
        let to_goal = game.rules().goal.map_or(usize::MAX, |goal| {
            (goal as usize).saturating_sub(game.score() as usize)
        });
        let mut food_map = Self {
            food: Vec::new(),
            needed: on_board.min(to_goal),
            start_length: game.length(),
            pockets: Vec::new(),
            pocket_at: vec![0; graph.cells()],
        };
        food_map.explore(game, graph, budget)?;
        Ok(food_map)
    }

    /// The depth-first search for cut vertices, from the head, which is thus in no pocket.
    fn explore(&mut self, game: &Game, graph: &Graph, budget: &mut Budget) -> Result<(), Stopped> {
        let head = graph.node(game.head());
        let tail_cell = u32::from(game.rules().tail == Tail::Vacates);
        // Cells are numbered from 1 in the order they are found.
        let mut number = vec![0; graph.cells()];
        let mut found = 1;
        number[head as usize] = found;
        let mut latest_in_loop = 0;
        let mut unclaimed_food = Vec::new();
        let mut path = Vec::new();
        let mut here = self.visit(head, found);
        loop {
            budget.spend(1)?;
            let own_number = number[here.node as usize];
            if let Some(&direction) = SIDES.get(usize::from(here.sides_tried)) {
                here.sides_tried += 1;
                let Some(next) = graph.next(here.node, direction) else {
                    continue;
                };
                let met = number[next as usize];
                if met == 0 {
                    found += 1;
                    number[next as usize] = found;
                    path.push(std::mem::replace(&mut here, self.visit(next, found)));
                    if game.board().get(graph.position(next)) == Some(Cell::Food) {
                        unclaimed_food.push(self.food.len() as u32);
                        self.food.push(next);
                    }
                } else if met < own_number && path.last().is_some_and(|back| back.node != next) {
                    here.earliest = here.earliest.min(met);
                    latest_in_loop = latest_in_loop.max(own_number);
                }
                continue;
            }
            let Some(door) = path.pop() else {
                return Ok(());
            };
            if here.earliest >= number[door.node as usize] {
                // Without a loop to go round, the only way out is to turn on the spot.
                let has_loop = latest_in_loop >= own_number;
                let room = if has_loop { found + 1 - own_number } else { 1 };
                self.add_pocket(
                    here.first_food,
                    room + tail_cell,
                    &mut unclaimed_food,
                    budget,
                )?;
            }
            let earliest = door.earliest.min(here.earliest);
            here = Visit { earliest, ..door };
        }
    }

    fn visit(&self, node: Node, number: u32) -> Visit {
        Visit {
            node,
            earliest: number,
            first_food: self.food.len() as u32,
            sides_tried: 0,
        }
    }

    fn add_pocket(
        &mut self,
        first_food: u32,
        longest_to_leave: u32,
        unclaimed: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut own_food = 0;
        while let Some(food) = unclaimed.pop_if(|food| *food >= first_food) {
            self.pocket_at[self.food[food as usize] as usize] = self.pockets.len() as u32;
            own_food += 1;
            budget.spend(1)?;
        }
        if own_food > 0 {
            self.pockets.push(Pocket {
                food: first_food..self.food.len() as u32,
                own_food,
                longest_to_leave,
            });
        }
        Ok(())
    }

    /// Whether the snake never leaves `pocket` if it takes its `meal`-th there, counted from 1.
    pub fn is_dead_end(&self, pocket: &Pocket, meal: usize) -> bool {
        self.start_length + meal > pocket.longest_to_leave as usize
    }

    /// The smallest pocket that `food` lies in. Each food is in one, if only behind the head.
    pub fn pocket_around(&self, food: Node) -> &Pocket {
        &self.pockets[self.pocket_at[food as usize] as usize]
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
        let place = |pocket: &Pocket| graph.position(self.food[pocket.food.start as usize]);
        let (first, second) = (place(first), place(second));
        Some(Reason::DeadEnds(first.min(second), first.max(second)))
    }

    fn dead_ends(&self) -> impl Iterator<Item = &Pocket> {
        let pockets = self.pockets.iter();
        pockets.filter(|pocket| self.is_dead_end(pocket, 1))
    }

    /// All the food outside dead ends, and the richest chain of dead ends inside each other.
    fn most_edible(&self) -> usize {
        let mut outside = self.food.len();
        // The first food and the richest chain of each dead end not yet found inside another.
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
