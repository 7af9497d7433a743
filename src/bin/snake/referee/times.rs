//! How long a bot takes to move.

use std::time::Duration;

/// The times of some moves.
#[derive(Debug, Clone, Copy, Default)]
pub struct MoveTimes {
    count: u64,
    sum: Duration,
    slowest: Duration,
}

impl MoveTimes {
    pub fn add(&mut self, time: Duration) {
        self.count += 1;
        self.sum += time;
        self.slowest = self.slowest.max(time);
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.slowest = self.slowest.max(other.slowest);
    }

    pub fn mean_ms(self) -> Option<f64> {
        (self.count > 0).then(|| milliseconds(self.sum.div_f64(self.count as f64)))
    }

    pub fn slowest_ms(self) -> Option<f64> {
        (self.count > 0).then(|| milliseconds(self.slowest))
    }
}

/// `time` in milliseconds, to three decimals.
fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
