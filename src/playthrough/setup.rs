//! What a playthrough is handed by the program around it.

use super::pack::Entry;
use super::results::Results;
use super::series::{Maker, Series};

/// Who chooses the moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Player {
    /// Someone whose results are kept.
    Person,
    /// Someone who tries out a level of their own. They get a person's hints, and set no result.
    Author,
    /// A script, a bot or a replay. Its hints always name moves, and it sets no result.
    #[default]
    Program,
}

/// Who plays, and all that a [`Playthrough`](super::Playthrough) cannot get without I/O. The
/// default suits a script.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// Who chooses the moves.
    pub player: Player,
    /// Gives the seed of an arena that has none. Without it, that seed is 0.
    pub fresh_seed: Option<fn() -> u64>,
    /// No move is made past this count.
    pub max_moves: Option<u64>,
    /// The player's best results and unfinished attempts.
    pub results: Results,
    /// Whether a level is opened for a program to play, so that the player's attempt is left alone.
    pub is_watching: bool,
    /// Makes the daily and the random puzzles.
    pub maker: Option<Box<dyn Maker>>,
}

impl Setup {
    /// A game that stops after some moves could not go on from a longer attempt.
    pub(super) fn keeps_attempts(&self) -> bool {
        self.player == Player::Person && !self.is_watching && self.max_moves.is_none()
    }

    /// The puzzle of `series` to play now. An unfinished random one comes before a new one.
    pub(super) fn next_of(&mut self, series: Series) -> Option<Entry> {
        let name = series.to_string();
        if series != Series::Daily
            && self.keeps_attempts()
            && let Some(kept) = self.results.attempts.read(&name)
        {
            let level = kept.entry.level().without_moves();
            return Some(Entry::new(&name, level).in_series(series));
        }
        self.maker.as_mut()?.make(series)
    }

    /// The seed of the game after one that had `seed`.
    pub(super) fn next_seed(&self, seed: u64) -> u64 {
        match self.fresh_seed {
            Some(fresh_seed) => fresh_seed(),
            None => seed.wrapping_add(1),
        }
    }
}
