//! Held and Karp's relaxation: bounds a tour by a spanning tree with penalties.
//!
//! A tour is a spanning tree of the food, so the lightest tree is no longer than any tour. A
//! penalty on each leg that touches a food adds the same to every tour, which touches each food
//! twice, but more to a tree that branches there. Any penalties give a true bound, and raising them
//! where the tree branches gives a close one.

use super::food_set::FoodSet;
use super::legs::Legs;
use crate::search::budget::{Budget, Cancelled};
use crate::search::node::Node;
use crate::search::solver::distances::NEVER;

/// Penalties are in these fractions of a move: whole numbers give the same result everywhere.
const UNIT: i64 = 64;

/// How often the penalties are adjusted before the first meal, and after each later one.
const FIRST_ROUNDS: i64 = 200;
const LATER_ROUNDS: i64 = 8;

/// The tours through the food that is left. Its methods give, for each food, a bound on the moves
/// that follow if that food is eaten next.
pub(super) struct Relaxation<'a> {
    pub legs: &'a Legs<'a>,
    /// How much food there was at the start.
    pub foods: usize,
    pub left: FoodSet,
}

impl Relaxation<'_> {
    /// The bounds where a goal lets the tour skip food and end after `meals` more. The legs to
    /// those form a forest, and the lightest forest is the lightest part of the lightest tree.
    pub fn forest_bounds(&self, meals: usize, budget: &mut Budget) -> Result<Vec<u32>, Cancelled> {
        budget.spend(self.left.len() * self.left.len() / 4)?;
        let mut weights = Vec::new();
        // Penalties hold only for a tour that touches every food.
        let no_penalties = vec![0; self.foods];
        self.spanning_tree(&no_penalties, |_, _, weight| weights.push(weight));
        weights.sort_unstable();
        let last_leg = self.left.iter().map(|food| self.legs.last(food)).min();
        let forest = to_moves(weights[..meals].iter().sum()) + last_leg.unwrap_or(0);
        let mut onward = vec![NEVER; self.foods];
        for food in self.left.iter() {
            onward[food] = forest;
        }
        Ok(onward)
    }

    /// The bounds for a tour of all the food, which finishes on one of `ends`. They are made
    /// closest for a snake at `head`, and `penalties` is left with those that gave them.
    pub fn tree_bounds(
        &self,
        head: Node,
        ends: FoodSet,
        penalties: &mut [i32],
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Cancelled> {
        let left = self.left;
        let mut onward = vec![NEVER; self.foods];
        if ends.len() == 0 {
            return Ok(onward);
        }
        let rounds = if left.len() == self.foods {
            FIRST_ROUNDS
        } else {
            LATER_ROUNDS
        };
        let mut trial = penalties.to_vec();
        let mut best_total = i64::MIN;
        let mut best_tree = 0;
        for round in 0..rounds {
            budget.spend(left.len() * left.len() / 4 + 8)?;
            let penalty = |food: usize| i64::from(trial[food]);
            let first_leg =
                |food: usize| i64::from(self.legs.first(head, food)) * UNIT + penalty(food);
            let last_leg = |food: usize| i64::from(self.legs.last(food)) * UNIT + penalty(food);
            let first = left.iter().min_by_key(|&food| first_leg(food)).unwrap_or(0);
            let last = ends.iter().min_by_key(|&food| last_leg(food)).unwrap_or(0);
            // How many more legs touch each food than the two of a tour.
            let mut excess = vec![-2; trial.len()];
            excess[first] += 1;
            excess[last] += 1;
            let mut tree = last_leg(last) - 2 * left.iter().map(penalty).sum::<i64>();
            self.spanning_tree(&trial, |from, to, weight| {
                excess[from] += 1;
                excess[to] += 1;
                tree += weight;
            });
            let total = first_leg(first) + tree;
            if total > best_total {
                best_total = total;
                best_tree = tree;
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
            onward[food] =
                to_moves(best_tree + i64::from(penalties[food])).max(left.len() as u32 - 1);
        }
        Ok(onward)
    }

    /// Prim's algorithm: reports each leg of the lightest spanning tree, with its weight.
    fn spanning_tree(&self, penalties: &[i32], mut report: impl FnMut(usize, usize, i64)) {
        // Each food outside the tree: its lightest leg into the tree, that leg's end, and itself.
        let mut outside: Vec<_> = self.left.iter().map(|food| (i64::MAX, 0, food)).collect();
        let Some((_, _, mut newest)) = outside.pop() else {
            return;
        };
        while !outside.is_empty() {
            let distances = self.legs.between(newest);
            let mut lightest = i64::MAX;
            let mut lightest_index = 0;
            for (index, (weight, from, to)) in outside.iter_mut().enumerate() {
                let penalty = i64::from(penalties[newest]) + i64::from(penalties[*to]);
                let leg = i64::from(distances[*to]) * UNIT + penalty;
                // Two selections rather than one `if`, which would be a branch that is hard to
                // predict in the solver's hottest loop.
                *from = if leg < *weight { newest } else { *from };
                *weight = leg.min(*weight);
                if *weight < lightest {
                    lightest = *weight;
                    lightest_index = index;
                }
            }
            let (weight, from, to) = outside.swap_remove(lightest_index);
            report(from, to, weight);
            newest = to;
        }
    }
}

/// Rounds up to whole moves. A huge bound is capped, so that it never reads as [`NEVER`].
fn to_moves(weight: i64) -> u32 {
    ((weight + UNIT - 1) / UNIT).clamp(0, i64::from(NEVER / 2)) as u32
}
