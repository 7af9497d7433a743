//! Console Snake driven by level files: load a level, play it, draw it and solve it.
//!
//! ```
//! use snake::{Direction, Game, Level, Status};
//!
//! let level: Level = "2 3\n 1 0 2\n 0 0 2\n food: fixed".parse()?;
//! let mut game = Game::new(&level);
//! game.go_ahead(Direction::Right);
//! game.go_ahead(Direction::Right);
//! assert_eq!(game.to_string(), "_ # @\n_ _ $\n");
//! assert_eq!(game.go_ahead(Direction::Down), Status::Won);
//! # Ok::<(), snake::level::LoadError>(())
//! ```
//!
//! # Reading the source
//!
//! `examples/minimal.rs` is the whole game in one short program. From there, read on in this order:
//!
//! 1. `level/parse.rs` parses the `rows cols` header, and then the matrix and the options.
//! 2. `engine/mod.rs` holds [`Game::go_ahead`], which decides what a move does.
//! 3. `engine/snake.rs` takes the tail to the new head, in constant time.
//! 4. [`playthrough`] owns one player's game, with undo, hints and results, and offers a view of it.
//! 5. [`repl::run`] reads a word, applies it to the playthrough, and shows the result.
//!
//! The [`solver`], the [`autopilot`] and the [generator](generate) stand on those, in `search/`.
//!
//! The library has no clock and opens no file. Without its default features it depends on
//! `thiserror` alone.

#![forbid(unsafe_code)]

mod board;
mod engine;
pub mod level;
mod load;
pub mod playthrough;
pub mod repl;
mod search;
pub mod text;

pub use board::{Board, Cell, Direction, Edges, ParseError, Position};
pub use engine::{Cause, Effect, Game, Status, TooLongToSave, UndoError};
pub use level::{Food, Level, LevelBuilder, Rules, Tail};
pub use search::{autopilot, generate, grade, playout, solver};
