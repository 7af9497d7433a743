//! Time limits, for a search or a bot's move.

use std::time::{Duration, Instant};

/// Reads a flag's value in seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}

/// The end of a time limit. Unlike an `Instant`, it can be any distance away.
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

    pub fn left(self) -> Duration {
        self.allowed.saturating_sub(self.elapsed())
    }

    pub fn has_passed(self) -> bool {
        self.elapsed() >= self.allowed
    }
}
