//! Tells a puzzle from an errand, which is won by doing the obvious next thing with some care.
//!
//! Neither the par nor the detours tell them apart, because a corridor or a closed gate can lead a
//! player a long way round with no thought. A puzzle has choices that fail only much later, and a
//! win that uses the same few cells in several ways.

use std::collections::HashSet;

use super::states::{Id, States};
use crate::search::budget::Budget;
use crate::search::solver::Limit;
use crate::{Cell, Position};

/// A move looks safe if the snake can live through this many more. A trap that shuts sooner fools
/// nobody.
const LOOKAHEAD: usize = 5;

/// The player of [`Intricacy::luck`] gives up after this many moves.
const MOST_MOVES: usize = 60;

/// A chance of one. Whole numbers keep a seed's puzzle the same on every platform.
const CERTAIN: u64 = 1 << 62;

/// How far a puzzle is from an errand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intricacy {
    /// How often a shortest win comes to a cell again by a step that it has not made before. A
    /// second lap of one ring adds nothing.
    pub crossings: u32,
    /// How often that win enters a gate.
    pub gate_passes: u32,
    /// How many foods it walks past, on a move on which it could eat them and eats no other.
    pub refusals: u32,
    /// At how many of its moves another one looks safe, and yet loses the game.
    pub traps: u32,
    /// A player who picks at random among the moves that look safe wins one game in 2 to this
    /// power.
    pub luck: u32,
}

impl Intricacy {
    /// The lower of the two in each figure.
    pub fn capped_at(self, most: Self) -> Self {
        Self {
            crossings: self.crossings.min(most.crossings),
            gate_passes: self.gate_passes.min(most.gate_passes),
            refusals: self.refusals.min(most.refusals),
            traps: self.traps.min(most.traps),
            luck: self.luck.min(most.luck),
        }
    }
}

/// The states of the first shortest win that was found.
fn shortest_win(states: &States) -> Vec<Id> {
    let win = states.ids().find(|&id| states.is_won(id));
    win.map_or_else(Vec::new, |win| states.path_to(win))
}

/// The cells that the head visits in that win.
fn route(states: &States) -> Vec<Position> {
    let path = shortest_win(states);
    path.into_iter().map(|id| states.head(id)).collect()
}

/// See [`Intricacy::crossings`].
pub(super) fn crossings(states: &States) -> u32 {
    let route = route(states);
    let cells: HashSet<_> = route.iter().collect();
    let steps: HashSet<_> = route.windows(2).collect();
    // Every cell but the first takes one step to reach, and each other step is a crossing.
    (steps.len() + 1 - cells.len()) as u32
}

/// See [`Intricacy::gate_passes`].
pub(super) fn gate_passes(states: &States) -> u32 {
    let board = states.level().board();
    let is_gate = |&cell: &Position| board[cell] == Cell::Gate;
    route(states).into_iter().filter(is_gate).count() as u32
}

/// See [`Intricacy::refusals`].
pub(super) fn refusals(states: &States) -> u32 {
    let mut food: HashSet<_> = states.level().board().positions_of(Cell::Food).collect();
    let mut refused = HashSet::new();
    for step in shortest_win(states).windows(2) {
        let eats = food.remove(&states.head(step[1]));
        if !eats {
            let within_reach = states.known_successors(step[0]).map(|id| states.head(id));
            refused.extend(within_reach.filter(|cell| food.contains(cell)));
        }
    }
    refused.len() as u32
}

/// See [`Intricacy::traps`].
pub(super) fn traps(states: &mut States, budget: &mut Budget) -> Result<u32, Limit> {
    states.expand_all(budget)?;
    let looks_safe = looks_safe(states, budget)?;
    let can_win = can_win(states, budget)?;
    let is_trap = |id: Id| looks_safe[id as usize] && !can_win[id as usize];
    let is_beside_trap = |&id: &Id| states.known_successors(id).any(is_trap);
    Ok(shortest_win(states)
        .into_iter()
        .filter(is_beside_trap)
        .count() as u32)
}

