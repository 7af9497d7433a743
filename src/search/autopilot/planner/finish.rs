//! The last foods, after which the snake needs no way on.

use crate::search::autopilot::model::{Body, Scene, Spot};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::autopilot::watch::Watch;

/// The quickest way to a food that wins.
pub fn last_food(scene: &Scene, watch: &mut Watch) -> Option<Plan> {
    if scene.foods_to_win != 1 {
        return None;
    }
    let route = paths::dash(scene, |spot| scene.has_food(spot), watch)?;
    Some(Plan {
        route,
        ending: Ending::Adrift,
    })
}

/// With two cells left: a way to eat in one with the head beside the other,
/// where the last food must land. This is how a board with no full cycle is won.
pub fn last_two_cells(scene: &Scene) -> Option<Plan> {
    const LAPS: usize = 50;
    const MOST_ROUTES: usize = 1_000_000;

    let grid = scene.grid;
    if scene.body.len() + 2 != grid.room() {
        return None;
    }
    let wins = |route: &[Spot], body: &Body| {
        let beside_last = grid.neighbours(body.head()).any(|spot| !body.covers(spot));
        let plan = || Plan {
            route: route.to_vec(),
            ending: Ending::Adrift,
        };
        (scene.has_food(body.head()) && beside_last).then(plan)
    };
    paths::explore(scene, MOST_ROUTES.min(LAPS * grid.room()), wins)
}
