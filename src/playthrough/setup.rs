//! What a playthrough is handed by the program around it.

use super::results::Results;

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
    /// The player's best results.
    pub results: Results,
}

impl Setup {
    /// The seed of the game after one that had `seed`.
    pub(super) fn next_seed(&self, seed: u64) -> u64 {
        match self.fresh_seed {
            Some(fresh_seed) => fresh_seed(),
            None => seed.wrapping_add(1),
        }
    }
}
