//! The pilot's own picture of a game, shaped for searching.

mod body;
mod cycle;
mod scene;

pub use body::Body;
pub use cycle::Cycle;
pub use scene::Scene;
