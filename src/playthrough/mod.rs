//! One player's game: moves, undo, redo, hints, the help taken and the results. It does no I/O.
//!
//! A front end [applies](Playthrough::apply) an [`Action`], which is the only way to change the
//! game, and then draws the [`View`].
//!
//! ```
//! use snake::Direction;
//! use snake::playthrough::{Action, Entry, Playthrough, Setup};
//!
//! let entry = Entry::new("corridor", "@ _ $\nfood: fixed\npar: 2".parse()?);
//! let mut play = Playthrough::new(entry, Setup::default());
//! play.apply(Action::Move(Direction::Right));
//! play.apply(Action::Undo);
//! play.apply(Action::Redo);
//! play.apply(Action::Move(Direction::Right));
//! assert_eq!(play.view().ending(), ["You Win!", "2 moves, exactly par."]);
//! # Ok::<(), snake::level::LoadError>(())
//! ```
//!
//! All text that this module makes is safe to print: control characters are spelled out.

mod action;
mod assistance;
mod attempt;
mod going_on;
mod hints;
mod kept;
mod pack;
mod redo;
mod replay;
mod results;
mod saved_game;
mod series;
mod setup;
mod share;
mod store;
mod tally;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use crate::{Direction, Game, TooLongToSave};
use assistance::Assistance;
use attempt::{Attempt, Snapshot};
use hints::Adviser;
use redo::RedoList;

pub use action::{Action, Reply};
pub use hints::{Hint, HintRequest};
pub use kept::{AttemptStore, Attempts};
pub use pack::{Census, Chapter, Entry, Member, Number, Origin, Pack, Summary, names};
pub use replay::Replay;
pub use results::{Results, Standing};
pub use saved_game::{RESULT_LABEL, SavedGame};
pub use series::{Maker, Series};
pub use setup::{Player, Setup};
pub use share::{TooLargeToShare, result_in_words};
pub use store::{Achievement, Best, LevelKey, Record, Store};
pub use tally::Tally;
pub use view::{EXIT_RULE, Figure, GATE_RULE, Look, Picture, Rule, Segment, Sequel, View};

pub(crate) const NO_PACK: &str =
    "This level is in no pack; `snake campaign` or `snake FOLDER` plays one.";

/// One player's time with the game, from the first level to the last.
#[derive(Debug)]
pub struct Playthrough {
    setup: Setup,
    attempt: Attempt,
    pack: Arc<Pack>,
    /// Where the level is in the pack, if it is in it.
    index: Option<usize>,
    /// The last attempt with moves that the player gave up. It is the one to save until the
    /// present one has a move.
    earlier: Option<Snapshot>,
    /// The last other level on which a person made a move, whose rules they have in mind.
    played_before: Option<Summary>,
    undone: RedoList,
    adviser: Adviser,
    /// What the latest action did to the player's best result, or what it could not store.
    news: Option<String>,
}

impl Playthrough {
    /// Starts a level that is in no pack.
    pub fn new(entry: impl Into<Arc<Entry>>, setup: Setup) -> Self {
        Self::start(entry.into(), None, setup)
    }

    /// Starts today's puzzle, or a random one. It gives `None` without a [`Setup::maker`].
    pub fn in_series(series: Series, mut setup: Setup) -> Option<Self> {
        let entry = setup.next_of(series)?;
        Some(Self::start(Arc::new(entry), Some(series), setup))
    }

    fn start(entry: Arc<Entry>, drawn_from: Option<Series>, setup: Setup) -> Self {
        let mut play = Self {
            attempt: Attempt::start(entry, &setup),
            setup,
            pack: Arc::default(),
            index: None,
            earlier: None,
            played_before: None,
            undone: RedoList::default(),
            adviser: Adviser::default(),
            news: None,
        };
        play.settle_in(drawn_from);
        play
    }

    /// Starts the level at `index` of `pack`. It gives `None` if that level cannot be opened.
    pub fn in_pack(pack: Arc<Pack>, index: usize, setup: Setup) -> Option<Self> {
        let entry = pack.open(index)?;
        Some(Self {
            pack,
            index: Some(index),
            ..Self::new(entry, setup)
        })
    }

    /// Goes on with a game that has begun.
    pub(crate) fn resume(game: Game) -> Self {
        let mut play = Self::new(Entry::new("", game.level().clone()), Setup::default());
        play.attempt.game = game;
        play
    }

    /// What there is to show. It is worked out as it is asked for, so an unused view costs nothing.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// Does what the player asks, if it can be done.
    #[inline]
    pub fn apply(&mut self, action: Action<'_>) -> Reply {
        self.news = None;
        match action {
            Action::Move(direction) => self.go_ahead(direction),
            Action::Moves(moves) => self.go_along(moves),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::NewGame => self.reseed(self.setup.next_seed(self.attempt.game.seed())),
            Action::Reseed(seed) => self.reseed(seed),
            Action::Hint => Reply::Hint(self.ask_for_hint()),
            Action::HandOver => {
                self.keep_attempt();
                self.accept(Assistance::Program);
                Reply::Done
            }
            Action::Leave => {
                self.store_result();
                self.keep_attempt();
                Reply::Done
            }
            Action::Watch(is_watching) => {
                self.setup.is_watching = is_watching;
                Reply::Done
            }
            Action::Next => self.play_next(),
            Action::Choose(name) => self.play_named(name),
            Action::Play(pack, index) => self.play(pack, index),
            Action::Open(entry) => self.open(entry, None),
            Action::Draw(series) => self.play_series(series),
            Action::Prepare(series) => {
                self.prepare(series);
                Reply::Done
            }
        }
    }

