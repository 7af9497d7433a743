//! One-way streets, and why a body that keeps their rule lies on a Hamiltonian cycle.
//!
//! ```text
//! → → → ↓      Even rows run right and odd rows left; even columns run up and
//! ↑ ↓ ← ←      odd columns down. So two steps leave each cell: one goes round its
//! ↑ → → ↓      2x2 *square*, and the other crosses into the next square.
//! ↑ ← ← ←
//! ```
//!
//! Walking round any spanning tree of the squares is a Hamiltonian cycle. A step that crosses puts
//! an edge into that tree, and a step that goes round keeps one out. The gaps between squares form
//! a second grid of 2x2 blocks, in which the whole border is one block. **The rule: re-enter a
//! block only across the side by which you last left it.** For squares that keeps the tree free of
//! loops, and for gaps it keeps the tree in one piece.

use crate::search::autopilot::fill::value::Geometry;
use crate::search::autopilot::fill::value::transitions::{
    Block, NO_BLOCK, Transition, Transitions,
};
use crate::search::autopilot::model::{Graph, Node, NodeMap};
use crate::{Edges, Position};

/// The step that goes round the cell's square, and so enters another gap.
pub const ROUND: usize = 0;
/// The step that crosses into another square.
pub const CROSS: usize = 1;

/// The gap made of all cells on the edge.
pub const BORDER: Block = 1;

/// Whether `graph` can be laid out in streets.
pub fn suits(graph: &Graph) -> bool {
    // On a board two cells wide every gap is the border, so the rule would allow anything.
    let suits = |side: usize| side.is_multiple_of(2) && side > 2;
    graph.is_open() && graph.edges() == Edges::Solid && suits(graph.rows()) && suits(graph.cols())
}

/// The streets of a board that [`suits`] them.
#[derive(Debug)]
pub struct StreetMap {
    /// Where each kind of step leads.
    pub successors: NodeMap<[Node; 2]>,
    /// For each kind of step, the cell whose step of that kind leads here.
    pub predecessors: NodeMap<[Node; 2]>,
    /// For each kind of step, the block that it enters when it leads here.
    blocks: NodeMap<[Block; 2]>,
    pub block_count: usize,
}

impl StreetMap {
    pub fn new(graph: &Graph) -> Self {
        let mut successors = Geometry::new(graph).streets;
        let mut predecessors = graph.map([graph.nowhere(); 2]);
        let mut blocks = graph.map([NO_BLOCK; 2]);
        let rows = graph.rows();
        let cols = graph.cols();
        let squares = graph.area() / 4;
        let number = |row: usize, col: usize| 2 + row / 2 * (cols / 2) + col / 2;
        for node in graph.nodes() {
            let Position { row, col } = graph.position(node);
            if (row + col) % 2 == 1 {
                successors[node].reverse();
            }
            for kind in [ROUND, CROSS] {
                predecessors[successors[node][kind]][kind] = node;
            }
            let on_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            blocks[node][CROSS] = number(row, col) as Block;
            blocks[node][ROUND] = if on_edge {
                BORDER
            } else {
                (squares + number(row + 1, col + 1)) as Block
            };
        }
        predecessors[graph.nowhere()] = [graph.nowhere(); 2];
        Self {
            successors,
            predecessors,
            blocks,
            block_count: 2 + 2 * squares,
        }
    }

    pub fn transitions(&self, graph: &Graph) -> Transitions<2> {
        let transition = |from: Node, kind: usize| {
            let to = self.successors[from][kind];
            let block = self.blocks[to][kind];
            let stays_in_block = block == self.blocks[from][kind];
            Transition {
                to,
                block: if stays_in_block { NO_BLOCK } else { block },
                left_by: self.predecessors[to][1 - kind],
            }
        };
        let mut from = graph.map([transition(graph.nowhere(), ROUND); 2]);
        for node in graph.nodes() {
            from[node] = [transition(node, ROUND), transition(node, CROSS)];
        }
        Transitions {
            from,
            blocks: Some(self.blocks.clone()),
            block_count: self.block_count,
        }
    }

    /// Whether there is no square for `node` to cross into.
    pub fn faces_edge(&self, node: Node) -> bool {
        self.blocks[self.successors[node][CROSS]][CROSS] == NO_BLOCK
    }

    /// The blocks that a step leads from and to: squares if it crosses, else gaps.
    pub fn joined_by(&self, node: Node, kind: usize) -> [usize; 2] {
        [node, self.successors[node][kind]].map(|cell| self.blocks[cell][kind] as usize)
    }

    pub fn is_on_border(&self, node: Node) -> bool {
        self.blocks[node][ROUND] == BORDER
    }

    /// How many cells of `body`, from the head back, keep the rule.
    pub fn valid_len(&self, transitions: &Transitions<2>, body: &[Node]) -> usize {
        let mut valid = body.len();
        let mut newest: Vec<Option<usize>> = vec![None; self.block_count];
        for (behind, &cell) in body.iter().enumerate().rev() {
            if let Some(&from) = body.get(behind + 1) {
                let mut steps = transitions.from[from].iter();
                let violation = match steps.find(|transition| transition.to == cell) {
                    Some(transition) => newest[transition.block as usize]
                        .filter(|&left| body[left] != transition.left_by),
                    None => Some(behind + 1),
                };
                valid = valid.min(violation.unwrap_or(valid));
            }
            for block in self.blocks[cell] {
                newest[block as usize] = Some(behind);
            }
        }
        valid
    }
}
