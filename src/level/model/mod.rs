//! What a level is: its board, its options and its symbols, and what can be wrong with them.

pub(super) mod builder;
pub(super) mod error;
pub(super) mod fault;
pub(super) mod key;
pub(super) mod level;
pub(super) mod options;
mod reshape;
pub(super) mod rules;
pub(super) mod symbols;
pub(super) mod write;
