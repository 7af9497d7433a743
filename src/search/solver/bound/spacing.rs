//! A bound in time linear in the board, for when there is too much food for a tour.

use std::collections::VecDeque;

use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;
use crate::search::solver::distances::NEVER;
use crate::search::solver::food_map::FoodMap;

/// Every meal is reached from the head or from another food, so it takes at least the distance to
/// the nearest of those. The bound is the sum over the cheapest meals that win, and a move into an
/// exit if the level has one.
pub fn spacing_bound(
    graph: &Graph,
    food_map: &FoodMap,
    head: Node,
    budget: &mut Budget,
) -> Result<usize, Cancelled> {
    let into_exit = usize::from(!food_map.exits.is_empty());
    if food_map.needed == 0 {
        return Ok(into_exit);
    }
    // One breadth-first search starts from all sources. Where two of their regions touch, the two
    // distances add up to a path between those sources.
    let mut gaps = vec![NEVER; food_map.food.len() + 1];
    // For each cell: its nearest source, counted from 1, and how far that is.
    let mut nearest = graph.map([0_u32; 2]);
    let mut queue = VecDeque::new();
    for (source, &node) in (1..).zip(food_map.food.iter().chain([&head])) {
        budget.spend(1)?;
        nearest[node] = [source, 0];
        queue.push_back(node);
    }
    while let Some(from) = queue.pop_front() {
        budget.spend(2)?;
        let [source, distance] = nearest[from];
        for to in graph.neighbours(from) {
            let [other, other_distance] = nearest[to];
            if other == 0 {
                nearest[to] = [source, distance + 1];
                queue.push_back(to);
            } else if other != source {
                let gap = &mut gaps[source as usize - 1];
                *gap = (*gap).min(distance + 1 + other_distance);
            }
        }
    }
    let first_meal = gaps.pop().unwrap_or(0);
    let (cheaper, &mut dearest, _) = gaps.select_nth_unstable(food_map.needed - 1);
    // One of the meals is the first, which is no nearer than the head's own gap.
    let cheaper: usize = cheaper.iter().map(|&gap| gap as usize).sum();
    Ok(cheaper + dearest.max(first_meal) as usize + into_exit)
}
