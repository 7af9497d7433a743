//! Seeds from the system's randomness.

use std::hash::{BuildHasher, RandomState};

/// A seed that differs from run to run, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
