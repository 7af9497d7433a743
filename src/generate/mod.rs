//! New levels from a size and a seed.
