//! Ways to propose a route. None is trusted: see [`safety`](super::safety).

mod anneal;
pub mod escape;
pub mod finish;
pub mod forage;
pub mod shortcut;
mod streets;

pub use anneal::Annealer;
pub use streets::Streets;
