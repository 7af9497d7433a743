//! Cells as small numbers, and tables indexed by them.

use std::ops::{Index, IndexMut};

/// A cell, numbered in reading order.
///
/// A quarter of the size of a [`Position`](crate::Position), which matters in a cycle of sixteen
/// million cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    /// The cell with this number. The limits on a board keep it within 32 bits.
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A value for every cell of a board, and one more for the node that stands for nowhere.
#[derive(Clone, Debug)]
pub struct NodeMap<T>(Vec<T>);

impl<T: Clone> NodeMap<T> {
    pub fn new(cells: usize, value: T) -> Self {
        Self(vec![value; cells + 1])
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<Node> for NodeMap<T> {
    type Output = T;

    fn index(&self, node: Node) -> &T {
        &self.0[node.index()]
    }
}

impl<T> IndexMut<Node> for NodeMap<T> {
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node.index()]
    }
}
