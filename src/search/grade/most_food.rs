//! How near a hopeless puzzle comes to a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::states::{MAX_STATES, States};
use crate::search::budget::Budget;
use crate::search::solver::{Verdict, solve};
use crate::{Cell, Food, Game};

/// The highest score that can be reached in a puzzle, which shows how near a hopeless one is to
/// a win. `None` if it is unknown, or if food respawns.
pub fn most_food(game: &Game, mut keep_going: impl FnMut() -> bool) -> Option<u32> {
    let verdict = solve(game, |_| keep_going()).verdict;
    most_food_given(game, verdict, keep_going)
}

/// [`most_food`] for a game on which the solver has given `verdict`.
pub(super) fn most_food_given(
    game: &Game,
    verdict: Verdict,
    mut keep_going: impl FnMut() -> bool,
) -> Option<u32> {
    if game.rules().food != Food::Fixed {
        return None;
    }
    let food = || game.board().positions_of(Cell::Food);
    let all = game.score() + food().count() as u32;
    let within_reach = game.score() + food().filter(|&at| !game.is_cut_off(at)).count() as u32;
    let needed = all.min(game.rules().goal.unwrap_or(u32::MAX));
    // With an exit, the snake can eat what it needs and still lose, or eat on past its goal.
    let has_exit = game.level().board().count(Cell::Exit.into()) > 0;
    let ceiling = match verdict {
        Verdict::GaveUp => return None,
        Verdict::Shortest | Verdict::Won if !has_exit || needed == all => return Some(needed),
        Verdict::Unsolvable if !has_exit => within_reach.min(needed.saturating_sub(1)),
        _ => within_reach,
    };
    highest_score(game, ceiling, &mut Budget::new(|_| keep_going()))
}

/// A best-first search, which goes on from the highest score and stops if it reaches `ceiling`.
/// It leaves out the moves that win, so it is for games that no food wins.
fn highest_score(game: &Game, ceiling: u32, budget: &mut Budget) -> Option<u32> {
    let mut states = States::new(game, MAX_STATES);
    let search = states.new_search();
    let mut highest = game.score();
    let mut pending = BinaryHeap::from([(highest, Reverse(States::START))]);
    while let Some((score, Reverse(id))) = pending.pop() {
        highest = highest.max(score);
        if highest >= ceiling {
            break;
        }
        for next in states.successors(id, budget).ok()? {
            if !states.is_won(next) && states.visit(next, search) {
                let score = game.score() + states.eaten(next).count_ones();
                pending.push((score, Reverse(next)));
            }
        }
    }
    Some(highest)
}
