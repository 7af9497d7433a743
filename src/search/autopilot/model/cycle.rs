//! A closed walk that visits no cell twice.

use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};

/// A directed cycle of the graph. It is *Hamiltonian* if it visits the whole room.
///
/// Every constructor checks its input, so a `Cycle` is valid whichever planner built it.
#[derive(Clone, Debug)]
pub struct Cycle {
    order: Vec<Node>,
    /// One more than each cell's index in `order`; zero off the cycle.
    rank: NodeMap<u32>,
}

impl Cycle {
    /// The cycle through `order`, if each cell touches the next, the last touches the first, and
    /// none comes twice.
    pub fn through(graph: &Graph, order: Vec<Node>) -> Option<Self> {
        let mut rank = graph.map(0);
        let mut previous = *order.last()?;
        for (&node, number) in order.iter().zip(1..) {
            if rank[node] != 0 || !graph.touches(previous, node) {
                return None;
            }
            rank[node] = number;
            previous = node;
        }
        (order.len() > 2).then_some(Self { order, rank })
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn is_hamiltonian(&self, graph: &Graph) -> bool {
        self.len() == graph.room()
    }

    /// Whether a snake on this cycle can eat any food: the cycle is Hamiltonian, or it leaves out
    /// one spare cell that can be swapped in.
    pub fn is_complete(&self, graph: &Graph) -> bool {
        self.is_hamiltonian(graph) || self.partner_of_spare(graph).is_some()
    }

    pub fn contains(&self, node: Node) -> bool {
        self.rank[node] != 0
    }

    /// The cell after `node`, which must be on the cycle.
    pub fn next(&self, node: Node) -> Node {
        let after = self.order.get(self.rank[node] as usize);
        *after.unwrap_or(&self.order[0])
    }

    /// The number of steps from one cell of the cycle forward to another.
    pub fn distance(&self, from: Node, to: Node) -> usize {
        (self.len() + self.rank[to] as usize - self.rank[from] as usize) % self.len()
    }

    /// One lap: it begins after `node` and ends on it.
    pub fn lap(&self, node: Node) -> impl DoubleEndedIterator<Item = Node> + Clone {
        let (until, after) = self.order.split_at(self.rank[node] as usize);
        after.iter().chain(until).copied()
    }

    /// A cell of the cycle that can swap places with `spare`, which is off it: the cells before and
    /// after it both touch `spare`.
    pub fn swap_partner(&self, graph: &Graph, spare: Node) -> Option<Node> {
        let before = graph.neighbours(spare).filter(|&node| self.contains(node));
        let mut between = before.map(|node| self.next(node));
        between.find(|&node| graph.touches(self.next(node), spare))
    }

    /// The cycle with `spare` in place of its [`swap_partner`](Self::swap_partner).
    pub fn swap_in(&self, graph: &Graph, spare: Node) -> Option<Self> {
        let swap_partner = self.swap_partner(graph, spare)?;
        let swapped = |node| if node == swap_partner { spare } else { node };
        Self::through(graph, self.lap(swap_partner).map(swapped).collect())
    }

    /// The swap partner of the cell that the cycle leaves out, if it leaves out just one.
    pub fn partner_of_spare(&self, graph: &Graph) -> Option<Node> {
        if self.len() + 1 != graph.room() {
            return None;
        }
        self.swap_partner(graph, graph.nodes().find(|&node| !self.contains(node))?)
    }
}
