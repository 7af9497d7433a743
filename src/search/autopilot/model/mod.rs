//! The pilot's model of a game, in the form that its searches need.

mod body;
mod cycle;
mod scene;

pub use body::Body;
pub use cycle::Cycle;
pub use scene::Scene;

pub use crate::search::graph::Graph;
pub use crate::search::node::{Node, NodeMap};
