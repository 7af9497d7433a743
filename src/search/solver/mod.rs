//! Finds the fewest moves that win a puzzle, or proves that none do.
//!
//! The caller holds the clock: a search asks a callback every few milliseconds whether to go
//! on, and when told to stop, returns the best that it has.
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
mod bound;
mod budget;
mod exhaustive;
mod food_map;
mod graph;
mod greedy;
mod hint;
mod iterative_deepening;
mod schedule;
mod solution;
#[cfg(test)]
mod tests;
mod transposition;
mod walker;

use self::budget::Budget;
pub use self::hint::{Hint, Undos, hint};
use self::schedule::Scheduler;
pub use self::solution::{Progress, Reason, Solution, Verdict};
use crate::{Food, Game, Status};

/// Searches for the shortest win from where `game` stands, for as long as `keep_going` says
/// so and its memory, under 1 GB, lasts.
///
/// Only puzzles are searched. A game in play whose food respawns gets [`Verdict::GaveUp`] and
/// no moves.
pub fn solve(game: &Game, mut keep_going: impl FnMut(&Progress) -> bool) -> Solution {
    let (verdict, reason) = match game.status() {
        Status::Playing if game.rules().food == Food::Fixed => {
            return Scheduler::solve(game, Budget::new(&mut keep_going));
        }
        Status::Playing => (Verdict::GaveUp, None),
        Status::Won => (Verdict::Shortest, None),
        Status::Dead(_) => (Verdict::Unsolvable, Some(Reason::AlreadyDead)),
    };
    Solution {
        verdict,
        moves: Vec::new(),
        lower_bound: 0,
        searched: 0,
        reason,
    }
}
