//! The cheapest planner, for boards too large to search: the cycle stays as it is, and the snake
//! skips parts of it.

use crate::search::autopilot::model::{Cycle, Scene};
use crate::search::autopilot::safety::{Ending, Plan};

/// Cuts across to a cell one body's length before the next food on the cycle, and follows the cycle
/// from there, so as to lie along it again when it eats.
///
/// Every step goes forward on the cycle, so none can meet the body.
pub fn plan(scene: &Scene, cycle: &Cycle) -> Option<Plan> {
    let head = scene.body.head();
    let on_cycle = scene.foods.iter().filter(|&&food| cycle.contains(food));
    let to_food = on_cycle.map(|&food| cycle.distance(head, food)).min()?;
    let last_cut = to_food.saturating_sub(scene.body.grown_len());

    let onward = |&node: &_| {
        let progress = cycle.distance(head, node);
        let cuts = scene
            .graph
            .neighbours(node)
            .filter(|&next| cycle.contains(next));
        let furthest = cuts
            .map(|next| (cycle.distance(head, next), next))
            .filter(|&(reached, _)| progress < reached && reached <= last_cut)
            .max();
        Some(furthest.map_or_else(|| cycle.next(node), |(_, next)| next))
    };
    let route = scene.until_food(std::iter::successors(Some(head), onward).skip(1));
    Some(Plan::new(route, Ending::SameCycle))
}
