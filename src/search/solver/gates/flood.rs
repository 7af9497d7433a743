//! Floods the board from the head, to find the gates that the snake may ever pass.
//!
//! The flood is generous. The body is never in its way, and it eats all the food that it comes to.
//! It passes a gate once it has reached every plate and the snake has grown long enough. So what it
//! does not reach, no snake does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::plates::Plates;
use crate::board::Tile;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};
use crate::{Cell, Game};

/// A move into a gate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub gate: Node,
    pub beside: Node,
}

impl Entry {
    pub fn new(beside: Node, gate: Node) -> Self {
        Self { gate, beside }
    }
}

/// What the flood came to.
pub(super) struct Flood {
    pub reached: NodeMap<bool>,
    /// How much food it reached.
    pub meals: usize,
    pub has_reached_exit: bool,
    /// The entries that it came up to, but could not take.
    pub barred: Vec<Entry>,
}

impl Flood {
    /// `length_after` gives the most that the snake can measure at a gate after so many meals.
    pub fn run(
        game: &Game,
        graph: &Graph,
        plates: &mut Plates,
        length_after: impl Fn(usize) -> usize,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let cell = |node| game.board()[graph.position(node)];
        let piece = |node| game.level().board()[graph.position(node)];
        // A plate that is under the snake already need not be reached.
        let mut plates_to_reach = game.board().count(Tile::Plate);
        let mut meals = 0;
        let mut has_reached_exit = false;
        let mut reached = graph.map(false);
        let mut pending = vec![graph.node(game.head())];
        // The entries that are not yet taken, with the one for the shortest snake on top.
        let mut waiting = BinaryHeap::new();
        while let Some(here) = pending.pop() {
            budget.spend(1)?;
            if !reached[here] {
                reached[here] = true;
                meals += usize::from(cell(here) == Cell::Food);
                plates_to_reach -= usize::from(cell(here) == Cell::Plate);
                has_reached_exit |= piece(here) == Cell::Exit;
                for next in graph.neighbours(here) {
                    if piece(next) == Cell::Gate {
                        let length = plates.length_to_enter(here, next, graph, budget)?;
                        waiting.push((Reverse(length), Entry::new(here, next)));
                    } else if !reached[next] {
                        pending.push(next);
                    }
                }
            }
            while let Some(&(Reverse(length), entry)) = waiting.peek()
                && plates_to_reach == 0
                && length <= length_after(meals)
            {
                waiting.pop();
                pending.push(entry.gate);
            }
        }
        Ok(Self {
            reached,
            meals,
            has_reached_exit,
            barred: waiting.into_iter().map(|(_, entry)| entry).collect(),
        })
    }
}
