//! What a front end shows of a playthrough: each cell's look, the figures and the sentences.

mod ending;
mod figures;
mod picture;
mod progress;
mod rules;

use std::sync::Arc;

use super::Playthrough;
use super::assistance::Assistance;
use super::pack::{Entry, Pack};
use super::results::Results;
use super::saved_game::SavedGame;
use crate::text::counted;
use crate::{Cause, Direction, Effect, Game, Status, TooLongToSave};

pub(super) use ending::{against_par, spelled};
pub use figures::Figure;
pub use picture::{Look, Picture, Segment};
pub use progress::Sequel;
pub use rules::{EXIT_RULE, GATE_RULE, Rule};

/// A [`Playthrough`] as it stands, for a front end to draw.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    play: &'a Playthrough,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn of(play: &'a Playthrough) -> Self {
        Self { play }
    }

    /// The game itself.
    #[inline]
    pub fn game(self) -> &'a Game {
        &self.play.attempt.game
    }

    /// The level that is being played.
    pub fn entry(self) -> &'a Entry {
        &self.play.attempt.entry
    }

    /// The pack that the player is in. It is empty if there is none.
    pub fn pack(self) -> &'a Arc<Pack> {
        &self.play.pack
    }

    /// The player's best results, on every level.
    pub fn results(self) -> &'a Results {
        &self.play.setup.results
    }

    /// The board, as it is to be drawn.
    pub fn picture(self) -> Picture<'a> {
        Picture::of_game(self.game())
    }

    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(self) -> bool {
        self.play.attempt.is_over()
    }

    /// Whether the game is won.
    pub fn is_won(self) -> bool {
        self.play.attempt.is_won()
    }

    /// Whether the game is lost.
    pub fn is_dead(self) -> bool {
        matches!(self.game().status(), Status::Dead(_))
    }

    /// How many moves [`Setup::max_moves`](super::Setup::max_moves) still allows.
    #[inline]
    pub fn moves_left(self) -> u64 {
        let most = self.play.setup.max_moves.unwrap_or(u64::MAX);
        most.saturating_sub(self.game().moves())
    }

    /// Whether a move would be made.
    #[inline]
    pub fn takes_moves(self) -> bool {
        !self.is_over() && self.moves_left() > 0
    }

    /// Whether a move would reverse the snake into its own neck. Some snakes can turn back: one of
    /// length 1, or of length 2 with a vacating tail.
    pub fn turns_back(self, direction: Direction) -> bool {
        let game = self.game();
        let target = game
            .board()
            .neighbour(game.head(), direction, game.rules().edges);
        let neck = game.snake().nth(1);
        target == neck && game.effect_of(direction) == Some(Effect::Die(Cause::Body))
    }

    /// What the player is told of an attempt that has just been resumed. `restart_key` is how they
    /// ask for a restart.
    pub fn resumption(self, restart_key: &str) -> Option<String> {
        let moves = counted(self.game().moves(), "move");
        let text =
            format!("You left this puzzle here, after {moves}; {restart_key} starts afresh.");
        self.play.attempt.is_just_resumed.then_some(text)
    }

    pub(super) fn assistance(self) -> Assistance {
        self.play.attempt.assistance
    }

    /// What the latest action did to the player's best result, or what it could not store.
    pub fn news(self) -> Option<&'a str> {
        self.play.news.as_deref()
    }

    /// The game as it stands, to be saved. `is_typed` says whether a person is at the keyboard.
    ///
    /// # Errors
    ///
    /// Where the game is so long that its first moves are forgotten.
    pub fn saved_game(self, is_typed: bool) -> Result<SavedGame, TooLongToSave> {
        self.play.attempt.snapshot().into_saved(is_typed)
    }
}
