//! A cycle that can be rewired in place.

use std::ops::RangeInclusive;

use crate::search::autopilot::fill::value::Geometry;
use crate::search::autopilot::model::{Cycle, Graph, Node, NodeMap};

/// A cycle, listed from the head. Link `i` leads from place `i` to place `i + 1`.
#[derive(Clone)]
pub struct Tour {
    /// The head is both first and last, so the body is at the end.
    order: Vec<Node>,
    /// Each cell's place in `order`: `u32::MAX` for the head and off the cycle.
    places: NodeMap<u32>,
    /// What the last splice overwrote.
    before: Vec<Node>,
}

/// Cuts the loop at places `first..=last` out of a tour, opens it again after place `seam`, and
/// puts it back in link `target`.
#[derive(Clone, Copy)]
pub struct Splice {
    pub first: usize,
    pub last: usize,
    pub seam: usize,
    pub target: usize,
}

impl Splice {
    /// The places whose cells move.
    pub fn span(self) -> RangeInclusive<usize> {
        self.first.min(self.target + 1)..=self.last.max(self.target)
    }

    /// Where the cell at `place` ends up.
    pub fn new_place(self, place: usize) -> usize {
        let size = self.last + 1 - self.first;
        let goes_earlier = self.target < self.first;
        if (self.first..=self.last).contains(&place) {
            let start = if goes_earlier {
                self.target + 1
            } else {
                self.target + 1 - size
            };
            let wrap = if place > self.seam { 0 } else { size };
            start + place + wrap - self.seam - 1
        } else if !self.span().contains(&place) {
            place
        } else if goes_earlier {
            place + size
        } else {
            place - size
        }
    }
}

impl Tour {
    pub fn new(graph: &Graph, cycle: &Cycle, head: Node) -> Self {
        let order = std::iter::once(head).chain(cycle.lap(head)).collect();
        let mut tour = Self {
            order,
            places: graph.map(u32::MAX),
            before: Vec::new(),
        };
        tour.renumber(1..=cycle.len() - 1);
        tour
    }

    /// The number of cells, which is also the number of links.
    pub fn len(&self) -> usize {
        self.order.len() - 1
    }

    pub fn at(&self, place: usize) -> Node {
        self.order[place]
    }

    /// The place of `node`; past the end for the head and for cells off the tour.
    pub fn place(&self, node: Node) -> usize {
        self.places[node] as usize
    }

    /// The cells that the first `steps` steps enter.
    pub fn route(&self, steps: usize) -> &[Node] {
        &self.order[1..=steps]
    }

    pub fn cycle(&self, graph: &Graph) -> Option<Cycle> {
        Cycle::through(graph, self.route(self.len()).to_vec())
    }

    /// Looks to one side of the step `from` to `to`: left for 1 of `turns`, and right for 3. Gives
    /// the link that leaves the cell beside `to`, and the cell beside `from`. The link runs the
    /// other way alongside the step if it leads to that cell.
    pub fn beside(
        &self,
        geometry: &Geometry,
        [from, to]: [Node; 2],
        turns: usize,
    ) -> Option<(usize, Node)> {
        // The heading is found by a sum, since a branch on a random heading is hard to predict.
        let headings = geometry.near[from][0].iter().enumerate();
        let heading: usize = headings
            .map(|(heading, &next)| heading * usize::from(next == to))
            .sum();
        let side = (heading + turns) % 4;
        let start = geometry.near[to][0][side];
        let end = geometry.near[from][0][side];
        let link = if start == self.order[0] {
            0
        } else {
            self.place(start)
        };
        (link < self.len()).then_some((link, end))
    }

    pub fn apply(&mut self, splice: Splice) {
        let Splice { first, last, .. } = splice;
        self.before.clear();
        self.before.extend_from_slice(&self.order[splice.span()]);
        self.order[first..=last].rotate_left(splice.seam + 1 - first);
        if splice.target < first {
            self.order[splice.span()].rotate_right(last + 1 - first);
        } else {
            self.order[splice.span()].rotate_left(last + 1 - first);
        }
        self.renumber(splice.span());
    }

    /// Takes back `splice`, which must be the last one applied.
    pub fn undo(&mut self, splice: Splice) {
        self.order[splice.span()].copy_from_slice(&self.before);
        self.renumber(splice.span());
    }

    fn renumber(&mut self, places: RangeInclusive<usize>) {
        let first = *places.start() as u32;
        for (&node, place) in self.order[places].iter().zip(first..) {
            self.places[node] = place;
        }
    }
}
