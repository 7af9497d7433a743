//! Plans that end with no refuge: the last foods, after which the snake needs no way on, and the
//! moves of a snake that has no cycle within reach.

use crate::search::autopilot::explore::{Order::DepthFirst, explore};
use crate::search::autopilot::model::{Body, Node, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::budget::{Budget, Found};

/// The quickest way to a food that wins.
pub fn last_food(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    if scene.foods_to_win != 1 {
        return Ok(None);
    }
    let route = paths::to_nearest_food(scene, budget)?;
    Ok(route.map(|route| Plan::new(route, Ending::Unprotected)))
}

/// With two cells left: a way to eat in one with the head beside the other, where the last food
/// must land. This is how a board with no Hamiltonian cycle is won.
pub fn last_two_cells(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    const WORK_PER_CELL: usize = 200;
    const MOST_WORK: usize = 4_000_000;

    let graph = scene.graph;
    if scene.body.len() + 2 != graph.room() {
        return Ok(None);
    }
    let wins = |route: &[Node], body: &mut Body, _: &mut Budget| {
        let beside_last = graph.neighbours(body.head()).any(|node| !body.covers(node));
        let wins = scene.has_food(body.head()) && beside_last;
        Ok(wins.then(|| Plan::new(route.to_vec(), Ending::Unprotected)))
    };
    let work = MOST_WORK.min(WORK_PER_CELL * graph.room());
    explore(scene, scene.body.clone(), (DepthFirst, work), budget, wins)
}

/// A route that outlasts the present body, in the hope of a cycle later. Else the way to the
/// nearest food, or else the longest route of all.
pub fn play_on(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    const WORK: usize = 200_000;

    let (body, mut longest) = (&scene.body, Vec::new());
    let keep_longest = |route: &[Node], _: &mut Body, _: &mut Budget| {
        if route.len() > longest.len() {
            longest = route.to_vec();
        }
        Ok((route.len() > body.grown_len()).then_some(()))
    };
    let outlasts = explore(
        scene,
        body.clone(),
        (DepthFirst, WORK),
        budget,
        keep_longest,
    )?;
    let to_food = paths::to_nearest_food(scene, budget)?;
    let route = to_food.filter(|_| outlasts.is_none() || body.len() == 1);
    Ok(Some(Plan::new(
        route.unwrap_or(longest),
        Ending::Unprotected,
    )))
}
