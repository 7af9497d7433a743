//! Leaving the cycle for food, as a snake must where the cycle is not full.

use crate::search::autopilot::cover::{self, Effort};
use crate::search::autopilot::model::{Cycle, Scene, Spot, SpotMap};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{self, Ending, Plan};
use crate::search::autopilot::watch::Watch;

/// The cycle with a food in place of a free cell. It costs nothing, and on an
/// open board with two odd sides it always comes to be possible.
pub fn trade(scene: &Scene, cycle: &Cycle) -> Option<Cycle> {
    let can_trade = |food| {
        cycle
            .twin(scene.grid, food)
            .is_some_and(|twin| !scene.body.covers(twin))
    };
    let food = scene.foods.iter().copied().find(|&food| can_trade(food))?;
    cycle.trade(scene.grid, food)
}

/// Follows the cycle until the tail has left the twin of its one spare cell.
pub fn await_trade(scene: &Scene, cycle: &Cycle) -> Option<Plan> {
    let twin = cycle.twin_of_spare(scene.grid)?;
    let (_, opens) = scene.body.openings().find(|&(cell, _)| cell == twin)?;
    let route = cycle.lap(scene.body.head()).take(opens - 1).collect();
    Some(Plan {
        route,
        ending: Ending::SameCycle,
    })
}

/// Leaves the cycle for a food, if a large enough cycle holds the snake after.
///
/// The more `laps` it has waited, the less is enough and the harder it looks; a
/// snake that was too particular would starve.
pub fn sortie(scene: &Scene, cycle: &Cycle, laps: usize, watch: &mut Watch) -> Option<Plan> {
    const FOODS_TRIED: usize = 16;
    /// The cells that the last resort may look at, over all its routes.
    const WORK: usize = 2_000_000;

    let grid = scene.grid;
    let at_the_win = scene.body.grown_len().saturating_add(scene.foods_to_win);
    let (enough, winding_routes) = match laps {
        0 => (cycle.len(), 0),
        1 => (cycle.len() - cycle.len() / 8, 0),
        _ => (0, WORK / grid.room()),
    };
    let enough = enough.min(at_the_win);
    let direct = scene.foods.iter().take(FOODS_TRIED).find_map(|&food| {
        let shortest = paths::dash(scene, |spot| spot == food, watch)?;
        onto_new_cycle(scene, shortest, enough, watch).or_else(|| {
            let careful = paths::with_way_back(grid, &scene.body, food, watch)?;
            onto_new_cycle(scene, careful, enough, watch)
        })
    });
    direct.or_else(|| {
        paths::explore(scene, winding_routes, |route, body| {
            let eats = scene.has_food(body.head());
            eats.then(|| onto_new_cycle(scene, route.to_vec(), enough, watch))?
        })
    })
}

/// The shortest way to the nearest food, if a cycle of `enough` cells holds the
/// snake after, and any food can be had from that cycle.
pub fn dash(scene: &Scene, enough: usize, watch: &mut Watch) -> Option<Plan> {
    let route = paths::dash(scene, |spot| scene.has_food(spot), watch)?;
    onto_new_cycle(scene, route, enough, watch).filter(|plan| {
        matches!(&plan.ending, Ending::NewCycle(cycle)
            if cycle.is_full(scene.grid) || cycle.twin_of_spare(scene.grid).is_some())
    })
}

fn onto_new_cycle(
    scene: &Scene,
    route: Vec<Spot>,
    enough: usize,
    watch: &mut Watch,
) -> Option<Plan> {
    let route = scene.until_food(route);
    let body = safety::rehearse(scene, &route)?;
    let cycle = cover::around(scene.grid, &body, Effort::BRIEF, watch)?;
    let is_roomy = cycle.len() >= enough && cycle.len() > body.grown_len();
    let ending = Ending::NewCycle(cycle);
    is_roomy.then_some(Plan { route, ending })
}

/// Follows the cycle to the next place from which a sortie is worth a try.
pub fn circle(scene: &Scene, cycle: &Cycle) -> Plan {
    const STOPS_PER_LAP: usize = 16;

    let doors = doors(scene, cycle);
    let stretch = cycle.len().div_ceil(STOPS_PER_LAP);
    let mut route: Vec<Spot> = cycle.lap(scene.body.head()).take(stretch).collect();
    if let Some(door) = route.iter().position(|&spot| doors[spot]) {
        route.truncate(door + 1);
    }
    Plan {
        route,
        ending: Ending::SameCycle,
    }
}

/// Marks the cells of the cycle from which cells off it lead to food.
fn doors(scene: &Scene, cycle: &Cycle) -> SpotMap<bool> {
    let mut reached = scene.grid.map(false);
    let mut unvisited = scene.foods.clone();
    while let Some(spot) = unvisited.pop() {
        for next in scene.grid.neighbours(spot) {
            if !std::mem::replace(&mut reached[next], true) && !cycle.contains(next) {
                unvisited.push(next);
            }
        }
    }
    reached
}
