//! A puzzle's figures, and the order in which they are worked out.

use super::legs::{DetourSearch, greed_always_wins, has_direct_win};
use super::states::{MAX_STATES, States};
use super::ways::wins_in_par;
use crate::Game;
use crate::board::named_values;
use crate::search::budget::Budget;
use crate::search::solver::{Limit, Solution, Verdict, solve};

/// The kind of thought that it takes to win a puzzle at all.
///
/// A *leg* is the moves from the start or a meal to the next meal. It is *direct* if no fewer
/// moves eat that food next, and otherwise a *detour*. It is *greedy* if no fewer moves eat any
/// food.
///
/// An exit counts as a last meal. On a level with pieces, a drawn body included, a leg is direct
/// only if it is as short as walls alone allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Greedy legs always win, whichever are taken, and some win has only direct legs.
    Easy,
    /// Greedy legs can fail, but some win has only direct legs.
    Medium,
    /// Every win has a detour.
    Hard,
}

named_values!(Grade { Easy => "easy", Medium => "medium", Hard => "hard" });

/// The answer of [`analyse`]. A figure is `None` if it is unknown, or if nothing wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What [`solve`] found.
    pub solution: Solution,
    /// How many different sequences of moves win in the fewest moves.
    pub ways: Option<u64>,
    /// The grade.
    pub grade: Option<Grade>,
    /// The fewest detours that a win needs: 0 unless the grade is hard.
    pub detours: Option<u32>,
}

/// Solves and grades a puzzle from where `game` stands, for as long as `keep_going` says so.
pub fn analyse(game: &Game, mut keep_going: impl FnMut() -> bool) -> Analysis {
    let solution = solve(game, |_| keep_going());
    Analysis::complete(game, solution, keep_going)
}

impl Analysis {
    /// Works out the figures of `game`, given its `solution`.
    pub(super) fn complete(
        game: &Game,
        solution: Solution,
        mut keep_going: impl FnMut() -> bool,
    ) -> Self {
        let mut analysis = Self::new(solution);
        let mut budget = Budget::new(|_| keep_going());
        if analysis.solution.limit != Some(Limit::Cancelled)
            && analysis.add_ways(game, &mut budget) != Err(Limit::Cancelled)
        {
            // The figures that were found stand, whatever ended the search.
            _ = analysis.add_grade(game, &mut budget);
        }
        analysis
    }

    /// An analysis with no figures yet.
    pub(super) fn new(solution: Solution) -> Self {
        Self {
            solution,
            ways: None,
            grade: None,
            detours: None,
        }
    }

    pub(super) fn add_ways(&mut self, game: &Game, budget: &mut Budget) -> Result<(), Limit> {
        if self.solution.verdict != Verdict::Shortest {
            return Ok(());
        }
        let states = &mut States::new(game, MAX_STATES);
        if let Some(wins) = wins_in_par(game, states, self.solution.moves.len(), budget)?
            && wins.ways < u64::MAX
        {
            self.ways = Some(wins.ways);
        }
        Ok(())
    }

    pub(super) fn add_grade(&mut self, game: &Game, budget: &mut Budget) -> Result<(), Limit> {
        if !matches!(self.solution.verdict, Verdict::Shortest | Verdict::Won) {
            return Ok(());
        }
        let mut search = DetourSearch::new();
        let grade = grade(&mut States::new(game, MAX_STATES), &mut search, budget);
        if search.detours > 0 {
            // This is proven even if the search was stopped before it knew how many.
            self.grade = Some(Grade::Hard);
        }
        self.grade = Some(grade?);
        self.detours = Some(search.detours);
        Ok(())
    }
}

/// The grade of a puzzle that can be won. `search` is left with its detours.
pub(super) fn grade(
    states: &mut States,
    search: &mut DetourSearch,
    budget: &mut Budget,
) -> Result<Grade, Limit> {
    // Without pieces every greedy leg is direct, so the quicker search can settle it.
    if !states.has_pieces() && greed_always_wins(states, budget)? {
        return Ok(Grade::Easy);
    }
    search.run(states, budget)?;
    if search.detours > 0 {
        Ok(Grade::Hard)
    } else if states.has_pieces() && greed_always_wins(states, budget)? {
        Ok(Grade::Easy)
    } else {
        Ok(Grade::Medium)
    }
}

/// Whether a puzzle could have `grade` or a lower one. This visits far fewer states than
/// a [`Survey`](super::Survey) does, and at most `capacity`.
pub fn fits_grade(
    game: &Game,
    grade: Grade,
    capacity: usize,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let states = &mut States::new(game, capacity);
    Ok(match grade {
        Grade::Easy => has_direct_win(states, budget)? && greed_always_wins(states, budget)?,
        Grade::Medium => has_direct_win(states, budget)?,
        Grade::Hard => true,
    })
}
