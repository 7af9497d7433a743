//! The generator's view of a small puzzle: one search of its states, which every figure and every
//! test of a part then shares. It does without the solver, so it is quicker on so few states, and
//! no change to the solver changes a seed's puzzle.

use super::analysis::{Grade, grade};
use super::intricacy::{crossings, gate_passes, luck, refusals, traps};
use super::legs::DetourSearch;
use super::states::States;
use super::ways::shortest_wins;
use crate::Game;
use crate::search::budget::Budget;
use crate::search::solver::Limit;

/// A puzzle that can be won, with all the states that are at most `par` moves from its start.
pub struct Survey {
    pub(super) states: States,
    pub par: usize,
    pub ways: u64,
}

impl Survey {
    /// `None` if nothing wins. This and all later questions may store `capacity` states together.
    pub fn new(game: &Game, capacity: usize, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let mut states = States::new(game, capacity);
        let wins = shortest_wins(&mut states, usize::MAX, None, budget)?;
        Ok(wins.map(|wins| Self {
            states,
            par: wins.moves,
            ways: wins.ways,
        }))
    }

    /// The grade, and the fewest detours that a win needs.
    pub fn grade(&mut self, budget: &mut Budget) -> Result<(Grade, u32), Limit> {
        let mut search = DetourSearch::new();
        let grade = grade(&mut self.states, &mut search, budget)?;
        Ok((grade, search.detours))
    }

    /// See [`Intricacy::crossings`](super::Intricacy::crossings).
    pub fn crossings(&self) -> u32 {
        crossings(&self.states)
    }

    /// See [`Intricacy::gate_passes`](super::Intricacy::gate_passes).
    pub fn gate_passes(&self) -> u32 {
        gate_passes(&self.states)
    }

    /// See [`Intricacy::refusals`](super::Intricacy::refusals).
    pub fn refusals(&self) -> u32 {
        refusals(&self.states)
    }

    /// See [`Intricacy::traps`](super::Intricacy::traps). This needs all the puzzle's states.
    pub fn traps(&mut self, budget: &mut Budget) -> Result<u32, Limit> {
        traps(&mut self.states, budget)
    }

    /// See [`Intricacy::luck`](super::Intricacy::luck). This needs all the puzzle's states.
    pub fn luck(&mut self, budget: &mut Budget) -> Result<u32, Limit> {
        luck(&mut self.states, budget)
    }
}
