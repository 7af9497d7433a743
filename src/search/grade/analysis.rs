//! A puzzle's figures, and the order in which they are worked out.

use super::legs::{DetourSearch, greed_always_wins};
use super::states::{MAX_STATES, States};
use super::ways::{Pruning, shortest_wins};
use crate::Game;
use crate::board::named_values;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::solver::bound::TourBound;
use crate::search::solver::food_map::FoodMap;
use crate::search::solver::{Limit, Solution, Verdict, solve};

/// The kind of thought that it takes to win a puzzle at all.
///
/// A *leg* is the moves from the start or a meal to the next meal. It is *direct* if no fewer
/// moves eat that food next, and otherwise a *detour*. It is *greedy* if no fewer moves eat any
/// food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Greedy legs always win, whichever are taken.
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
    let mut analysis = Analysis::of(solution);
    let mut budget = Budget::new(|_| keep_going());
    if analysis.solution.limit != Some(Limit::Cancelled)
        && analysis.add_ways(game, &mut budget) != Err(Limit::Cancelled)
    {
        // The figures that were found stand, whatever ended the search.
        _ = analysis.add_grade(game, &mut budget);
    }
    analysis
}

impl Analysis {
    pub(super) fn of(solution: Solution) -> Self {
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
        let (graph, par) = (&Graph::of(game, budget)?, self.solution.moves.len());
        let food_map = FoodMap::new(game, graph, budget)?;
        let tour = match par {
            0 => None,
            _ => TourBound::new(graph, &food_map, graph.node(game.head()), par, budget)?,
        };
        let pruning = tour.map(|tour| Pruning { graph, tour, par });
        let wins = shortest_wins(&mut States::new(game, MAX_STATES), pruning, budget)?;
        self.ways = wins.map(|(_, ways)| ways).filter(|&ways| ways < u64::MAX);
        Ok(())
    }

    pub(super) fn add_grade(&mut self, game: &Game, budget: &mut Budget) -> Result<(), Limit> {
        if !matches!(self.solution.verdict, Verdict::Shortest | Verdict::Won) {
            return Ok(());
        }
        let mut search = DetourSearch::new();
        let grade = grade(&mut States::new(game, MAX_STATES), &mut search, budget);
        self.grade = grade.ok().or((search.detours > 0).then_some(Grade::Hard));
        self.detours = grade.is_ok().then_some(search.detours);
        grade.map(|_| ())
    }
}

/// The grade of a puzzle that can be won. `search` is left with its detours.
fn grade(
    states: &mut States,
    search: &mut DetourSearch,
    budget: &mut Budget,
) -> Result<Grade, Limit> {
    if greed_always_wins(states, budget)? {
        return Ok(Grade::Easy);
    }
    search.run(states, budget)?;
    Ok(if search.detours == 0 {
        Grade::Medium
    } else {
        Grade::Hard
    })
}

/// All the figures of a puzzle that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub par: usize,
    pub ways: u64,
    pub grade: Grade,
    pub detours: u32,
}

/// The figures of a puzzle with at most `capacity` states, or `None` if nothing wins. On such a
/// small one this is quicker than [`analyse`], because it does without the solver.
pub fn measure(
    game: &Game,
    capacity: usize,
    budget: &mut Budget,
) -> Result<Option<Figures>, Limit> {
    let mut states = States::new(game, capacity);
    let Some((par, ways)) = shortest_wins(&mut states, None, budget)? else {
        return Ok(None);
    };
    let mut search = DetourSearch::new();
    let grade = grade(&mut states, &mut search, budget)?;
    let detours = search.detours;
    Ok(Some(Figures {
        par,
        ways,
        grade,
        detours,
    }))
}
