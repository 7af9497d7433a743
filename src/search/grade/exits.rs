//! Looks for a shortest win in which the way to the exit asks nothing of the player.
//!
//! A *plain walk* leads from the last meal to an exit, passes no gate, and is as short as walls
//! alone allow a walk to the nearest exit to be.

use super::states::States;
use super::wavefront::Distances;
use crate::Cell;
use crate::search::budget::Budget;
use crate::search::solver::Limit;

/// The fewest moves after which the exits are open and a plain walk completes a win in `par`.
/// `states` must have been filled by the breadth-first search for those wins.
pub(super) fn earliest_plain_walk(
    states: &mut States,
    par: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, Limit> {
    let exits = states.level().board().positions_of(Cell::Exit);
    let distances = Distances::within(par, exits, states.level(), budget)?;
    // A walk that failed from one start fails from any other, so all starts share their marks.
    let search = states.new_search();
    for start in states.ids() {
        budget.spend(1)?;
        let moves = states.depth(start);
        if moves > par {
            // This state and the rest were found by some later search.
            break;
        }
        if !states.exits_are_open(start) || distances.at(states.head(start)) != Some(par - moves) {
            continue;
        }
        let mut pending = vec![(start, par - moves)];
        while let Some((id, distance)) = pending.pop() {
            if states.is_won(id) {
                return Ok(Some(moves));
            }
            for next in states.successors(id, budget)? {
                let head = states.head(next);
                if let Some(left) = distances.at(head)
                    && left < distance
                    && states.level().board()[head] != Cell::Gate
                    && states.visit(next, search)
                {
                    pending.push((next, left));
                }
            }
        }
    }
    Ok(None)
}
