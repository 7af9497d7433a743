//! The spanning tree of squares that a body has begun by keeping the rule of the streets.

use super::map::{CROSS, ROUND, StreetMap};
use crate::search::autopilot::model::{Cycle, Graph, Node, NodeMap, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::union_find::UnionFind;

/// Which kind of step leaves each cell, as far as that is settled.
///
/// Crossing joins two squares, and going round joins two gaps. A step that would close a loop of
/// squares or of gaps is not allowed. On a plane, one of a cell's two steps is always allowed, so
/// any choices can be carried on to a Hamiltonian cycle.
pub struct SpanningTree<'a> {
    map: &'a StreetMap,
    kinds: NodeMap<Option<u8>>,
    blocks: UnionFind,
}

impl<'a> SpanningTree<'a> {
    /// The choices that `body`, given head first, has made. It must keep the rule.
    pub fn under(map: &'a StreetMap, graph: &Graph, body: &[Node]) -> Self {
        let mut tree = Self {
            map,
            kinds: graph.map(None),
            blocks: UnionFind::new(map.block_count),
        };
        for pair in body.windows(2) {
            let crosses = map.successors[pair[1]][CROSS] == pair[0];
            tree.take(pair[1], if crosses { CROSS } else { ROUND });
        }
        tree
    }

    /// Settles all other steps, which gives a Hamiltonian cycle.
    pub fn complete(mut self, graph: &Graph) -> Option<Cycle> {
        let order =
            std::iter::successors(Some(Node::new(0)), |&node| Some(self.leave(node, CROSS)));
        Cycle::through(graph, order.take(graph.room()).collect())
    }

    /// A route that heads for food wherever it has the choice. It is seldom the best, but unlike a
    /// search it cannot fail.
    pub fn walk_to_food(mut self, scene: &Scene) -> Vec<Node> {
        let map = self.map;
        let steps = paths::steps_to(scene.graph, &scene.foods, |node| {
            let predecessors = [ROUND, CROSS].map(|kind| {
                let from = map.predecessors[node][kind];
                (from != scene.graph.nowhere() && self.allows(from, kind)).then_some(from)
            });
            predecessors.into_iter().flatten()
        });
        let onward = |&node: &Node| {
            let [round, cross] = map.successors[node].map(|next| steps[next]);
            Some(self.leave(node, if cross < round { CROSS } else { ROUND }))
        };
        let walk = std::iter::successors(Some(scene.body.head()), onward);
        scene.until_food(walk.skip(1).take(scene.graph.room()))
    }

    /// Leaves `node` by the `wanted` step if it may, and else by the other.
    fn leave(&mut self, node: Node, wanted: usize) -> Node {
        let kind = if self.allows(node, wanted) {
            wanted
        } else {
            1 - wanted
        };
        self.take(node, kind);
        self.map.successors[node][kind]
    }

    fn allows(&mut self, node: Node, kind: usize) -> bool {
        if let Some(settled) = self.kinds[node] {
            return usize::from(settled) == kind;
        }
        if self.map.faces_edge(node) {
            return kind == ROUND;
        }
        let [here, there] = self.map.joined_by(node, kind);
        self.blocks.find(here) != self.blocks.find(there)
    }

    fn take(&mut self, node: Node, kind: usize) {
        let [here, there] = self.map.joined_by(node, kind);
        self.blocks.join(here, there);
        // Two cells face each other across a side, and both cross or neither does.
        let facing = self.map.predecessors[self.map.successors[node][ROUND]][CROSS];
        self.kinds[node] = Some(kind as u8);
        self.kinds[facing] = Some(kind as u8);
    }
}
