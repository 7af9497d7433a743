//! Why the pilot cannot lose.
//!
//! **The invariant: whenever the snake has eaten, its body lies along a cycle as one unbroken
//! stretch.**
//!
//! The rest of the cycle is then free, and leads from the head to the tail. On a Hamiltonian cycle
//! the snake can therefore always go on: the cell ahead is free until no cell is, which is the win.
//! And it meets every food within a lap.
//!
//! Planners are not trusted. They propose a [`Plan`], and the pilot can play_out only the
//! [`SafeRoute`] that [`approve`] makes of it. A plan stops at its first food, and food appears
//! only when food is eaten, so nothing can surprise it on the way, and the check is exact.

use super::model::{Body, Cycle, Scene};
use super::sight::Sight;
use crate::Cell;
use crate::search::graph::Graph;
use crate::search::node::Node;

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
    /// On the cycle that it is on now.
    SameCycle,
    /// On this cycle.
    NewCycle(Cycle),
    /// On no cycle: the game is all but won, or no cycle is within reach.
    Unprotected,
}

/// A route that is known to be survived.
#[derive(Debug, Default)]
pub struct SafeRoute(std::vec::IntoIter<Node>);

impl Iterator for SafeRoute {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        self.0.next()
    }
}

/// Checks `plan`, and if it is sound makes `cycle` the one that it ends on.
pub fn approve(scene: &Scene, plan: Plan, cycle: &mut Option<Cycle>) -> Option<SafeRoute> {
    let body = simulate(scene, &plan.route)?;
    match plan.ending {
        Ending::SameCycle if holds(cycle.as_ref()?, &body) => {}
        Ending::NewCycle(new) if holds(&new, &body) => *cycle = Some(new),
        Ending::Unprotected => *cycle = None,
        Ending::SameCycle | Ending::NewCycle(_) => return None,
    }
    Some(SafeRoute(plan.route.into_iter()))
}

/// The way along `cycle` to a food within `reach` steps, for a body that it holds.
///
/// Free cells ahead on the cycle keep the invariant whatever the tail does, so this needs no
/// simulation, and its cost does not grow with the board.
pub fn cruise(graph: &Graph, sight: &Sight, cycle: &Cycle, reach: usize) -> Option<SafeRoute> {
    let head = Some(graph.node(sight.head())).filter(|&head| cycle.contains(head))?;
    let cell = |node| sight.board().get(graph.position(node));
    let empty = cycle
        .lap(head)
        .take(reach)
        .take_while(|&node| cell(node) == Some(Cell::Empty));
    let route: Vec<Node> = cycle.lap(head).take(empty.count() + 1).collect();
    (cell(*route.last()?) == Some(Cell::Food)).then(|| SafeRoute(route.into_iter()))
}

/// The invariant: `body` lies along `cycle` as one stretch, head foremost.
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
    for &node in route {
        if !scene.graph.touches(body.head(), node) || !body.can_enter(node) {
            return None;
        }
        if scene.has_food(node) {
            body.feed();
        }
        body.advance(node);
    }
    Some(body)
}
