//! The searches that stand on the engine: the solver, the autopilot and the level generator.

pub mod autopilot;
pub mod generate;
pub mod solver;
