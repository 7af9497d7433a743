//! Finds the articulation points of the graph, by Hopcroft and Tarjan's depth-first search.
//!
//! An articulation point is a cell that every way between two parts of the room must cross. Here it
//! is called a *door*, and the part behind it a *pocket*.

use std::ops::Range;

use super::budget::{Budget, Cancelled};
use super::graph::Graph;
use super::node::Node;
use crate::Direction::{self, Down, Left, Right, Up};

/// Going along rows first keeps the search in the cache on a large board.
const DIRECTIONS: [Direction; 4] = [Left, Right, Up, Down];

/// A part of the room that a single cell separates from the root of the search.
#[derive(Debug)]
pub struct Pocket {
    pub door: Node,
    /// Its cells and those of the pockets inside it, as indices into [`Pockets::order`].
    pub cells: Range<u32>,
    /// The cells of its largest biconnected component, with that component's door. No cycle in the
    /// pocket is longer, and 2 means that it has none.
    pub largest_component: u32,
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

impl Frame {
    fn new(node: Node, low: u32) -> Self {
        Self {
            node,
            low,
            directions_tried: 0,
        }
    }
}

impl Pockets {
    pub fn find(graph: &Graph, root: Node, budget: &mut Budget) -> Result<Self, Cancelled> {
        let mut order = vec![root];
        let mut inner_first = Vec::<Pocket>::new();
        // Cells are numbered from 1 in the order of their discovery.
        let mut numbers = graph.map(0);
        numbers[root] = 1;
        // The pockets so far that are inside no other, as indices into `inner_first`.
        let mut outermost = Vec::new();
        let mut here = Frame::new(root, 1);
        let mut path = Vec::new();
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
                    path.push(std::mem::replace(
                        &mut here,
                        Frame::new(next, numbers[next]),
                    ));
                } else {
                    here.low = here.low.min(numbers[next]);
                }
                continue;
            }
            let Some(parent) = path.pop() else {
                return Ok(Self { order, inner_first });
            };
            if here.low >= numbers[parent.node] {
                let cells = number - 1..order.len() as u32;
                let mut own_component = cells.len() + 1;
                let mut largest_inside = 0;
                let is_inside =
                    |&mut index: &mut usize| inner_first[index].cells.start > cells.start;
                while let Some(index) = outermost.pop_if(is_inside) {
                    own_component -= inner_first[index].cells.len();
                    largest_inside = inner_first[index].largest_component.max(largest_inside);
                }
                outermost.push(inner_first.len());
                inner_first.push(Pocket {
                    door: parent.node,
                    cells,
                    largest_component: largest_inside.max(own_component as u32),
                });
            }
            let low = parent.low.min(here.low);
            here = Frame { low, ..parent };
        }
    }
}
