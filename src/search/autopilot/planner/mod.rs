//! Ways to propose a route. None is trusted: see [`safety`](super::safety).

pub mod anneal;
pub mod direct;
pub mod follow;
pub mod streets;
pub mod unprotected;

pub use anneal::Annealer;
pub use streets::Streets;
