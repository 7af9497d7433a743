//! A snake that the planners can move without touching the game.
//!
//! The engine can only answer for the next move, and a copy of the game would give away where food
//! lands. So this type repeats how a snake moves, and a test holds it against the engine.

use std::collections::VecDeque;

use crate::Tail;
use crate::search::autopilot::sight::Sight;
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// Where the snake lies, and how much it has still to grow.
#[derive(Clone, Debug)]
pub struct Body {
    cells: VecDeque<Node>,
    covered: NodeMap<bool>,
    growth: usize,
    tail_rule: Tail,
}

impl Body {
    pub fn of(sight: &Sight, graph: &Graph) -> Self {
        let cells = sight.snake().map(|position| graph.node(position));
        Self::new(graph, cells.collect(), sight.growth(), sight.rules().tail)
    }

    /// A snake on `cells`, which are given head first.
    pub fn new(graph: &Graph, cells: VecDeque<Node>, growth: usize, tail_rule: Tail) -> Self {
        let mut covered = graph.map(false);
        for &cell in &cells {
            covered[cell] = true;
        }
        Self {
            cells,
            covered,
            growth,
            tail_rule,
        }
    }

    /// The cells, head first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + Clone {
        self.cells.iter().copied()
    }

    pub fn head(&self) -> Node {
        self.cells[0]
    }

    pub fn tail(&self) -> Node {
        self.cells[self.len() - 1]
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The length that it reaches with no more food.
    pub fn grown_len(&self) -> usize {
        self.len().saturating_add(self.growth)
    }

    pub fn covers(&self, node: Node) -> bool {
        self.covered[node]
    }

    /// Whether the head survives a step to the neighbouring cell `node`.
    pub fn can_enter(&self, node: Node) -> bool {
        !self.covers(node)
            || (node == self.tail() && self.growth == 0 && self.tail_rule == Tail::Vacates)
    }

    pub fn tail_rule(&self) -> Tail {
        self.tail_rule
    }

    /// Each cell, head first, with the first step that finds it empty if the snake eats nothing
    /// until then. A tail that vacates allows one step less.
    pub fn openings(&self) -> impl Iterator<Item = (Node, usize)> {
        let last = self.grown_len().saturating_add(1);
        self.cells().zip((0..=last).rev())
    }

    /// Makes the snake longer by `cells`, from its next step on.
    pub fn feed(&mut self, cells: usize) {
        self.growth += cells;
    }

    /// Takes back one cell of [`feed`](Self::feed).
    pub fn unfeed(&mut self) {
        self.growth -= 1;
    }

    /// Moves the head to `node`, and returns the cell that the tail gave up.
    pub fn advance(&mut self, node: Node) -> Option<Node> {
        let vacated = if self.growth > 0 {
            self.growth -= 1;
            None
        } else {
            self.cells.pop_back()
        };
        if let Some(cell) = vacated {
            self.covered[cell] = false;
        }
        self.cells.push_front(node);
        self.covered[node] = true;
        vacated
    }

    /// Whether the snake survives `path`, a chain of neighbouring cells, if it eats nothing. The
    /// body moves along the path to find out, and is then put back.
    pub fn survives(&mut self, mut path: impl Iterator<Item = Node>) -> bool {
        let mut vacated = Vec::new();
        let survives = path.all(|node| {
            let can_enter = self.can_enter(node);
            if can_enter {
                vacated.push(self.advance(node));
            }
            can_enter
        });
        while let Some(cell) = vacated.pop() {
            self.retreat(cell);
        }
        survives
    }

    /// Takes back the [`advance`](Self::advance) that returned `vacated`.
    pub fn retreat(&mut self, vacated: Option<Node>) {
        if let Some(head) = self.cells.pop_front() {
            self.covered[head] = false;
        }
        match vacated {
            Some(cell) => {
                self.cells.push_back(cell);
                self.covered[cell] = true;
            }
            None => self.growth += 1,
        }
    }
}
