//! The searches that stand on the engine: the solver, the grader, the autopilot and the level
//! generator.
//!
//! They share one [`graph`] of the board, one [`budget`] that counts their work, and one search
//! for [`articulation`] points.

mod articulation;
pub mod autopilot;
mod budget;
pub mod generate;
pub mod grade;
mod graph;
mod node;
pub mod playout;
pub mod solver;
