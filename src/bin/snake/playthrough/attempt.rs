//! One game at one level.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use snake::{Game, Level, Status, TooLongToSave};

use crate::catalog::entry::{Aid, Entry};

/// A seed that differs from run to run, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

#[derive(Debug, Clone)]
pub struct Attempt {
    pub entry: Arc<Entry>,
    pub game: Game,
    /// The most aid that the player has had since the last restart.
    pub aid: Aid,
}

impl Attempt {
    /// Starts the level after any moves that it holds. `seed` is used only in an arena that has
    /// neither a seed of its own nor moves.
    pub fn start(entry: Arc<Entry>, seed: Option<u64>) -> Self {
        let needs_seed = entry.level.seed().is_none() && !entry.is_puzzle();
        let seeded = match seed {
            Some(seed) if needs_seed => entry.level.clone().with_seed(seed).ok(),
            _ => None,
        };
        Self {
            game: Game::new(seeded.as_ref().unwrap_or(&entry.level)),
            aid: entry.aid,
            entry,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }
}

/// An attempt that the player has given up, kept as its moves so that no board is copied.
#[derive(Debug)]
pub struct Abandoned {
    entry: Arc<Entry>,
    game: Result<Level, TooLongToSave>,
    aid: Aid,
}

impl Abandoned {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            entry: Arc::clone(&attempt.entry),
            game: attempt.game.to_saved(),
            aid: attempt.aid,
        }
    }

    /// The attempt as it stood when it was given up.
    pub fn resume(self) -> Result<Attempt, TooLongToSave> {
        Ok(Attempt {
            entry: self.entry,
            game: Game::new(&self.game?),
            aid: self.aid,
        })
    }
}
