//! A best-first search over the routes that a snake survives.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Body, Node, NodeMap, Scene};
use crate::search::budget::{Budget, Found};

/// How often a search for short routes may enter a cell from each side. More than one lets it find
/// routes that arrive later, or with the body lying another way.
const ARRIVALS: u8 = 2;

/// The order in which routes are tried.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    /// Depth first, and into the tightest cell first, which packs the snake and so gives the tail
    /// time to move on. Given the work, it is the only order that tries every route.
    DepthFirst,
    /// Breadth first.
    BreadthFirst,
    /// A*, given the distance from each cell to a goal.
    Towards(&'a NodeMap<u32>),
}

/// The order of a search, and the work after which it gives up.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    order: Order<'a>,
    work: usize,
}

impl<'a> Search<'a> {
    pub const fn new(order: Order<'a>, work: usize) -> Self {
        Self { order, work }
    }
}

/// The last cell of a route, and the index of the route that it extends.
#[derive(Clone, Copy)]
struct RouteEnd {
    node: Node,
    parent: usize,
}

/// Shows `visit` the routes that `body` survives, each with the body that it leaves, until `visit`
/// gives an answer or the search has used up its work. `visit` must leave the body as it found it.
///
/// A route enters no cell twice and ends at its first food. The empty route is the first.
pub fn explore<T>(
    scene: &Scene,
    body: Body,
    search: Search,
    budget: &mut Budget,
    mut visit: impl FnMut(&[Node], &mut Body, &mut Budget) -> Found<T>,
) -> Found<T> {
    let graph = scene.graph;
    let mut cursor = MovingBody {
        scene,
        ends: vec![RouteEnd {
            node: body.head(),
            parent: 0,
        }],
        body,
        at: 0,
        route: Vec::new(),
        on_route: graph.map(false),
        vacated: Vec::new(),
    };
    let mut arrivals = graph.map([0_u8; 4]);
    let mut queue = BinaryHeap::from([(Reverse((0, 0)), 0)]);
    let until = budget.work() + search.work as u64;
    while budget.work() < until
        && let Some((_, index)) = queue.pop()
    {
        budget.spend(cursor.move_to(index))?;
        if let Some(answer) = visit(&cursor.route, &mut cursor.body, budget)? {
            return Ok(Some(answer));
        }
        let body = &cursor.body;
        let steps = cursor.route.len() + 1;
        if index > 0 && scene.has_food(body.head()) {
            continue;
        }
        for (direction, node) in graph.steps(body.head()) {
            let arrivals = &mut arrivals[node][direction as usize];
            if !body.can_enter(node) || cursor.on_route[node] || *arrivals == ARRIVALS {
                continue;
            }
            if !matches!(search.order, Order::DepthFirst) && !scene.has_food(node) {
                *arrivals += 1;
            }
            let rank = match search.order {
                Order::DepthFirst => {
                    let ways_on = graph.neighbours(node).filter(|&next| body.can_enter(next));
                    (usize::MAX - steps, ways_on.count())
                }
                Order::BreadthFirst => (steps, 0),
                Order::Towards(distances) => {
                    let left = distances[node] as usize;
                    (steps.saturating_add(left), left)
                }
            };
            queue.push((Reverse(rank), cursor.ends.len()));
            cursor.ends.push(RouteEnd {
                node,
                parent: index,
            });
        }
    }
    Ok(None)
}

/// One body that is moved about the tree of routes, so that no route needs a copy of its own.
struct MovingBody<'a> {
    scene: &'a Scene<'a>,
    body: Body,
    /// The tree of routes.
    ends: Vec<RouteEnd>,
    /// The index of the route that the body has taken.
    at: usize,
    route: Vec<Node>,
    on_route: NodeMap<bool>,
    /// The cell that the tail gave up at each step of the route.
    vacated: Vec<Option<Node>>,
}

impl MovingBody<'_> {
    /// Goes back to where the two routes part, and on to the end of `target`. Returns the work.
    fn move_to(&mut self, target: usize) -> usize {
        let mut ancestor = target;
        let mut onward = Vec::new();
        // A route has a greater index than any that it extends.
        while self.at != ancestor {
            if self.at < ancestor {
                onward.push(self.ends[ancestor].node);
                ancestor = self.ends[ancestor].parent;
                continue;
            }
            let RouteEnd { node, parent } = self.ends[self.at];
            self.body.retreat(self.vacated.pop().flatten());
            if self.scene.has_food(node) {
                self.body.unfeed();
            }
            self.route.pop();
            self.on_route[node] = false;
            self.at = parent;
        }
        for &node in onward.iter().rev() {
            self.body.feed(usize::from(self.scene.has_food(node)));
            self.vacated.push(self.body.advance(node));
            self.route.push(node);
            self.on_route[node] = true;
        }
        self.at = target;
        4 * onward.len()
    }
}
