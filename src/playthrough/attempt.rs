//! One game at one level.

use std::sync::Arc;

use super::assistance::Assistance;
use super::kept::Slot;
use super::pack::Entry;
use super::results::Standing;
use super::saved_game::SavedGame;
use super::setup::{Player, Setup};
use crate::{Game, Level, Status, TooLongToSave};

#[derive(Debug)]
pub(super) struct Attempt {
    pub entry: Arc<Entry>,
    pub game: Game,
    /// The most help that the player has had since the last restart.
    pub assistance: Assistance,
    /// Whether a move has been made since the level was opened. Until one is, the result is a
    /// saved game's, which anybody may have played.
    pub has_moved: bool,
    pub has_seen_authors_hint: bool,
    /// Whether the level was unsolved when it was opened.
    pub was_unsolved: bool,
    /// Where it is kept when it is left unfinished, if it is.
    pub slot: Option<Slot>,
    /// Whether it stands where an earlier visit left it.
    pub is_just_resumed: bool,
}

impl Attempt {
    /// Starts the level after any moves that it holds. An arena that has neither a seed nor moves
    /// gets a fresh seed, so that its food differs from game to game.
    pub fn start(entry: Arc<Entry>, setup: &Setup) -> Self {
        let needs_seed = entry.level().seed().is_none() && !entry.is_puzzle();
        let seeded = match setup.fresh_seed {
            Some(fresh_seed) if needs_seed => entry.level().clone().with_seed(fresh_seed()).ok(),
            _ => None,
        };
        let game = Game::new(seeded.as_ref().unwrap_or(entry.level()));
        Self {
            assistance: entry.assistance(),
            ..Self::of(entry, game, setup)
        }
    }

    pub fn of(entry: Arc<Entry>, game: Game, setup: &Setup) -> Self {
        // Only a person has results, so the others are spared the summary's pass over the board.
        let was_unsolved = setup.player != Player::Person
            || setup.results.standing(entry.summary()) == Standing::Unsolved;
        Self {
            entry,
            game,
            assistance: Assistance::None,
            has_moved: false,
            has_seen_authors_hint: false,
            was_unsolved,
            slot: None,
            is_just_resumed: false,
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether it has moves, other than those of a kept attempt that has only been opened.
    pub fn is_worth_saving(&self) -> bool {
        self.game.moves() > 0 && !self.is_just_resumed
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            entry: Arc::clone(&self.entry),
            game: self.game.to_saved(),
            assistance: self.assistance,
        }
    }
}

/// An attempt as it stood, kept as its moves so that no board is copied.
#[derive(Debug, Clone)]
pub(super) struct Snapshot {
    entry: Arc<Entry>,
    game: Result<Level, TooLongToSave>,
    assistance: Assistance,
}

impl Snapshot {
    /// The saved game, with what it inherits from the saved game that was resumed.
    pub fn into_saved(self, is_typed: bool) -> Result<SavedGame, TooLongToSave> {
        let mut saved = SavedGame::new(self.game?, self.assistance, is_typed);
        if let Some(resumed) = self.entry.saved_text().and_then(SavedGame::parse) {
            saved.inherit_from(resumed);
        }
        Ok(saved)
    }
}
