//! Ways to propose a route. None is trusted: see [`safety`](super::safety).

pub mod anneal;
pub mod escape;
pub mod finish;
pub mod forage;
pub mod shortcut;
pub mod streets;

pub use anneal::Annealer;
pub use streets::Streets;