/// See [`Intricacy::luck`]. It follows the chance of being in each state from one move to the next.
pub(super) fn luck(states: &mut States, budget: &mut Budget) -> Result<u32, Limit> {
    states.expand_all(budget)?;
    let looks_safe = looks_safe(states, budget)?;
    let mut chances = vec![0; states.ids().len()];
    chances[States::START as usize] = CERTAIN;
    let mut chance_of_win = 0;
    for _ in 0..MOST_MOVES {
        let mut next_chances = vec![0; chances.len()];
        let mut reached = 0;
        for (id, chance) in states.ids().zip(chances).filter(|&(_, chance)| chance > 0) {
            reached += 1;
            let choices = || {
                let successors = states.known_successors(id);
                successors.filter(|&next| looks_safe[next as usize])
            };
            let share = chance / choices().count().max(1) as u64;
            for next in choices() {
                if states.is_won(next) {
                    chance_of_win += share;
                } else {
                    next_chances[next as usize] += share;
                }
            }
        }
        budget.spend(2 * reached)?;
        chances = next_chances;
    }
    Ok((CERTAIN / chance_of_win.max(1)).ilog2())
}

/// For each state, whether the snake can live through [`LOOKAHEAD`] more moves, or win sooner.
fn looks_safe(states: &States, budget: &mut Budget) -> Result<Vec<bool>, Limit> {
    let mut is_safe = vec![true; states.ids().len()];
    for _ in 0..LOOKAHEAD {
        budget.spend(is_safe.len())?;
        let lives_longer = |id: Id| {
            let mut successors = states.known_successors(id);
            states.is_won(id) || successors.any(|next| is_safe[next as usize])
        };
        is_safe = states.ids().map(lives_longer).collect();
    }
    Ok(is_safe)
}

/// For each state, whether any moves win from it.
fn can_win(states: &States, budget: &mut Budget) -> Result<Vec<bool>, Limit> {
    let mut can_win: Vec<bool> = states.ids().map(|id| states.is_won(id)).collect();
    // Few passes are needed, because most moves lead to a state that was found later.
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        budget.spend(can_win.len())?;
        for id in states.ids().rev() {
            let mut successors = states.known_successors(id);
            if !can_win[id as usize] && successors.any(|next| can_win[next as usize]) {
                can_win[id as usize] = true;
                has_changed = true;
            }
        }
    }
    Ok(can_win)
}

#[cfg(test)]
mod tests {
    use super::super::Survey;
    use super::*;
    use crate::Game;

    fn intricacy_of(text: &str) -> Intricacy {
        let game = Game::new(&text.parse().unwrap());
        let budget = &mut Budget::unlimited();
        let mut survey = Survey::new(&game, 10_000, budget).unwrap().unwrap();
        Intricacy {
            crossings: survey.crossings(),
            gate_passes: survey.gate_passes(),
            refusals: survey.refusals(),
            traps: survey.traps(budget).unwrap(),
            luck: survey.luck(budget).unwrap(),
        }
    }

    #[test]
    fn a_corridor_is_an_errand() {
        let text = "> > @ _ $ _ _ _ _ _ _ _ $\nfood: fixed";
        assert_eq!(intricacy_of(text), Intricacy::default());
    }

    #[test]
    fn only_a_dead_end_that_is_too_long_to_see_into_is_a_trap() {
        let short = "_ _ _ @ _ $\nX X X ^ X X\nX X X ^ X X\nfood: fixed";
        assert_eq!(intricacy_of(short), Intricacy::default());
        let long = "_ _ _ _ _ _ @ $\nX X X X X X ^ X\nX X X X X X ^ X\nfood: fixed";
        assert_eq!(intricacy_of(long).traps, 1);
        assert_eq!(intricacy_of(long).luck, 1);
    }

    #[test]
    fn a_win_that_winds_through_its_gates_is_intricate() {
        let text = "> v G _ X E\nP @ $ _ G _\nX _ $ _ X X\nX _ _ _ X X\nfood: fixed";
        let expected = Intricacy {
            crossings: 10,
            gate_passes: 3,
            refusals: 2,
            traps: 14,
            luck: 19,
        };
        assert_eq!(intricacy_of(text), expected);
    }
}
