//! Proofs that no snake can fill a room.
//!
//! A snake that fills the room is a path through all its cells. Each proof here
//! shows that there is no such path, from any start.

use std::fmt;

use super::budget::Budget;
use super::model::{Graph, Node, NodeMap};
use crate::{Direction, Position};

/// Why no snake can fill the room. It displays as a sentence without a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Coloured like a chessboard, the room has too many cells of one colour.
    Colours {
        /// The cells of the commoner colour.
        more: usize,
        /// The cells of the other.
        fewer: usize,
    },
    /// More than two parts of the room have only one way in.
    DeadEnds {
        /// How many do.
        count: usize,
        /// A cell in one of them.
        example: Position,
    },
}

impl Obstacle {
    /// A cell to show the level's author, if the fault has a place.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Colours { .. } => None,
            Self::DeadEnds { example, .. } => Some(*example),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Colours { more, fewer } => write!(
                formatter,
                "coloured like a chessboard, the room has {more} cells of one colour and {fewer} \
                 of the other, but a snake covers the two by turns"
            ),
            Self::DeadEnds { count, .. } => write!(
                formatter,
                "{count} parts of the room have only one way in, and each needs one of the \
                 snake's two ends"
            ),
        }
    }
}

/// An obstacle to filling `graph`, if one of the known kinds is there.
pub(super) fn find(graph: &Graph, budget: &mut Budget) -> Option<Obstacle> {
    let dead_ends = dead_ends(graph, budget)?;
    if let [example, _, _, ..] = dead_ends[..] {
        return Some(Obstacle::DeadEnds {
            count: dead_ends.len(),
            example: graph.position(example),
        });
    }
    let [light, dark] = graph.colours()?;
    let (more, fewer) = (light.max(dark), light.min(dark));
    (more > fewer + 1).then_some(Obstacle::Colours { more, fewer })
}

/// A cell of the depth-first search that is not finished yet.
struct Frame {
    node: Node,
    /// The earliest number that a step from this cell's subtree reaches.
    low: u32,
    directions_tried: u8,
    /// Whether some part of the subtree has been found to hang by one cell.
    has_cut: bool,
}

/// A cell from each innermost part of the room that hangs on the rest by a
/// single cell: the leaves of the tree of biconnected components.
///
/// A path passes that cell once, so it has an end in each such part.
fn dead_ends(graph: &Graph, budget: &mut Budget) -> Option<Vec<Node>> {
    let root = graph.nodes().next()?;
    let mut numbers: NodeMap<u32> = graph.map(0);
    let mut count = 0;
    let mut enter = |node, numbers: &mut NodeMap<u32>| {
        count += 1;
        numbers[node] = count;
        Frame {
            node,
            low: count,
            directions_tried: 0,
            has_cut: false,
        }
    };
    let mut stack = vec![enter(root, &mut numbers)];
    let mut leaves = Vec::new();
    // The component at the root is a leaf too, if one cell bears all that hangs on it.
    let mut cuts: Vec<Node> = Vec::new();
    let mut root_components = 0;

    while let Some(frame) = stack.last_mut() {
        budget.tick()?;
        if let Some(&direction) = Direction::ALL.get(usize::from(frame.directions_tried)) {
            frame.directions_tried += 1;
            match graph.step(frame.node, direction) {
                Some(next) if numbers[next] == 0 => stack.push(enter(next, &mut numbers)),
                Some(next) => frame.low = frame.low.min(numbers[next]),
                None => {}
            }
            continue;
        }
        let child = stack.pop()?;
        let Some(parent) = stack.last_mut() else {
            break;
        };
        parent.low = parent.low.min(child.low);
        parent.has_cut |= child.has_cut;
        if child.low < numbers[parent.node] {
            continue;
        }
        if !child.has_cut {
            leaves.push(child.node);
        }
        if parent.node == root {
            root_components += 1;
        } else {
            parent.has_cut = true;
            // Cuts inside the part that hangs here are not on the root's component.
            while cuts
                .last()
                .is_some_and(|&cut| numbers[cut] >= numbers[child.node])
            {
                cuts.pop();
            }
            if cuts.last() != Some(&parent.node) {
                cuts.push(parent.node);
            }
        }
    }
    if root_components == 1 && cuts.len() == 1 {
        leaves.push(root);
    }
    Some(leaves)
}
