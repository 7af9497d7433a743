//! A game to be shown again from its start.

use super::pack::Entry;
use super::results::Results;
use super::setup::Setup;
use super::{Playthrough, View};
use crate::{Direction, Level};

/// A playthrough at move 0, and the moves to apply to it. It sets no result.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game to make the moves in.
    pub play: Playthrough,
    /// The moves.
    pub moves: Vec<Direction>,
}

impl Replay {
    fn new(name: &str, level: &Level, moves: Vec<Direction>) -> Self {
        let entry = Entry::new(name, level.without_moves());
        let play = Playthrough::new(entry, Setup::default());
        Self { play, moves }
    }
}

impl Results {
    /// The player's best win on a puzzle, if its moves were kept.
    pub fn replay_of_best(&self, entry: &Entry) -> Option<Replay> {
        let moves = self.best_path(entry)?;
        Some(Replay::new(entry.name(), entry.level(), moves))
    }
}

impl View<'_> {
    /// The game so far or, before its first move, the player's best win.
    pub fn replay(self) -> Option<Replay> {
        if self.game().moves() == 0 {
            return self.results().replay_of_best(self.entry());
        }
        let saved = self.game().to_saved().ok()?;
        Some(Replay::new(
            self.entry().name(),
            &saved,
            saved.moves().to_vec(),
        ))
    }
}
