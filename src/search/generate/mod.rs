//! Makes levels: a board to edit, with scattered food and walls, or a puzzle that takes thought.
//!
//! ```
//! use snake::generate::{Kind, Piece, Request, generate};
//!
//! let mut request = Request::new(7, 9);
//! request.kind = Kind::Puzzle;
//! request.seed = 42;
//! let level = generate(&request, || true)?;
//! assert!(level.par().is_some());
//!
//! let mut request = Request::new(5, 7);
//! request.grade = Some(snake::grade::Grade::Hard);
//! request.pieces = vec![Piece::Exit, Piece::Gate];
//! let level = generate(&request, || true)?;
//! # Ok::<(), snake::generate::GenerateError>(())
//! ```
//!
//! Every level starts as a random board from `layout.rs`. There are two ways on to a puzzle, and
//! neither can do the other's work:
//!
//! - `pick.rs` chooses the best of a few such boards. It needs only the solver, so it serves a
//!   board of any size, however open, but chance seldom gives a grade or pieces that matter.
//! - `design.rs` improves a board until it has those. It grades each change by a search of the
//!   snake's states, which are too many on a large and open board.
//!
//! [`varied()`] chooses a size, pieces and rules from its seed, and has `design.rs` do the rest.

mod arena;
mod design;
mod greedy;
mod layout;
mod mutation;
mod pick;
mod pieces;
mod request;
mod route;
mod score;
mod sketch;
#[cfg(test)]
mod tests;
mod theme;
mod tuning;
mod varied;
mod walls;

use self::layout::lay_out;
pub use self::request::{GenerateError, Kind, Piece, Request};
use self::tuning::Tuning;
pub use self::varied::varied;
use crate::Level;
use crate::board::Rng;
use crate::search::budget::Budget;

/// Makes the level that `request` describes. Every free cell can be reached, and a level with
/// fixed food can be won.
///
/// The same request always gives the same level: `keep_going` is asked every few milliseconds,
/// but can only end the work with an error.
///
/// # Errors
///
/// A [`GenerateError`] says why the request cannot be met.
pub fn generate(
    request: &Request,
    mut keep_going: impl FnMut() -> bool,
) -> Result<Level, GenerateError> {
    let spec = request.spec()?;
    let mut rng = Rng::new(request.seed);
    let mut budget = Budget::new(|_| keep_going());
    if request.needs_design() {
        design::design(request, spec, Tuning::of(request), &mut rng, &mut budget)
    } else if spec.kind == Kind::Puzzle {
        pick::pick(&spec, &mut rng, &mut budget)
    } else {
        lay_out(&spec, &mut rng, &mut budget)
    }
}
