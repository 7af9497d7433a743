//! Tells a puzzle from an errand, which is won by always doing the obvious thing.
//!
//! Detours cannot tell them apart, because a corridor or a closed gate can lead a player round one
//! with no thought. So this models a player who follows one of the plans in `plans.rs` and sees a
//! few moves ahead, as in real-time heuristic search. A *surprise* is a move that neither plan
//! would choose.

use std::collections::VecDeque;

use super::plans::{Estimates, head_alone, nearest_meal};
use super::states::States;
use crate::search::budget::Budget;
use crate::search::solver::Limit;

/// How many moves the player sees beyond the next. A trap that shuts sooner fools nobody.
const LOOKAHEAD: usize = 4;

/// How far a puzzle is from what it seems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deception {
    /// The fewest surprises of any win, however long.
    pub surprises: u32,
    /// How many moves more the par is than a player expects who forgets the body.
    pub hidden_moves: usize,
}

/// The deception of a puzzle that can be won in `par`.
pub(super) fn deception(
    states: &mut States,
    par: usize,
    budget: &mut Budget,
) -> Result<Deception, Limit> {
    states.expand_all(budget)?;
    let mut plans = [head_alone(states, budget)?, nearest_meal(states, budget)?];
    let hidden_moves = par - plans[0].of(States::START) as usize;
    for plan in &mut plans {
        for _ in 0..LOOKAHEAD {
            plan.look_one_move_further(states, budget)?;
        }
    }
    Ok(Deception {
        surprises: fewest_surprises(states, &plans, budget)?,
        hidden_moves,
    })
}

/// A 0-1 breadth-first search, in which only a surprise has a cost.
fn fewest_surprises(
    states: &mut States,
    plans: &[Estimates],
    budget: &mut Budget,
) -> Result<u32, Limit> {
    let search = states.new_search();
    let mut queue = VecDeque::from([(States::START, 0)]);
    while let Some((id, surprises)) = queue.pop_front() {
        if states.is_won(id) {
            return Ok(surprises);
        }
        if !states.visit(id, search) {
            continue;
        }
        for next in states.successors(id, budget)? {
            let chooses = |plan: &Estimates| plan.of(next) == plan.best_after(id, states);
            if plans.iter().any(chooses) {
                queue.push_front((next, surprises));
            } else {
                queue.push_back((next, surprises + 1));
            }
        }
    }
    Ok(0)
}

#[cfg(test)]
mod tests {
    use super::super::Survey;
    use super::*;
    use crate::Game;

    fn deception_of(text: &str) -> Deception {
        let game = Game::new(&text.parse().unwrap());
        let budget = &mut Budget::unlimited();
        let survey = Survey::new(&game, 10_000, budget).unwrap();
        survey.unwrap().deception(budget).unwrap()
    }

    #[test]
    fn a_dead_end_that_has_to_come_last_deceives_nobody() {
        let text = "$ _ _ _ _ _ _ @ _ _ _ _ _ _ _ $\nX X X X X X X X X X X X X X _ _\nfood: fixed";
        assert_eq!(deception_of(text), Deception::default());
    }

    #[test]
    fn a_body_that_spoils_both_plans_is_a_surprise() {
        let text = "$ _ G E v\n_ _ X _ v\nX _ X $ v\n_ _ @ < <\nP _ _ X X";
        let expected = Deception {
            surprises: 2,
            hidden_moves: 8,
        };
        assert_eq!(deception_of(text), expected);
    }
}
