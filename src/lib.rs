//! Console Snake driven by level files.

#![forbid(unsafe_code)]

pub mod autopilot;
pub mod generate;
pub mod solver;
