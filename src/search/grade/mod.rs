//! Says how good a puzzle is: its grade, and how many ways there are to win it in par.
//!
//! ```
//! use snake::grade::{Grade, analyse, hardest_change, idle_rules, most_food};
//! use snake::level::Key;
//! use snake::{Game, Level};
//!
//! // The nearer food lies in a dead end, so it has to come last.
//! let level: Level = "$ @ _ _ $\nX X _ _ _\nfood: fixed\ngoal: 2".parse()?;
//! let analysis = analyse(&Game::new(&level), || true);
//! assert_eq!(analysis.solution.moves.len(), 9);
//! assert_eq!((analysis.ways, analysis.grade), (Some(4), Some(Grade::Medium)));
//! assert_eq!(idle_rules(&level, || true), [Key::Goal]);
//!
//! let change = hardest_change(&level, || true).unwrap();
//! let mut builder = level.to_builder();
//! builder.set_cell(change.position, change.cell)?;
//! assert_eq!(analyse(&Game::new(&builder.build()?), || true), change.analysis);
//!
//! let hopeless: Level = "$ _ @ _ $\nfood: fixed".parse()?;
//! assert_eq!(most_food(&Game::new(&hopeless), || true), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each function asks `keep_going` about every millisecond whether to go on. A figure is exact or
//! `None`: no search guesses when it is stopped, or when its memory of about 300 MB is full.

mod advice;
mod analysis;
mod legs;
mod states;
mod ways;

pub use self::advice::{Change, hardest_change, idle_rules, most_food};
pub use self::analysis::{Analysis, Grade, analyse};
pub(super) use self::analysis::{Figures, measure};
