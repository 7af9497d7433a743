//! The two plans that come naturally to a player, each as a guess at how far a state is from a win.
//!
//! All of a puzzle's states must have been found first, by [`States::expand_all`].

use super::states::{Id, States, WordMap};
use super::wavefront::Distances;
use crate::Cell;
use crate::search::budget::{Budget, Cancelled};

/// The estimate of a state from which no win is in sight.
const LOST: u32 = u32::MAX;

/// A plan's estimate of the moves from each state to a win.
pub(super) struct Estimates(Vec<u32>);

impl Estimates {
    pub fn of(&self, id: Id) -> u32 {
        self.0[id as usize]
    }

    /// The best estimate of a state that is one move on from `id`.
    pub fn best_after(&self, id: Id, states: &States) -> u32 {
        let after = states.known_successors(id).map(|next| self.of(next));
        after.min().unwrap_or(LOST)
    }

    /// Judges each state by the best one that a move leads to.
    pub fn look_one_move_further(
        &mut self,
        states: &States,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let further = |id| {
            if states.is_won(id) {
                0
            } else {
                self.best_after(id, states).saturating_add(1)
            }
        };
        self.0 = states.ids().map(further).collect();
        budget.spend(self.0.len())
    }
}

/// The plan to head for the nearest meal, as if only walls were in the way.
pub(super) fn nearest_meal(states: &States, budget: &mut Budget) -> Result<Estimates, Cancelled> {
    let level = states.level();
    let board = level.board();
    // A food that is left counts for more than any walk, so that the plan never passes one by.
    let cells = board.rows() * board.cols();
    let to_exit = Distances::within(cells, board.positions_of(Cell::Exit), level, budget)?;
    let mut to_food = Vec::new();
    for food in board.positions_of(Cell::Food) {
        let distances = Distances::within(cells, [food], level, budget)?;
        to_food.push((states.bit_of(food), distances));
    }
    let estimate = |id| {
        let head = states.head(id);
        if states.is_won(id) {
            return Some(0);
        } else if states.exits_are_open(id) {
            return to_exit.at(head);
        }
        let left = to_food
            .iter()
            .filter(|(bit, _)| states.eaten(id) & bit == 0);
        let nearest = left.clone().filter_map(|(_, to)| to.at(head)).min()?;
        Some(nearest + cells * left.count())
    };
    budget.spend(states.ids().len() * to_food.len())?;
    let estimates = states
        .ids()
        .map(|id| estimate(id).map_or(LOST, |moves| moves as u32));
    Ok(Estimates(estimates.collect()))
}

/// The plan to take the best route for the head, wherever the body lies. It knows the best order
/// of the meals, the dead ends, and from which side a gate can be entered.
///
/// States that differ only behind the neck count as one, and distances are measured among these.
pub(super) fn head_alone(states: &States, budget: &mut Budget) -> Result<Estimates, Cancelled> {
    let mut numbers = WordMap::default();
    let mut merged = Vec::new();
    let mut distances = Vec::new();
    for id in states.ids() {
        let front = (states.head(id), states.neck(id), states.eaten(id));
        merged.push(*numbers.entry(front).or_insert_with(|| {
            distances.push(if states.is_won(id) { 0 } else { LOST });
            distances.len() - 1
        }));
    }
    budget.spend(4 * merged.len())?;
    // Bellman-Ford needs few passes here, because most moves lead to a state that was found later.
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        budget.spend(merged.len())?;
        for id in states.ids().rev() {
            let from = merged[id as usize];
            for next in states.known_successors(id) {
                let distance = distances[merged[next as usize]].saturating_add(1);
                if distance < distances[from] {
                    distances[from] = distance;
                    has_changed = true;
                }
            }
        }
    }
    Ok(Estimates(merged.iter().map(|&at| distances[at]).collect()))
}