    #[inline]
    fn go_ahead(&mut self, direction: Direction) -> Reply {
        if !self.view().takes_moves() {
            return self.refuse_move();
        }
        self.attempt.game.go_ahead(direction);
        self.undone.follow(&[direction]);
        self.after_move()
    }

    fn go_along(&mut self, moves: &[Direction]) -> Reply {
        if !self.view().takes_moves() {
            return self.refuse_move();
        }
        let allowed = self.view().moves_left().min(moves.len() as u64) as usize;
        let made = self.attempt.game.go_along(&moves[..allowed]);
        if made == 0 {
            return Reply::Done;
        }
        self.undone.follow(&moves[..made]);
        self.after_move()
    }

    fn refuse_move(&self) -> Reply {
        Reply::refused("The game has ended, so the snake cannot move.")
    }

    #[inline]
    fn after_move(&mut self) -> Reply {
        self.attempt.has_moved = true;
        self.attempt.is_just_resumed = false;
        if self.setup.player != Player::Person {
            self.attempt.assistance = Assistance::Program;
        } else if self.attempt.is_over() {
            self.store_result();
            if self.attempt.is_won() {
                self.keep_attempt();
            }
        }
        Reply::Done
    }

    fn undo(&mut self) -> Reply {
        match self.attempt.game.undo() {
            Ok(direction) => {
                self.attempt.is_just_resumed = false;
                self.undone.push(direction, self.attempt.assistance);
                Reply::Done
            }
            Err(why) => Reply::refused(why),
        }
    }

    fn redo(&mut self) -> Reply {
        if self.view().moves_left() == 0 {
            return Reply::refused("redo stops at --max-moves");
        }
        let Some((direction, assistance)) = self.undone.pop() else {
            return Reply::refused("there is no move to redo");
        };
        self.attempt.assistance = self.attempt.assistance.max(assistance);
        self.attempt.game.go_ahead(direction);
        self.after_move()
    }

    fn restart(&mut self) -> Reply {
        self.attempt.is_just_resumed = false;
        self.give_up();
        while let Ok(direction) = self.attempt.game.undo() {
            self.undone.push(direction, self.attempt.assistance);
        }
        // Past the reach of undo the first moves are forgotten, so the rest cannot be redone.
        if self.attempt.game.moves() > 0 {
            self.attempt.game.restart();
            self.undone.clear();
        }
        self.attempt.assistance = Assistance::None;
        Reply::Done
    }

    fn reseed(&mut self, seed: u64) -> Reply {
        match self.attempt.game.level().clone().with_seed(seed) {
            Ok(level) => {
                self.give_up();
                let entry = Arc::clone(&self.attempt.entry);
                let slot = self.attempt.slot.take();
                self.attempt = Attempt::of(entry, Game::new(&level), &self.setup);
                self.attempt.slot = slot;
                self.begin_anew();
                Reply::NewGame
            }
            Err(why) => Reply::refused(why),
        }
    }

    /// Forgets what belonged to the game before.
    fn begin_anew(&mut self) {
        self.undone.clear();
        self.adviser = Adviser::default();
        self.news = None;
    }

    /// Stores the result, and remembers the game as the one to save if no later one has a move.
    fn give_up(&mut self) {
        self.store_result();
        if self.attempt.is_worth_saving() {
            self.earlier = Some(self.attempt.snapshot());
        }
    }

    /// A person's first hint on a level is the author's, if there is one. That does not count as
    /// help, and neither does an answer that only says that the game is over.
    fn ask_for_hint(&mut self) -> HintRequest {
        if let Some(request) = HintRequest::needless(&self.attempt.game) {
            return request;
        }
        if self.setup.player != Player::Program && !self.attempt.has_seen_authors_hint {
            self.attempt.has_seen_authors_hint = true;
            if let Some(hint) = self.view().authors_hint() {
                return HintRequest::from_author(&hint);
            }
        }
        self.accept(Assistance::Hint);
        self.adviser.request(&self.attempt.game)
    }

    /// Notes that the player takes help. What they reached without it is stored first.
    fn accept(&mut self, assistance: Assistance) {
        self.store_result();
        self.attempt.assistance = self.attempt.assistance.max(assistance);
    }

    /// Stores the result so far, if it is a person's and their best.
    fn store_result(&mut self) {
        if self.setup.player == Player::Person && self.attempt.has_moved {
            self.news = self.setup.results.submit(&self.attempt);
        }
    }

    /// The game to save when play stops: the last one in which a move was made. `is_typed` says
    /// whether a person was at the keyboard.
    ///
    /// # Errors
    ///
    /// Where the game is so long that its first moves are forgotten.
    pub fn last_game(&self, is_typed: bool) -> Result<SavedGame, TooLongToSave> {
        match &self.earlier {
            Some(earlier) if !self.attempt.is_worth_saving() => {
                earlier.clone().into_saved(is_typed)
            }
            _ => self.view().saved_game(is_typed),
        }
    }
}
