//! The clock that a search is held to.

use std::time::{Duration, Instant};

#[derive(Debug, Clone, Copy)]
pub struct Deadline {
    start: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self {
            start: Instant::now(),
            allowed,
        }
    }

    pub fn elapsed(self) -> Duration {
        self.start.elapsed()
    }

    pub fn has_passed(self) -> bool {
        self.elapsed() >= self.allowed
    }
}
