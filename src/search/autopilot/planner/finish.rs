//! The last foods, after which the snake needs no way on.

use crate::search::autopilot::model::{Body, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::budget::{Budget, Found};
use crate::search::node::Node;

/// The quickest way to a food that wins.
pub fn last_food(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    if scene.foods_to_win != 1 {
        return Ok(None);
    }
    let route = paths::dash(scene, |node| scene.has_food(node), budget)?;
    Ok(route.map(|route| Plan::new(route, Ending::Unprotected)))
}

/// With two cells left: a way to eat in one with the head beside the other, where the last food
/// must land. This is how a board with no Hamiltonian cycle is won.
pub fn last_two_cells(scene: &Scene) -> Found<Plan> {
    const LAPS: usize = 50;
    const MOST_ROUTES: usize = 1_000_000;

    let graph = scene.graph;
    if scene.body.len() + 2 != graph.room() {
        return Ok(None);
    }
    let wins = |route: &[Node], body: &Body| {
        let beside_last = graph.neighbours(body.head()).any(|node| !body.covers(node));
        let wins = scene.has_food(body.head()) && beside_last;
        Ok(wins.then(|| Plan::new(route.to_vec(), Ending::Unprotected)))
    };
    paths::explore(scene, MOST_ROUTES.min(LAPS * graph.room()), wins)
}
