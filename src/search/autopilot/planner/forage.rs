//! Leaving the cycle for food, as a snake must where the cycle is not full.

use crate::search::autopilot::cover;
use crate::search::autopilot::model::{Cycle, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{self, Ending, Plan};
use crate::search::budget::{Budget, Found};
use crate::search::node::{Node, NodeMap};

/// The cycle with a food in place of a free cell. It costs nothing, and on an open board with two
/// odd sides it always comes to be possible.
pub fn swap_in(scene: &Scene, cycle: &Cycle) -> Option<Cycle> {
    let can_swap = |food| {
        cycle
            .swap_partner(scene.graph, food)
            .is_some_and(|swap_partner| !scene.body.covers(swap_partner))
    };
    let food = scene.foods.iter().copied().find(|&food| can_swap(food))?;
    cycle.swap_in(scene.graph, food)
}

/// Follows the cycle until the tail has left the swap_partner of its one spare cell.
pub fn await_swap(scene: &Scene, cycle: &Cycle) -> Option<Plan> {
    let swap_partner = cycle.partner_of_spare(scene.graph)?;
    let (_, opens) = scene
        .body
        .openings()
        .find(|&(cell, _)| cell == swap_partner)?;
    let route = cycle.lap(scene.body.head()).take(opens - 1).collect();
    Some(Plan {
        route,
        ending: Ending::SameCycle,
    })
}

/// Leaves the cycle for a food, if a large enough cycle holds the snake after.
///
/// The more `laps` it has waited, the less is enough and the harder it looks; a snake that was too
/// particular would starve.
pub fn detour(scene: &Scene, cycle: &Cycle, laps: usize, budget: &mut Budget) -> Found<Plan> {
    const FOODS_TRIED: usize = 16;
    /// The cells that the last resort may look at, over all its routes.
    const WORK: usize = 2_000_000;

    let graph = scene.graph;
    let at_the_win = scene.body.grown_len().saturating_add(scene.foods_to_win);
    let (enough, winding_routes) = match laps {
        0 => (cycle.len(), 0),
        1 => (cycle.len() - cycle.len() / 8, 0),
        _ => (0, WORK / graph.room()),
    };
    let enough = enough.min(at_the_win);
    for &food in scene.foods.iter().take(FOODS_TRIED) {
        let Some(shortest) = paths::dash(scene, |node| node == food, budget)? else {
            continue;
        };
        let mut plan = onto_new_cycle(scene, shortest, enough, budget)?;
        if plan.is_none()
            && let Some(careful) = paths::with_way_back(graph, &scene.body, food, budget)?
        {
            plan = onto_new_cycle(scene, careful, enough, budget)?;
        }
        if plan.is_some() {
            return Ok(plan);
        }
    }
    paths::explore(scene, winding_routes, |route, body| {
        if !scene.has_food(body.head()) {
            return Ok(None);
        }
        onto_new_cycle(scene, route.to_vec(), enough, budget)
    })
}

/// The shortest way to the nearest food, if a cycle of `enough` cells holds the snake after, and
/// any food can be had from that cycle.
pub fn dash(scene: &Scene, enough: usize, budget: &mut Budget) -> Found<Plan> {
    let Some(route) = paths::dash(scene, |node| scene.has_food(node), budget)? else {
        return Ok(None);
    };
    Ok(
        onto_new_cycle(scene, route, enough, budget)?.filter(|plan| {
            matches!(&plan.ending, Ending::NewCycle(cycle)
            if cycle.is_hamiltonian(scene.graph) || cycle.partner_of_spare(scene.graph).is_some())
        }),
    )
}

fn onto_new_cycle(
    scene: &Scene,
    route: Vec<Node>,
    enough: usize,
    budget: &mut Budget,
) -> Found<Plan> {
    let route = scene.until_food(route);
    let Some(body) = safety::simulate(scene, &route) else {
        return Ok(None);
    };
    let cycle = cover::around(scene.graph, &body, cover::BRIEF, budget)?;
    let cycle = cycle.filter(|cycle| cycle.len() >= enough && cycle.len() > body.grown_len());
    Ok(cycle.map(|cycle| Plan::new(route, Ending::NewCycle(cycle))))
}

/// Follows the cycle to the next place from which a detour is worth a try.
pub fn circle(scene: &Scene, cycle: &Cycle) -> Plan {
    const STOPS_PER_LAP: usize = 16;

    let doors = doors(scene, cycle);
    let stretch = cycle.len().div_ceil(STOPS_PER_LAP);
    let mut route: Vec<Node> = cycle.lap(scene.body.head()).take(stretch).collect();
    if let Some(door) = route.iter().position(|&node| doors[node]) {
        route.truncate(door + 1);
    }
    Plan {
        route,
        ending: Ending::SameCycle,
    }
}

/// Marks the cells of the cycle from which cells off it lead to food.
fn doors(scene: &Scene, cycle: &Cycle) -> NodeMap<bool> {
    let mut reached = scene.graph.map(false);
    let mut unvisited = scene.foods.clone();
    while let Some(node) = unvisited.pop() {
        for next in scene.graph.neighbours(node) {
            if !std::mem::replace(&mut reached[next], true) && !cycle.contains(next) {
                unvisited.push(next);
            }
        }
    }
    reached
}
