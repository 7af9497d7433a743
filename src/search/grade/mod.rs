//! Says how good a puzzle is: its grade, how many ways win it in par, and which parts matter.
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
//! assert_eq!(analysis.ways, Some(4));
//! assert_eq!(analysis.grade, Some(Grade::Medium));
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
//! Each of these functions runs the solver. [`Solved`] runs it once for several questions.
//!
//! Each function asks `keep_going` about every millisecond whether to go on. A figure is exact or
//! `None`: no search guesses when it is stopped, or when its memory of about 300 MB is full.

mod analysis;
mod change;
mod exits;
mod intricacy;
mod legs;
mod most_food;
mod part_tests;
mod parts;
mod solved;
mod states;
mod survey;
mod wavefront;
mod ways;

pub(super) use self::analysis::fits_grade;
pub use self::analysis::{Analysis, Grade, analyse};
pub use self::change::{Change, hardest_change, seek_hardest_change};
pub(super) use self::intricacy::Intricacy;
pub use self::most_food::most_food;
pub(super) use self::part_tests::PartTests;
pub use self::parts::{IdleParts, Part, idle_rules};
pub use self::solved::Solved;
pub(super) use self::survey::Survey;
