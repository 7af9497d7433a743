//! Fills a board in few moves.
//!
//! The rest of the pilot can be understood without this folder. It only proposes plans, which
//! [`safety`](super::safety) checks like any other. Without it the pilot would be as safe, but
//! would take several times the moves.
//!
//! [`Streets`] and [`Annealer`] are two planners that collect many routes to the food. Both take
//! the route that [`value`] expects to cost the fewest moves, with weights that `learn` finds by
//! self-play.

mod anneal;
#[cfg(feature = "learn")]
pub mod learn;
mod streets;
mod value;

pub use anneal::Annealer;
pub use streets::Streets;
