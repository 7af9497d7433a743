//! The steps that a planner can take, as the flood needs to know them.

use crate::search::autopilot::model::{Graph, Node, NodeMap};

/// A group of cells that the snake must re-enter where it last left. Only the streets planner has
/// them; see its map.
pub type Block = u32;

/// The block of steps that enter none. No cell lies in it.
pub const NO_BLOCK: Block = 0;

/// One step out of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub to: Node,
    /// The block that this step enters.
    pub block: Block,
    /// The cell by which the snake must have left that block, if it was there.
    pub left_by: Node,
}

/// The `N` steps out of each cell. Missing ones lead to [`Graph::nowhere`].
#[derive(Debug)]
pub struct Transitions<const N: usize> {
    pub from: NodeMap<[Transition; N]>,
    /// The two blocks that each cell lies in, on a board that has blocks.
    pub blocks: Option<NodeMap<[Block; 2]>>,
    pub block_count: usize,
}

impl Transitions<4> {
    /// Every step of the graph, with no blocks.
    pub fn unrestricted(graph: &Graph) -> Self {
        let transition = |to| Transition {
            to,
            block: NO_BLOCK,
            left_by: graph.nowhere(),
        };
        let mut from = graph.map([transition(graph.nowhere()); 4]);
        for node in graph.nodes() {
            for (slot, to) in from[node].iter_mut().zip(graph.neighbours(node)) {
                *slot = transition(to);
            }
        }
        Self {
            from,
            blocks: None,
            block_count: 1,
        }
    }
}
