//! Bounds a tour by a spanning tree with penalties, after Held and Karp.
//!
//! A tour is a spanning tree of the food, so the lightest tree is no longer. Charging a penalty
//! for each leg that touches a food adds the same to every tour, which touches each food
//! twice, but more to a tree that branches there. Any penalties give a true bound, and raising
//! them where the tree branches gives a close one.

use super::{FoodSet, Stopped, TourBound};
use crate::search::solver::budget::Budget;
use crate::search::solver::graph::{NEVER, Node};

/// Penalties are in these fractions of a move: whole numbers give the same result everywhere.
const UNIT: i64 = 64;

/// How often the penalties are adjusted from nothing, and from those of the stage before.
const FIRST_ROUNDS: i64 = 200;
const LATER_ROUNDS: i64 = 8;

/// For each food, a bound on the moves after it if it is eaten next. The bounds are made
/// closest for a snake at `head`, and `penalties` is left with those that gave them.
pub(super) fn onward_bounds(
    tour: &TourBound,
    left: FoodSet,
    head: Node,
    penalties: &mut [i32],
    budget: &mut Budget,
) -> Result<Vec<u32>, Stopped> {
    let mut onward = vec![NEVER; penalties.len()];
    let meals = tour.meals(left);
    let legs = tour.food_map.needed - meals - 1;
    if legs + 1 < left.len() {
        // A goal lets the tour skip food. Its legs are still a forest, and the lightest
        // forest is the lightest part of the lightest tree.
        budget.spend(left.len() * left.len() / 4)?;
        let mut weights = Vec::new();
        spanning_tree(tour, left, penalties, |_, _, weight| weights.push(weight));
        weights.sort_unstable();
        let forest = to_moves(weights[..legs].iter().sum());
        left.iter().for_each(|food| onward[food] = forest);
        return Ok(onward);
    }
    let ends = tour.possible_ends(left);
    if ends.len() == 0 {
        return Ok(onward);
    }
    let rounds = if meals == 0 {
        FIRST_ROUNDS
    } else {
        LATER_ROUNDS
    };
    let to_food = tour.distances.from(head);
    let mut trial = penalties.to_vec();
    let (mut best_total, mut best_tree) = (i64::MIN, 0);
    for round in 0..rounds {
        budget.spend(left.len() * left.len() / 4 + 8)?;
        let penalty = |food: usize| i64::from(trial[food]);
        let first_leg = |food: usize| i64::from(to_food[food]) * UNIT + penalty(food);
        let first = left.iter().min_by_key(|&food| first_leg(food)).unwrap_or(0);
        let last = ends.iter().min_by_key(|&food| penalty(food)).unwrap_or(0);
        // How many more legs touch each food than the two of a tour.
        let mut excess = vec![-2; trial.len()];
        excess[first] += 1;
        excess[last] += 1;
        let mut tree = penalty(last) - 2 * left.iter().map(penalty).sum::<i64>();
        spanning_tree(tour, left, &trial, |from, to, weight| {
            excess[from] += 1;
            excess[to] += 1;
            tree += weight;
        });
        let total = first_leg(first) + tree;
        if total > best_total {
            (best_total, best_tree) = (total, tree);
            penalties.copy_from_slice(&trial);
        }
        if left.iter().all(|food| excess[food] == 0) {
            break;
        }
        // Steps start at a fraction of the average leg, and shrink.
        let average_leg = best_total.max(UNIT) / left.len() as i64;
        let step = 1 + average_leg * (rounds - round) / (rounds * 6);
        for food in left.iter() {
            trial[food] = trial[food].saturating_add((step * excess[food]) as i32);
        }
    }
    for food in left.iter() {
        onward[food] = to_moves(best_tree + i64::from(penalties[food])).max(legs as u32);
    }
    Ok(onward)
}

/// Rounds up to whole moves. Too great a bound is cut short, never taken for "no way".
fn to_moves(weight: i64) -> u32 {
    ((weight + UNIT - 1) / UNIT).clamp(0, i64::from(NEVER / 2)) as u32
}

/// Prim's algorithm: reports each leg of the lightest tree over `food`, with its weight.
fn spanning_tree(
    tour: &TourBound,
    food: FoodSet,
    penalties: &[i32],
    mut report: impl FnMut(usize, usize, i64),
) {
    // Each food outside the tree: its lightest leg into the tree, that leg's end, and itself.
    let mut outside: Vec<_> = food.iter().map(|food| (i64::MAX, 0, food)).collect();
    let Some((_, _, mut newest)) = outside.pop() else {
        return;
    };
    while !outside.is_empty() {
        let distances = tour.distances.from(tour.food_map.food[newest]);
        let (mut lightest, mut lightest_index) = (i64::MAX, 0);
        for (index, (weight, from, to)) in outside.iter_mut().enumerate() {
            let penalty = i64::from(penalties[newest]) + i64::from(penalties[*to]);
            let leg = i64::from(distances[*to]) * UNIT + penalty;
            (*weight, *from) = if leg < *weight {
                (leg, newest)
            } else {
                (*weight, *from)
            };
            if *weight < lightest {
                (lightest, lightest_index) = (*weight, index);
            }
        }
        let (weight, from, to) = outside.swap_remove(lightest_index);
        report(from, to, weight);
        newest = to;
    }
}
