//! A board in the making.

use std::ops::RangeInclusive;

use super::request::Spec;
use crate::board::Rng;
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::{Board, Cell};

/// A board, and its graph, which loses a cell with each wall that is put down.
pub(super) struct Sketch {
    pub board: Board,
    pub graph: Graph,
}

impl Sketch {
    /// An empty board of the size in `spec`.
    pub fn new(spec: &Spec) -> Self {
        Self {
            board: Board::empty(spec.rows, spec.cols),
            graph: Graph::open(spec.rows, spec.cols, spec.rules.edges),
        }
    }

    /// Every cell of the board, walls included, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.graph.area()).map(Node::new)
    }

    /// Puts `content` on an empty cell.
    pub fn put(&mut self, cell: Node, content: Cell) {
        self.board.put(self.graph.position(cell), content);
        if content == Cell::Wall {
            self.graph.remove(cell);
        }
    }
}

/// Removes and returns any one of `items`, each with the same chance.
pub(super) fn take_random<T>(items: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    Some(items.swap_remove(rng.below(items.len())))
}

/// Any number in `range`, each with the same chance.
pub(super) fn any_in(range: &RangeInclusive<usize>, rng: &mut Rng) -> usize {
    range.start() + rng.below(range.end() - range.start() + 1)
}
