//! A level's text as lines and places, before anything in it has a meaning.

pub(super) mod findings;
pub(super) mod matrix;
pub(super) mod separators;
pub(super) mod span;
