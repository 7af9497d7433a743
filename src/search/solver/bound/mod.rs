//! Lower bounds: how many moves a win must still take, whatever the body does.

mod food_set;
mod held_karp;
mod legs;
mod spacing;
mod tour;

pub(super) use self::spacing::spacing_bound;
pub use self::tour::{Stage, TourBound};
