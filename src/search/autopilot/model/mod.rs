//! The pilot's own picture of a game, shaped for searching.

mod body;
mod cycle;
mod grid;
mod scene;
mod spot;

pub use body::Body;
pub use cycle::Cycle;
pub use grid::Grid;
pub use scene::Scene;
pub use spot::{Spot, SpotMap};
