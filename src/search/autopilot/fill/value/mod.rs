//! How good a position is: an estimate of the moves that the next foods will take.
//!
//! The estimate is linear in a few dozen [`features`], with [`weights`] learned by self-play.
//! Nothing here bears on safety.

mod best_route;
mod cell_costs;
pub mod features;
mod flood;
mod geometry;
pub mod transitions;
mod vacancy;
pub mod weights;

pub use best_route::{BestRoute, Retries};
pub use cell_costs::CellCosts;
pub use features::FeatureExtractor;
pub use geometry::Geometry;
pub use vacancy::Vacancy;
