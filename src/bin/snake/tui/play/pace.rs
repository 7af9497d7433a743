//! How fast the snake moves, and when each move is due. The time is always passed in.

use std::time::{Duration, Instant};

/// The shortest time between two frames. At a faster pace, a frame shows several moves.
const FRAME: Duration = Duration::from_millis(5);
/// What one press of `+` multiplies the speed by.
const NOTCH: f64 = 1.25;
/// The speeds, in moves a second, that `-` and `+` stop at.
const SLOWEST: f64 = 0.5;
const FASTEST: f64 = 100_000.0;

/// Reads the value of `--tick`.
pub fn tick(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(milliseconds @ 1..=3_600_000) => Ok(Duration::from_millis(milliseconds)),
        _ => Err("expected a whole number of milliseconds from 1 to 3600000"),
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub fn harder(self) -> Self {
        match self {
            Self::Easy => Self::Normal,
            Self::Normal | Self::Hard => Self::Hard,
        }
    }

    pub fn easier(self) -> Self {
        match self {
            Self::Easy | Self::Normal => Self::Easy,
            Self::Hard => Self::Normal,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// Moves a second: up by 2% of the start for each food, until it has doubled.
    fn speed(self, score: u32) -> f64 {
        let start = match self {
            Self::Easy => 5.0,
            Self::Normal => 8.0,
            Self::Hard => 12.0,
        };
        start * (1.0 + f64::from(score.min(50)) / 50.0)
    }
}

/// A speed that the player can adjust.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    tick: Option<Duration>,
    difficulty: Difficulty,
    notches: i32,
}

impl Pace {
    pub fn new(tick: Option<Duration>, difficulty: Difficulty) -> Self {
        Self {
            tick,
            difficulty,
            notches: 0,
        }
    }

    /// Moves a second.
    pub fn speed(self, score: u32) -> f64 {
        let base = match self.tick {
            Some(tick) => tick.as_secs_f64().recip(),
            None => self.difficulty.speed(score),
        };
        base * NOTCH.powi(self.notches)
    }

    pub fn period(self, score: u32) -> Duration {
        Duration::from_secs_f64(self.speed(score).recip())
    }

    pub fn faster(&mut self, score: u32) {
        if self.speed(score) < FASTEST {
            self.notches += 1;
        }
    }

    pub fn slower(&mut self, score: u32) {
        if self.speed(score) > SLOWEST {
            self.notches -= 1;
        }
    }
}

/// A steady clock. Each tick is timed from when the last was due, so lateness never adds up.
#[derive(Debug, Clone, Copy)]
pub struct Metronome {
    last_due: Instant,
}

impl Metronome {
    pub fn starting(now: Instant) -> Self {
        Self { last_due: now }
    }

    pub fn wake_at(self, period: Duration) -> Instant {
        self.last_due + period.max(FRAME)
    }

    /// How many moves to make now. Ticks missed in a stall are dropped: no player could steer
    /// through the burst of making them up.
    pub fn moves_due(&mut self, now: Instant, period: Duration) -> u32 {
        let periods_in =
            |time: Duration| u32::try_from(time.as_nanos() / period.as_nanos()).unwrap_or(u32::MAX);
        let due = periods_in(now.saturating_duration_since(self.last_due));
        self.last_due += period * due;
        if period < FRAME {
            due.min(periods_in(4 * FRAME))
        } else {
            due.min(1)
        }
    }
}
