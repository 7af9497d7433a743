//! Takes more cells into the loops, by augmenting paths as in matching.
//!
//! Along a path that adds and removes a link by turns, only the two ends gain a link. If loops can
//! cover the whole room, and its cells can be coloured like a chessboard, such paths always find a
//! way.

use super::links::{Link, Links};
use crate::Direction;
use crate::board::Rng;
use crate::search::autopilot::model::{Graph, Node, NodeMap};
use crate::search::budget::{Budget, Cancelled, Found};

/// Finds augmenting paths, within a limit on the cells searched.
pub struct Augmenter {
    /// For each cell reached: the link added, then the link removed, to get there.
    trail: NodeMap<Option<[Direction; 2]>>,
    reached: Vec<Node>,
    pub rng: Rng,
    /// The cells that one search may reach.
    pub reach: usize,
    /// The cells that all searches together may still reach.
    pub cells_left: usize,
}

impl Augmenter {
    /// How many more cells a search tries for its anchor once it has found an unlinked cell. A path
    /// to that cell is second best, because another path must then go on from there.
    const PATIENCE: usize = 64;

    pub fn new(graph: &Graph, cells_left: usize) -> Self {
        Self {
            trail: graph.map(None),
            reached: Vec::new(),
            rng: Rng::new(0),
            reach: usize::MAX,
            cells_left,
        }
    }

    /// The four directions from a random one on, so that retries differ.
    pub fn directions(&mut self) -> [Direction; 4] {
        let mut directions = Direction::ALL;
        directions.rotate_left(self.rng.below(4));
        directions
    }

    /// Tries to bring each cell without links into a loop.
    pub fn absorb_all(&mut self, links: &mut Links, budget: &mut Budget) -> Result<(), Cancelled> {
        for node in links.graph.nodes() {
            budget.spend(1)?;
            if is_unlinked(links, node) {
                self.close(links, [node, node], Vec::new(), budget)?;
            }
        }
        Ok(())
    }

    /// Gives `loose` and `anchor` one more link each, and takes in unlinked cells on the way if
    /// need be. On failure it undoes its own work and `changes`.
    pub fn close(
        &mut self,
        links: &mut Links,
        [mut loose, anchor]: [Node; 2],
        mut changes: Vec<Link>,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        while let Some(last) = self.search(links, [loose, anchor], budget)?
            && let Some(end) = self.apply(links, loose, last, &mut changes)
        {
            if end == anchor {
                return Ok(());
            }
            loose = end;
        }
        links.toggle_all(&changes);
        Ok(())
    }

    /// Applies the path that the last search found, from `start` to the link `(node, last)`.
    /// Returns the cell at its other end.
    fn apply(
        &self,
        links: &mut Links,
        start: Node,
        (mut node, last): Link,
        changes: &mut Vec<Link>,
    ) -> Option<Node> {
        let graph = links.graph;
        let end = graph.step(node, last)?;
        // Where an odd side wraps, a path can use a link twice, and is then refused.
        let mut change = |links: &mut Links, link, expected| {
            if links.has(link) != expected {
                return None;
            }
            links.toggle(link);
            changes.push(link);
            Some(())
        };
        change(links, (node, last), false)?;
        while node != start {
            let [added, removed] = self.trail[node]?;
            let middle = graph.step(node, removed.opposite())?;
            node = graph.step(middle, added.opposite())?;
            change(links, (middle, removed), true)?;
            change(links, (node, added), false)?;
        }
        Some(end)
    }

    /// Searches breadth first, and returns the last link of the path found.
    fn search(
        &mut self,
        links: &Links,
        [start, anchor]: [Node; 2],
        budget: &mut Budget,
    ) -> Found<Link> {
        for node in self.reached.drain(..) {
            self.trail[node] = None;
        }
        self.reached.push(start);
        let directions = self.directions();
        let mut to_unlinked = None;
        let mut limit = self.reach;
        let mut searched = 0;
        while searched < limit
            && let Some(&node) = self.reached.get(searched)
        {
            budget.spend(1)?;
            if self.cells_left == 0 {
                return Ok(None);
            }
            self.cells_left -= 1;
            searched += 1;
            let is_missing = |&way: &Direction| !links.has((node, way));
            for added in directions.into_iter().filter(is_missing) {
                let Some(middle) = links.graph.step(node, added) else {
                    continue;
                };
                if middle == anchor {
                    return Ok(Some((node, added)));
                }
                if to_unlinked.is_none() && is_unlinked(links, middle) {
                    to_unlinked = Some((node, added));
                    limit = searched + Self::PATIENCE;
                }
                for removed in directions {
                    if links.is_removable((middle, removed))
                        && let Some(next) = links.graph.step(middle, removed)
                        && next != start
                        && self.trail[next].is_none()
                    {
                        self.trail[next] = Some([added, removed]);
                        self.reached.push(next);
                    }
                }
            }
        }
        Ok(to_unlinked)
    }
}

/// Whether `node` is in no loop but could be in one, which a leaf cannot.
fn is_unlinked(links: &Links, node: Node) -> bool {
    links.degree(node) == 0 && links.graph.neighbours(node).count() >= 2
}
