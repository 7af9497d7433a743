//! Finds the fewest moves that win a puzzle, or proves that none do.
//!
//! The caller holds the clock: a search asks a callback every few milliseconds whether to go on,
//! and when told to stop, returns the best that it has.
//!
//! ```
//! use snake::solver::{Verdict, solve};
//! use snake::{Game, Level};
//!
//! let level: Level = "2 3\n1 3 2\n0 0 0\nfood: fixed".parse()?;
//! let solution = solve(&Game::new(&level), |progress| progress.searched < 1_000_000);
//! assert_eq!(solution.verdict, Verdict::Shortest);
//! assert_eq!(solution.moves.len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod bfs;
pub(super) mod bound;
mod distances;
mod exhaustive;
pub(super) mod food_map;
mod gates;
mod greedy;
mod iterative_deepening;
mod schedule;
mod sealed;
mod solution;
#[cfg(test)]
mod tests;
mod transposition;
mod undos;
mod walker;

pub use self::schedule::solve;
pub use self::sealed::sealed_gates;
pub use self::solution::{Limit, Progress, Reason, Solution, Verdict};
pub use self::undos::{Undos, count_undos};
