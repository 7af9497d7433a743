//! Food that lies off the cycle, on boards where the cycle is not full.

use crate::autopilot::cover::{self, Effort};
use crate::autopilot::model::{Cycle, Scene, Spot, SpotMap};
use crate::autopilot::paths;
use crate::autopilot::safety::{self, Ending, Plan};
use crate::autopilot::watch::Watch;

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
    let twin = cycle.twin(scene.grid, cycle.lone_spare(scene.grid)?)?;
    let (_, opens) = scene.body.openings().find(|&(cell, _)| cell == twin)?;
    let route = cycle.lap(scene.body.head()).take(opens - 1).collect();
    Some(Plan {
        route,
        ending: Ending::SameCycle,
    })
}

/// Leaves the cycle for a food, if a large enough cycle holds the snake after.
///
/// The more `laps` it has waited, the less is enough; a snake that was too
/// particular would starve.
pub fn sortie(scene: &Scene, cycle: &Cycle, laps: usize, watch: &mut Watch) -> Option<Plan> {
    const FOODS_TRIED: usize = 4;

    let at_the_win = scene.body.grown_len().saturating_add(scene.foods_to_win);
    let enough = match laps {
        0 => cycle.len(),
        1 => cycle.len() - cycle.len() / 8,
        _ => 0,
    };
    let mut tried = Vec::new();
    while tried.len() < FOODS_TRIED {
        let route = paths::dash(
            scene,
            |spot| scene.has_food(spot) && !tried.contains(&spot),
            watch,
        )?;
        let body = safety::rehearse(scene, &route)?;
        tried.push(body.head());
        let Some(after) = cover::around(scene.grid, &body, Effort::BRIEF, watch) else {
            continue;
        };
        if after.len() >= enough.min(at_the_win) && after.len() > body.grown_len() {
            return Some(Plan {
                route,
                ending: Ending::NewCycle(after),
            });
        }
    }
    None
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
