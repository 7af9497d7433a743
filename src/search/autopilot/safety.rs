//! Why the pilot makes no fatal move.
//!
//! **The invariant: whenever the snake has eaten, it has a refuge: a cycle that is long enough to
//! hold it, and a safe way onto that cycle.**
//!
//! Once the body lies along the cycle as one unbroken stretch, the rest of the cycle is free and
//! leads from the head to the tail, so the snake can go on for ever. On a Hamiltonian cycle it also
//! meets every food within a lap, which wins.
//!
//! Planners are not trusted. They propose a [`Plan`], and the pilot can play only the [`SafeRoute`]
//! that [`approve`] makes of it. A plan stops at its first food, and food appears only when food is
//! eaten, so nothing can surprise it on the way, and the check is exact.
//!
//! The exceptions to the invariant are the plans that end [`Ending::Unprotected`]. Their moves are
//! checked like any other.

use super::model::{Body, Cycle, Graph, Node, Scene};
use super::sight::Sight;
use crate::Cell;

/// What a planner proposes.
#[derive(Debug)]
pub struct Plan {
    /// The cells that the head will enter, in order.
    pub route: Vec<Node>,
    pub ending: Ending,
}

impl Plan {
    pub fn new(route: Vec<Node>, ending: Ending) -> Self {
        Self { route, ending }
    }
}

/// Where a route leaves the snake.
#[derive(Debug)]
pub enum Ending {
    /// With the refuge that it has now. The route takes the first steps of its approach.
    SameRefuge,
    /// With this refuge.
    NewRefuge(Refuge),
    /// With no refuge: the route is part of a win that needs none, or no cycle is within reach.
    Unprotected,
}

/// A cycle that can hold the snake, and the way onto it.
#[derive(Clone, Debug)]
pub struct Refuge {
    /// The cells to enter until the whole body lies along the cycle. Empty if it does already.
    pub approach: Vec<Node>,
    pub cycle: Cycle,
}

impl From<Cycle> for Refuge {
    fn from(cycle: Cycle) -> Self {
        let approach = Vec::new();
        Self { approach, cycle }
    }
}

impl Refuge {
    /// The cells ahead of a snake at `head`: the approach, and then one lap.
    pub fn ahead(&self, head: Node) -> impl Iterator<Item = Node> {
        let arrival = self.approach.last().copied().unwrap_or(head);
        self.approach.iter().copied().chain(self.cycle.lap(arrival))
    }
}

/// A route that is known to be survived.
#[derive(Debug, Default)]
pub struct SafeRoute(std::vec::IntoIter<Node>);

impl SafeRoute {
    /// The moves that are left.
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl Iterator for SafeRoute {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        self.0.next()
    }
}

/// Checks `plan`, and if it is sound makes `refuge` the one that it ends with.
pub fn approve(scene: &Scene, plan: Plan, refuge: &mut Option<Refuge>) -> Option<SafeRoute> {
    let body = simulate(scene, &plan.route)?;
    match plan.ending {
        Ending::SameRefuge => {
            let Refuge { approach, cycle } = refuge.as_mut()?;
            let rest = approach.get(plan.route.len()..).unwrap_or_default();
            *approach = needed_approach(scene.graph, body, rest, cycle)?;
        }
        Ending::NewRefuge(Refuge { approach, cycle }) => {
            let approach = needed_approach(scene.graph, body, &approach, &cycle)?;
            *refuge = Some(Refuge { approach, cycle });
        }
        Ending::Unprotected => *refuge = None,
    }
    Some(SafeRoute(plan.route.into_iter()))
}

/// The approach that `body` still needs: an empty one if `cycle` holds it already, and otherwise
/// `approach`. `None` if that does not lead it safely onto the cycle.
fn needed_approach(
    graph: &Graph,
    mut body: Body,
    approach: &[Node],
    cycle: &Cycle,
) -> Option<Vec<Node>> {
    if holds(cycle, &body) {
        return Some(Vec::new());
    }
    let survives = approach
        .iter()
        .all(|&node| step(graph, &mut body, node, false));
    (survives && holds(cycle, &body)).then(|| approach.to_vec())
}

/// The way along `cycle` to a food within `reach` steps, for a body that it holds.
///
/// Free cells ahead on the cycle keep the invariant whatever the tail does, so this needs no
/// simulation, and its cost does not grow with the board.
pub fn to_near_food(
    graph: &Graph,
    sight: &Sight,
    cycle: &Cycle,
    reach: usize,
) -> Option<SafeRoute> {
    let head = graph.node(sight.head());
    if !cycle.contains(head) {
        return None;
    }
    let cell = |node| sight.board().get(graph.position(node));
    let empty = cycle.lap(head).take(reach);
    let empty = empty.take_while(|&node| cell(node) == Some(Cell::Empty));
    let route: Vec<Node> = cycle.lap(head).take(empty.count() + 1).collect();
    (cell(*route.last()?) == Some(Cell::Food)).then(|| SafeRoute(route.into_iter()))
}

/// Whether `body` lies along `cycle` as one stretch, head foremost.
pub fn holds(cycle: &Cycle, body: &Body) -> bool {
    let mut pairs = body.cells().zip(body.cells().skip(1));
    body.cells().all(|cell| cycle.contains(cell))
        && pairs.all(|(ahead, behind)| cycle.next(behind) == ahead)
}

/// The body after `route`, unless the route is empty, jumps, kills, or goes on after a food.
pub fn simulate(scene: &Scene, route: &[Node]) -> Option<Body> {
    let (_, on_the_way) = route.split_last()?;
    if on_the_way.iter().any(|&node| scene.has_food(node)) {
        return None;
    }
    let mut body = scene.body.clone();
    let enter = |&node: &Node| step(scene.graph, &mut body, node, scene.has_food(node));
    route.iter().all(enter).then_some(body)
}

/// Moves the head to `node`, unless that is a jump or kills.
fn step(graph: &Graph, body: &mut Body, node: Node, eats: bool) -> bool {
    let survives = graph.touches(body.head(), node) && body.can_enter(node);
    if survives {
        body.feed(usize::from(eats));
        body.advance(node);
    }
    survives
}
