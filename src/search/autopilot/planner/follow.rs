//! Plans that keep to the refuge as it is, and so need no search.

use crate::search::autopilot::model::{Cycle, Node, Scene};
use crate::search::autopilot::safety::{Ending, Plan, Refuge};

/// Follows `refuge` for a stretch. The stretches start short, since a few moves often clear the
/// way, and grow to a fixed share of a lap.
pub fn stretch(scene: &Scene, refuge: &Refuge) -> Plan {
    const STRETCHES_PER_LAP: usize = 16;

    let longest = (refuge.approach.len() + refuge.cycle.len()).div_ceil(STRETCHES_PER_LAP);
    let steps = ((scene.hunger + scene.body.len()) / 8).clamp(1, longest);
    let route = scene.until_food(refuge.ahead(scene.body.head()).take(steps));
    Plan::new(route, Ending::SameRefuge)
}

/// The cycle with a food's cell swapped in for a cell that is free. On a complete cycle this is
/// possible at some point of every lap.
pub fn swap_in(scene: &Scene, cycle: &Cycle) -> Option<Cycle> {
    let partner = |food| cycle.swap_partner(scene.graph, food);
    let can_swap = |&&food: &_| partner(food).is_some_and(|cell| !scene.body.covers(cell));
    cycle.swap_in(scene.graph, *scene.foods.iter().find(can_swap)?)
}

/// Follows the cycle until the tail has left the swap partner of its one spare cell.
pub fn await_swap(scene: &Scene, cycle: &Cycle) -> Option<Plan> {
    let partner = cycle.partner_of_spare(scene.graph)?;
    let (_, opens) = scene.body.openings().find(|&(cell, _)| cell == partner)?;
    let route = cycle.lap(scene.body.head()).take(opens - 1).collect();
    Some(Plan::new(route, Ending::SameRefuge))
}

/// Cuts across to a cell one body's length before the next food on the cycle, and follows the cycle
/// from there, so as to lie along it again when it eats.
///
/// Every step goes forward on the cycle, so none can meet the body.
pub fn shortcut(scene: &Scene, cycle: &Cycle) -> Option<Plan> {
    let head = scene.body.head();
    let ahead = |node| cycle.contains(node).then(|| cycle.distance(head, node));
    let to_food = scene.foods.iter().copied().filter_map(ahead).min()?;
    let last_cut = to_food.saturating_sub(scene.body.grown_len());
    let onward = |&node: &Node| {
        let cuts = ahead(node)? + 1..=last_cut;
        let is_cut = |&next: &Node| ahead(next).is_some_and(|steps| cuts.contains(&steps));
        let choices = scene.graph.neighbours(node).filter(is_cut);
        let furthest = choices.max_by_key(|&next| ahead(next));
        Some(furthest.unwrap_or_else(|| cycle.next(node)))
    };
    let route = scene.until_food(std::iter::successors(Some(head), onward).skip(1));
    Some(Plan::new(route, Ending::SameRefuge))
}
