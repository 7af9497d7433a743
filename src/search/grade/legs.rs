//! Searches that go from meal to meal. A *leg* is the moves from the start or a meal to the next.

use std::collections::HashSet;

use super::states::{Id, States};
use crate::search::budget::Budget;
use crate::search::solver::Limit;

/// A breadth-first search for the direct legs from one state, which can be resumed.
///
/// The states along these legs all have the same food left. So a search that starts after one
/// more meal does not disturb this one's marks.
struct DirectLegs {
    search: u32,
    /// The food that was eaten before these legs.
    eaten: u64,
    /// That, and the food that a leg has reached. Any longer leg to it is a detour.
    reached: u64,
    frontier: Vec<Id>,
}

impl DirectLegs {
    fn from(start: Id, states: &mut States) -> Self {
        let (search, eaten) = (states.new_search(), states.eaten(start));
        Self {
            search,
            eaten,
            reached: eaten,
            frontier: vec![start],
        }
    }

    /// The ends of the shortest direct legs that have not been given yet. The first call thus
    /// gives the greedy legs. None are left if it is empty.
    fn next_ends(&mut self, states: &mut States, budget: &mut Budget) -> Result<Vec<Id>, Limit> {
        let mut ends = Vec::new();
        while ends.is_empty() && !self.frontier.is_empty() {
            for id in std::mem::take(&mut self.frontier) {
                for next in states.successors(id, budget)? {
                    if states.eaten(next) & !self.reached != 0 {
                        ends.push(next);
                    } else if states.eaten(next) == self.eaten && states.visit(next, self.search) {
                        self.frontier.push(next);
                    }
                }
            }
        }
        self.reached = ends
            .iter()
            .fold(self.reached, |all, &end| all | states.eaten(end));
        Ok(ends)
    }
}

/// Whether greedy legs always win, whichever are taken.
pub(super) fn greed_always_wins(states: &mut States, budget: &mut Budget) -> Result<bool, Limit> {
    let (mut pending, mut seen) = (vec![States::START], HashSet::new());
    while let Some(start) = pending.pop() {
        if states.is_won(start) {
            continue;
        }
        let ends = DirectLegs::from(start, states).next_ends(states, budget)?;
        if ends.is_empty() {
            return Ok(false);
        }
        pending.extend(ends.into_iter().filter(|&end| seen.insert(end)));
    }
    Ok(true)
}

/// Finds the fewest detours that a win needs, by trying none, then one, and so on.
pub(super) struct DetourSearch {
    /// No win has fewer detours than this.
    pub detours: u32,
    /// The start and the meals that this many detours, or fewer, reach.
    seen: HashSet<Id>,
    /// Those of them that fewer do not reach.
    latest: Vec<Id>,
}

impl DetourSearch {
    pub fn new() -> Self {
        Self {
            detours: 0,
            seen: HashSet::new(),
            latest: Vec::new(),
        }
    }

    /// Raises `detours` until it is enough to win, which some number must be.
    pub fn run(&mut self, states: &mut States, budget: &mut Budget) -> Result<(), Limit> {
        let mut starts = vec![States::START];
        while !starts.is_empty() {
            for start in starts {
                if self.wins_directly(start, states, budget)? {
                    return Ok(());
                }
            }
            self.detours += 1;
            starts = self.ends_of_all_legs(states, budget)?;
        }
        Ok(())
    }

    /// A depth-first search over direct legs, the shortest first.
    fn wins_directly(
        &mut self,
        start: Id,
        states: &mut States,
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let mut path = Vec::new();
        let mut untried = vec![start];
        loop {
            if let Some(meal) = untried.pop() {
                if states.is_won(meal) {
                    return Ok(true);
                } else if self.seen.insert(meal) {
                    self.latest.push(meal);
                    path.push((DirectLegs::from(meal, states), std::mem::take(&mut untried)));
                }
            } else if let Some((legs, siblings)) = path.last_mut() {
                untried = legs.next_ends(states, budget)?;
                if untried.is_empty() {
                    untried = std::mem::take(siblings);
                    path.pop();
                }
            } else {
                return Ok(false);
            }
        }
    }

    /// The new meals that one more leg of any length reaches.
    fn ends_of_all_legs(
        &mut self,
        states: &mut States,
        budget: &mut Budget,
    ) -> Result<Vec<Id>, Limit> {
        let search = states.new_search();
        let (mut pending, mut ends) = (std::mem::take(&mut self.latest), Vec::new());
        while let Some(id) = pending.pop() {
            for next in states.successors(id, budget)? {
                if states.eaten(next) != states.eaten(id) {
                    ends.extend((!self.seen.contains(&next)).then_some(next));
                } else if states.visit(next, search) {
                    pending.push(next);
                }
            }
        }
        // The more a snake has eaten, the sooner it wins or fails.
        ends.sort_by_key(|&end| states.eaten(end).count_zeros());
        Ok(ends)
    }
}
