//! A *planner* proposes a route to the food. None is trusted: see [`safety`](super::safety).
//!
//! These are the plain ones. The two that fill a board in few moves are in [`fill`](super::fill).

pub mod direct;
pub mod follow;
pub mod last_meals;
pub mod unprotected;
