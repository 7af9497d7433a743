//! Searches that go from meal to meal. A *leg* is the moves from the start or a meal to the next,
//! and entering an open exit counts as a meal.

use std::collections::HashSet;

use super::states::{Id, States};
use super::wavefront::Wavefront;
use crate::search::budget::Budget;
use crate::search::solver::Limit;

/// A breadth-first search for legs from one state, which can be resumed.
///
/// The states along these legs all have the same food left. So a search that starts after one
/// more meal does not disturb this one's marks.
struct Legs {
    search: u32,
    /// The food that was eaten before these legs.
    eaten: u64,
    /// That, and the food that a leg has reached. Any longer leg to it is a detour.
    reached: u64,
    frontier: Vec<Id>,
    /// The cells that walls alone let the head reach in as many moves as these legs have made. If
    /// it is given, a leg that falls behind it is dropped.
    wavefront: Option<Wavefront>,
}

impl Legs {
    /// The shortest legs to each food.
    fn shortest(start: Id, states: &mut States) -> Self {
        let eaten = states.eaten(start);
        Self {
            search: states.new_search(),
            eaten,
            reached: eaten,
            frontier: vec![start],
            wavefront: None,
        }
    }

    /// The direct legs. On a level with pieces, those are as short as walls alone allow.
    fn direct(start: Id, states: &mut States) -> Self {
        let mut legs = Self::shortest(start, states);
        if states.has_pieces() {
            legs.wavefront = Some(Wavefront::at([states.head(start)]));
        }
        legs
    }

    /// The ends of the shortest of these legs that have not been given yet. The list is empty when
    /// none are left.
    fn next_ends(&mut self, states: &mut States, budget: &mut Budget) -> Result<Vec<Id>, Limit> {
        let mut ends = Vec::new();
        while ends.is_empty() && !self.frontier.is_empty() {
            if let Some(wavefront) = &mut self.wavefront {
                wavefront.advance(states.level(), budget)?;
            }
            for id in std::mem::take(&mut self.frontier) {
                for next in states.successors(id, budget)? {
                    if let Some(wavefront) = &self.wavefront
                        && !wavefront.contains(states.head(next))
                    {
                        continue;
                    }
                    if states.eaten(next) & !self.reached != 0 {
                        ends.push(next);
                    } else if states.eaten(next) == self.eaten && states.visit(next, self.search) {
                        self.frontier.push(next);
                    }
                }
            }
        }
        for &end in &ends {
            self.reached |= states.eaten(end);
        }
        Ok(ends)
    }
}

/// Whether greedy legs always win, whichever are taken.
pub(super) fn greed_always_wins(states: &mut States, budget: &mut Budget) -> Result<bool, Limit> {
    let mut pending = vec![States::START];
    let mut seen = HashSet::new();
    while let Some(start) = pending.pop() {
        if states.is_won(start) {
            continue;
        }
        let ends = Legs::shortest(start, states).next_ends(states, budget)?;
        if ends.is_empty() {
            return Ok(false);
        }
        pending.extend(ends.into_iter().filter(|&end| seen.insert(end)));
    }
    Ok(true)
}

/// Whether some win has only direct legs.
pub(super) fn has_direct_win(states: &mut States, budget: &mut Budget) -> Result<bool, Limit> {
    DetourSearch::new().wins_directly(States::START, states, budget)
}

/// Finds the fewest detours that a win needs, by trying none, then one, and so on.
pub(super) struct DetourSearch {
    /// No win has fewer detours than this.
    pub detours: u32,
    /// The start and the meals that this many detours, or fewer, reach.
    seen: HashSet<Id>,
    /// The part of `seen` that takes exactly this many detours.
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

    /// Raises `detours` until it is enough for a win. The puzzle must have one.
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
        // For each meal on the way here: the search for its legs, and the other ends of the leg to it.
        let mut path = Vec::new();
        let mut untried = vec![start];
        loop {
            if let Some(meal) = untried.pop() {
                if states.is_won(meal) {
                    return Ok(true);
                } else if self.seen.insert(meal) {
                    self.latest.push(meal);
                    path.push((Legs::direct(meal, states), std::mem::take(&mut untried)));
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
        let mut pending = std::mem::take(&mut self.latest);
        let mut ends = Vec::new();
        while let Some(id) = pending.pop() {
            for next in states.successors(id, budget)? {
                if states.eaten(next) != states.eaten(id) {
                    if !self.seen.contains(&next) {
                        ends.push(next);
                    }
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
