//! Lower bounds: how many moves a win must still take, whatever the body does.

mod distances;
mod food_set;
mod held_karp;
mod spacing;
mod tour;

pub(super) use self::distances::NEVER;
pub(super) use self::spacing::spacing_bound;
pub use self::tour::{Stage, TourBound};
