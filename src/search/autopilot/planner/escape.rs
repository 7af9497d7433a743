//! Ways out for a snake that lies on no cycle, as a person may leave it.

use crate::search::autopilot::cover;
use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::budget::{Budget, Found};
use crate::search::node::Node;

/// The cells that one search may look at, over all its routes.
const WORK: usize = 20_000_000;
/// The routes that one search may try.
const MOST_ROUTES: usize = 50_000;
/// The cycles that one search may build.
const MOST_CYCLES: usize = 200;

/// A route after which the body lies on a cycle of `enough` cells, with room to move. One that ends
/// on food is preferred, so that hints make progress.
pub fn to_cycle(scene: &Scene, enough: usize, budget: &mut Budget) -> Found<Plan> {
    match search(scene, enough, |end| scene.has_food(end), budget)? {
        None => search(scene, enough, |_| true, budget),
        found => Ok(found),
    }
}

fn search(
    scene: &Scene,
    enough: usize,
    may_end_on: impl Fn(Node) -> bool,
    budget: &mut Budget,
) -> Found<Plan> {
    let graph = scene.graph;
    let mut builds_left = MOST_CYCLES;
    paths::explore(
        scene,
        (WORK / graph.room()).clamp(16, MOST_ROUTES),
        |route, body| {
            if builds_left == 0 || !may_end_on(body.head()) {
                return Ok(None);
            }
            let Some(smallest) = cover::smallest(graph, body, budget)? else {
                return Ok(None);
            };
            builds_left -= 1;
            let cycle = cover::enlarge(graph, body, smallest, cover::BRIEF, budget)?;
            let is_roomy = cycle.len() > body.grown_len() || cycle.is_hamiltonian(graph);
            let is_enough = is_roomy && cycle.len() >= enough;
            Ok(is_enough.then(|| Plan::new(route.to_vec(), Ending::NewCycle(cycle))))
        },
    )
}

/// With no cycle in reach: the longest route that outlasts the present body, in the hope of one
/// later, else the nearest food, else the longest route of all.
pub fn play_on(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    let outlasts = |route: &[Node]| route.len() > scene.body.grown_len();
    let mut longest = Vec::new();
    paths::explore(scene, MOST_ROUTES, |route, _: &Body| {
        if route.len() > longest.len() {
            longest = route.to_vec();
        }
        Ok(outlasts(route).then_some(()))
    })?;
    let to_food = paths::dash(scene, |node| scene.has_food(node), budget)?;
    let route = match to_food {
        Some(route) if !outlasts(&longest) || scene.body.len() == 1 => route,
        _ => longest,
    };
    Ok(Some(Plan::new(route, Ending::Unprotected)))
}
