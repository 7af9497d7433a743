//! Several questions about one puzzle, for the price of one run of the solver.

use super::analysis::Analysis;
use super::most_food::most_food_given;
use super::parts::{IdleParts, idle_parts};
use crate::search::solver::{Progress, Solution, Verdict, solve};
use crate::{Game, Level};

/// A puzzle together with the solver's answer, which each further question builds on.
///
/// ```
/// use snake::grade::{Part, Solved};
/// use snake::{Level, Position};
///
/// // The snake never needs the gate, so a wall in its place gives the same par.
/// let level: Level = "@ _ E\nP G _".parse()?;
/// let solved = Solved::new(&level, |_| true);
/// assert_eq!(solved.solution().moves.len(), 2);
/// assert_eq!(solved.analyse(|| true).ways, Some(1));
/// assert_eq!(solved.idle_parts(|| true).proven, [Part::Gate(Position::new(1, 1))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solved {
    level: Level,
    solution: Solution,
}

impl Solved {
    /// Runs [`solve`] on `level`, after any moves that it holds.
    pub fn new(level: &Level, keep_going: impl FnMut(&Progress) -> bool) -> Self {
        Self {
            level: level.clone(),
            solution: solve(&Game::new(level), keep_going),
        }
    }

    /// What the solver found.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The answer of [`analyse`](super::analyse).
    pub fn analyse(&self, keep_going: impl FnMut() -> bool) -> Analysis {
        Analysis::complete(&Game::new(&self.level), self.solution.clone(), keep_going)
    }

    /// The answer of [`most_food`](super::most_food()).
    pub fn most_food(&self, keep_going: impl FnMut() -> bool) -> Option<u32> {
        most_food_given(&Game::new(&self.level), self.solution.verdict, keep_going)
    }

    /// The rules and pieces that do not matter. Without a proven par, all are undecided. If the level
    /// holds moves, the wins that go on from them are compared.
    pub fn idle_parts(&self, mut keep_going: impl FnMut() -> bool) -> IdleParts {
        let is_proven = self.solution.verdict == Verdict::Shortest;
        let par = is_proven.then_some(self.solution.moves.len());
        idle_parts(&self.level, par, |_| keep_going())
    }
}
