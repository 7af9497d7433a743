//! Finds the articulation points of the graph, by Hopcroft and Tarjan's depth-first search.
//!
//! An articulation point is a cell that every way between two parts of the room must cross. Here it
//! is called a *door*, and the part behind it a *pocket*.

use std::ops::Range;

use super::budget::{Budget, Cancelled};
use super::graph::Graph;
use super::node::Node;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Tail;

/// Going along rows first keeps the search in the cache on a large board.
const DIRECTIONS: [Direction; 4] = [Left, Right, Up, Down];

/// A part of the room that a single cell separates from the root of the search.
#[derive(Debug)]
pub struct Pocket {
    pub door: Node,
    /// Its cells and those of the pockets inside it, as indices into [`Pockets::order`].
    pub cells: Range<u32>,
    /// Whether those cells and the door hold a cycle.
    has_cycle: bool,
}

impl Pocket {
    /// No snake longer than this comes out again. To come back to the door it must have cleared it,
    /// so all of it must fit inside. Without a cycle it must also turn on the spot.
    pub fn longest_to_leave(&self, tail: Tail) -> usize {
        let room = if self.has_cycle { self.cells.len() } else { 1 };
        room + usize::from(tail == Tail::Vacates)
    }
}

/// All pockets, as seen from one root. The root is a door too, so every other cell is in one.
#[derive(Debug)]
pub struct Pockets {
    /// The cells in the order of their discovery, which keeps each pocket's together.
    pub order: Vec<Node>,
    /// Each pocket comes after those inside it.
    pub inner_first: Vec<Pocket>,
}

/// A cell on the path of the search.
struct Frame {
    node: Node,
    /// The lowest number among the cells that this one, or any found through it, touches.
    low: u32,
    directions_tried: u8,
}

impl Pockets {
    pub fn find(graph: &Graph, root: Node, budget: &mut Budget) -> Result<Self, Cancelled> {
        let frame = |node, low| Frame {
            node,
            low,
            directions_tried: 0,
        };
        let (mut order, mut inner_first) = (vec![root], Vec::new());
        // Cells are numbered from 1 in the order of their discovery.
        let mut numbers = graph.map(0);
        numbers[root] = 1;
        let mut latest_on_cycle = 0;
        let (mut here, mut path) = (frame(root, 1), Vec::<Frame>::new());
        loop {
            budget.spend(1)?;
            let number = numbers[here.node];
            if let Some(&direction) = DIRECTIONS.get(usize::from(here.directions_tried)) {
                here.directions_tried += 1;
                let Some(next) = graph.step(here.node, direction) else {
                    continue;
                };
                if numbers[next] == 0 {
                    order.push(next);
                    numbers[next] = order.len() as u32;
                    path.push(std::mem::replace(&mut here, frame(next, numbers[next])));
                } else if numbers[next] < number && path.last().is_some_and(|up| up.node != next) {
                    here.low = here.low.min(numbers[next]);
                    latest_on_cycle = latest_on_cycle.max(number);
                }
                continue;
            }
            let Some(parent) = path.pop() else {
                return Ok(Self { order, inner_first });
            };
            if here.low >= numbers[parent.node] {
                inner_first.push(Pocket {
                    door: parent.node,
                    cells: number - 1..order.len() as u32,
                    has_cycle: latest_on_cycle >= number,
                });
            }
            let low = parent.low.min(here.low);
            here = Frame { low, ..parent };
        }
    }
}
