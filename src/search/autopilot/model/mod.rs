//! The pilot's own picture of a game, shaped for searching.

mod body;
mod cycle;
mod graph;
mod node;
mod scene;

pub use body::Body;
pub use cycle::Cycle;
pub use graph::Graph;
pub use node::{Node, NodeMap};
pub use scene::Scene;
