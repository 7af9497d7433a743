//! Plans that end with no refuge: the last foods, after which the snake needs no way on, and the
//! moves of a snake that has no cycle within reach.

use crate::search::autopilot::explore::{Order, Search, explore};
use crate::search::autopilot::model::{Body, Node, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::budget::{Budget, Found};

/// The quickest way to a food that wins, or to an open exit.
pub fn last_food(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    if scene.foods_to_win != 1 {
        return Ok(None);
    }
    let Some(path) = paths::to_nearest_food(scene, budget)? else {
        return Ok(None);
    };
    // The way to an exit may cross food that a goal has left over.
    Ok(Some(Plan::new(scene.until_food(path), Ending::Unprotected)))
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
    let search = Search::new(Order::DepthFirst, work);
    explore(scene, scene.body.clone(), search, budget, wins)
}

/// For a snake with no refuge: a route that is longer than its body, after which it may find a
/// cycle. Failing that, the way to the nearest food, or else the longest route of all.
pub fn play_on(scene: &Scene, budget: &mut Budget) -> Found<Plan> {
    const WORK: usize = 200_000;

    let body = &scene.body;
    let mut longest = Vec::new();
    let keep_longest = |route: &[Node], _: &mut Body, _: &mut Budget| {
        if route.len() > longest.len() {
            longest = route.to_vec();
        }
        Ok((route.len() > body.grown_len()).then_some(()))
    };
    let search = Search::new(Order::DepthFirst, WORK);
    let outlasts = explore(scene, body.clone(), search, budget, keep_longest)?.is_some();
    let route = match paths::to_nearest_food(scene, budget)? {
        Some(path) if !outlasts || body.len() == 1 => scene.until_food(path),
        _ => longest,
    };
    Ok(Some(Plan::new(route, Ending::Unprotected)))
}
