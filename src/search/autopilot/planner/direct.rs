//! Goes straight for the food, by the shortest route that leaves the snake a refuge.

use crate::search::autopilot::explore::{Order, Search, explore};
use crate::search::autopilot::model::{Body, Node};
use crate::search::autopilot::refuge::RefugeSearch;
use crate::search::autopilot::safety::{self, Ending, Plan};
use crate::search::autopilot::stop::{self, Stop};
use crate::search::autopilot::{cover, paths};
use crate::search::budget::{Budget, Found};

/// The work that one search may spend on routes and their refuges.
const WORK: usize = 500_000;

/// The shortest route to the nearest food, if it leaves a refuge. It nearly always does.
pub fn shortest(refuges: RefugeSearch, budget: &mut Budget) -> Found<Plan> {
    let route = paths::to_nearest_food(refuges.scene, budget)?.unwrap_or_default();
    match safety::simulate(refuges.scene, &route) {
        Some(body) => with_refuge(refuges, &route, &body, budget),
        None => Ok(None),
    }
}

/// Tries the shortest route, then other short ones, and winding ones if it `may_wind`.
///
/// Failing those it heads for a cycle through the food. That is how a snake gets into a hall that
/// it nearly fills, where a short route would leave it no room.
pub fn plan(
    refuges: RefugeSearch,
    may_wind: bool,
    budget: &mut Budget,
) -> Result<Option<Plan>, Stop> {
    if let Some(plan) = shortest(refuges, budget)? {
        return Ok(Some(plan));
    }
    let scene = refuges.scene;
    let graph = scene.graph;
    let foods = stop::food_outside_dead_ends(scene, budget)?;
    let Some(&food) = foods.first() else {
        // The food that wins is worth a dead end, and a snake with no refuge has nothing to lose.
        if refuges.current.is_none() || scene.foods_to_win <= 1 {
            return Ok(None);
        }
        return Err(Stop::DeadEnd(graph.position(scene.foods[0])));
    };
    let distances = paths::steps_to(graph, &foods, |node| graph.neighbours(node));
    let try_route = |route: &[Node], body: &mut Body, budget: &mut Budget| {
        let is_at_food = distances[body.head()] == 0;
        if !is_at_food {
            return Ok(None);
        }
        with_refuge(refuges, route, body, budget)
    };
    let short = Search::new(Order::Towards(&distances), WORK);
    let mut plan = explore(scene, scene.body.clone(), short, budget, try_route)?;
    if plan.is_none() && may_wind {
        let winding = Search::new(Order::DepthFirst, WORK);
        plan = explore(scene, scene.body.clone(), winding, budget, try_route)?;
    }
    if plan.is_none()
        && !refuges.complete
        && !refuges.current.is_some_and(|cycle| cycle.contains(food))
        && let Some(cycle) = cover::through(graph, food, budget)?
        && let Some(mut refuge) = refuges.join(&scene.body, &cycle, short, budget)?
    {
        let first_step = refuge.approach.drain(..1).collect();
        plan = Some(Plan::new(first_step, Ending::NewRefuge(refuge)));
    }
    Ok(plan)
}

fn with_refuge(
    refuges: RefugeSearch,
    route: &[Node],
    body: &Body,
    budget: &mut Budget,
) -> Found<Plan> {
    let refuge = refuges.find(body, budget)?;
    Ok(refuge.map(|refuge| Plan::new(route.to_vec(), Ending::NewRefuge(refuge))))
}

/// A way onto a complete cycle that is longer than the current one, if the room has one.
///
/// A body that was drawn, or that a person laid down, may wall cells off from every cycle. A few
/// moves often free them, while eating first may shut them in for good.
pub fn rejoin(mut refuges: RefugeSearch, budget: &mut Budget) -> Found<Plan> {
    const WORK: usize = 3_000_000;

    let scene = refuges.scene;
    let len = refuges.current.map_or(0, |cycle| cycle.len());
    let Some(best) = cover::through(scene.graph, scene.body.head(), budget)? else {
        return Ok(None);
    };
    if best.len() <= len || !best.is_complete(scene.graph) {
        return Ok(None);
    }
    refuges.cells = best.len();
    refuges.complete = true;
    refuges.meals = 0;
    // A route that ends on food comes first, so that one hint after another makes progress.
    for must_eat in [true, false] {
        let may_end_on = |&end: &Node| !must_eat || scene.has_food(end);
        let may_take = |route: &[Node]| route.last().is_some_and(may_end_on);
        if let Some(refuge) = refuges.build(&scene.body, may_take, WORK, budget)? {
            let ending = Ending::NewRefuge(refuge.cycle.into());
            return Ok(Some(Plan::new(refuge.approach, ending)));
        }
    }
    Ok(None)
}
