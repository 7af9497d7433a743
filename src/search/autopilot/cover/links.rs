//! A set of loops under construction.

use crate::Direction;
use crate::search::autopilot::model::{Body, Cycle, Graph, Node, NodeMap};

/// An undirected edge of the graph, named from either end.
pub type Link = (Node, Direction);

/// Edges of the graph that form separate loops: between repairs, every cell has two links or none.
/// The links under the body are pinned, and never removed.
pub struct Links<'a> {
    pub graph: &'a Graph,
    linked: NodeMap<u8>,
    pinned: NodeMap<u8>,
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

impl<'a> Links<'a> {
    /// The one loop `cycle`, which holds `body`.
    pub fn along(graph: &'a Graph, cycle: &Cycle, body: &Body) -> Self {
        let mut links = Self {
            graph,
            linked: graph.map(0),
            pinned: graph.map(0),
        };
        for node in cycle.lap(body.head()) {
            let Some(direction) = graph.direction(node, cycle.next(node)) else {
                continue;
            };
            links.toggle((node, direction));
            if body.covers(node) && node != body.head() {
                links.toggle_pin((node, direction));
            }
        }
        links
    }

    pub fn has(&self, (node, direction): Link) -> bool {
        self.linked[node] & bit(direction) != 0
    }

    /// Whether the link is there and may be removed.
    pub fn is_removable(&self, (node, direction): Link) -> bool {
        self.linked[node] & !self.pinned[node] & bit(direction) != 0
    }

    pub fn degree(&self, node: Node) -> u32 {
        self.linked[node].count_ones()
    }

    /// Adds the link if it is missing, and removes it if not.
    pub fn toggle(&mut self, link: Link) {
        Self::flip(self.graph, &mut self.linked, link);
    }

    pub fn toggle_all(&mut self, links: &[Link]) {
        for &link in links {
            self.toggle(link);
        }
    }

    pub fn toggle_pin(&mut self, link: Link) {
        Self::flip(self.graph, &mut self.pinned, link);
    }

    fn flip(graph: &Graph, bits: &mut NodeMap<u8>, (node, direction): Link) {
        if let Some(other) = graph.step(node, direction) {
            bits[node] ^= bit(direction);
            bits[other] ^= bit(direction.opposite());
        }
    }

    /// The sides of the unit square whose top left cell is `corner`, as the horizontal pair and the
    /// vertical pair, each with `corner`'s side first.
    pub fn square(&self, corner: Node) -> Option<[[Link; 2]; 2]> {
        let right = self.graph.step(corner, Direction::Right)?;
        let below = self.graph.step(corner, Direction::Down)?;
        self.graph.step(right, Direction::Down)?;
        Some([
            [(corner, Direction::Right), (below, Direction::Right)],
            [(corner, Direction::Down), (right, Direction::Down)],
        ])
    }

    /// The cells of the loop through `start`, once round.
    pub fn walk(&self, start: Node) -> impl Iterator<Item = Node> {
        let mut came_by: Option<Direction> = None;
        std::iter::successors(Some(start), move |&node| {
            let onward =
                |&way: &Direction| self.has((node, way)) && came_by != Some(way.opposite());
            came_by = Direction::ALL.into_iter().find(onward);
            self.graph
                .step(node, came_by?)
                .filter(|&next| next != start)
        })
    }

    /// The loop that holds `body`, running the way that the body does.
    pub fn cycle(&self, body: &Body) -> Option<Cycle> {
        let mut order: Vec<Node> = self.walk(body.head()).collect();
        if order.get(1).copied() == body.cells().nth(1) {
            order.reverse();
        }
        Cycle::through(self.graph, order)
    }
}
