//! What a player can do besides moving.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use snake::{Direction, Game};

use super::attempt::{Attempt, fresh_seed};
use super::hints::{Advice, Adviser};
use super::saving::{self, Saver};
use super::scores::{Best, Scores};
use crate::catalog::entry::{Aid, Entry};
use crate::catalog::pack::Pack;
use crate::os::printable::printable;
use crate::os::signals;
use crate::os::streams::tell;
use crate::os::terminal_info::at_terminal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Someone at a terminal, whose results are kept.
    Person,
    Program,
}

#[derive(Debug, Clone)]
pub enum Action {
    Undo,
    Restart,
    Hint,
    Save(PathBuf),
    /// Leaves this level for another.
    Open(Arc<Entry>),
}

/// What came of an action. Control characters are already escaped.
#[derive(Debug)]
pub enum Reply {
    /// The game has changed.
    Done,
    /// Nothing has changed, for this reason.
    Refused(String),
    Advice(Advice),
    Said(String),
}

/// One player's time with the game, from the first level to the last.
#[derive(Debug)]
pub struct Playthrough {
    pub attempt: Attempt,
    pub pack: Pack,
    pub scores: Scores,
    player: Player,
    /// The last attempt with moves that the player left, which is the one to save until the
    /// present one has a move.
    earlier: Option<Attempt>,
    /// What the player has yet to be told of a best result.
    news: Option<String>,
    adviser: Adviser,
    saver: Saver,
}

impl Playthrough {
    pub fn new(entry: Arc<Entry>, pack: Pack, player: Player) -> Self {
        Self {
            attempt: start(entry),
            pack,
            scores: match player {
                Player::Person => Scores::open(),
                Player::Program => Scores::default(),
            },
            player,
            earlier: None,
            news: None,
            adviser: Adviser::default(),
            saver: Saver,
        }
    }

    pub fn game(&self) -> &Game {
        &self.attempt.game
    }

    pub fn go_ahead(&mut self, direction: Direction) {
        self.attempt.game.go_ahead(direction);
        self.note_move();
    }

    /// Keeps the books after a move that was made on the game itself.
    pub fn note_move(&mut self) {
        if self.player == Player::Program {
            self.attempt.aid = Aid::Program;
        } else if self.attempt.is_over() {
            self.submit();
        }
    }

    pub fn apply(&mut self, action: Action) -> Reply {
        match action {
            Action::Undo => {
                if let Err(error) = self.attempt.game.undo() {
                    return Reply::Refused(error.to_string());
                }
            }
            Action::Restart => {
                self.submit();
                self.attempt.game.restart();
                self.attempt.aid = Aid::None;
            }
            Action::Hint => {
                let adviser = self.consult();
                return Reply::Advice(adviser.advise(self.game(), || !signals::caught()));
            }
            Action::Save(path) => return self.save_now(&path),
            Action::Open(entry) => self.leave_for(start(entry)),
        }
        Reply::Done
    }

    /// The adviser, for a front end that asks for its hint on another thread.
    pub fn consult(&mut self) -> Adviser {
        self.accept(Aid::Program);
        self.adviser.clone()
    }

    /// Notes that the player takes `aid`. What they reached without it is stored first.
    pub fn accept(&mut self, aid: Aid) {
        self.submit();
        self.attempt.aid = self.attempt.aid.max(aid);
    }

    /// Remembers the present game as the one to save, in case no later one has a move.
    pub fn set_aside(&mut self) {
        if self.game().moves() > 0 {
            self.earlier = Some(self.attempt.clone());
        }
    }

    fn leave_for(&mut self, attempt: Attempt) {
        self.submit();
        let left = mem::replace(&mut self.attempt, attempt);
        if left.game.moves() > 0 {
            self.earlier = Some(left);
        }
        (self.adviser, self.news) = Default::default();
    }

    fn save_now(&mut self, path: &Path) -> Reply {
        match self.saver.save(&self.attempt, path) {
            Ok(saved) => Reply::Said(saved.describe(path)),
            Err(error) if path.starts_with("~") => {
                Reply::Refused(printable(&format!("{error:#}; only a shell expands `~`")))
            }
            Err(error) => Reply::Refused(printable(&format!("{error:#}"))),
        }
    }

    /// Stores the result so far, if it is a person's and their best.
    pub fn submit(&mut self) {
        if self.player == Player::Person {
            self.news = self.scores.submit(&self.attempt).or(self.news.take());
        }
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    pub fn best(&self) -> Option<Best> {
        self.scores.best(&self.attempt.entry)
    }

    /// The puzzle to go on to, once this one is won.
    pub fn next_level(&self) -> Option<&Arc<Entry>> {
        let next = self
            .attempt
            .is_won()
            .then(|| self.pack.next_puzzle(&self.attempt.entry));
        next.flatten()
    }

    pub fn closing_lines(&self) -> String {
        let next = self.next_level().map(|next| next.name.as_str());
        self.attempt.closing_lines(next)
    }

    /// Stores the result, goes back to the last game in which a move was made, and saves that
    /// game if there is a `path`.
    pub fn finish(&mut self, path: Option<&Path>) -> Result<()> {
        self.submit();
        if let Some(earlier) = self.earlier.take().filter(|_| self.game().moves() == 0) {
            self.attempt = earlier;
        }
        let Some(path) = path else { return Ok(()) };
        let saved = self.saver.save(&self.attempt, path)?;
        if saved != saving::Saved::Written {
            tell(format_args!("warning: {}", saved.describe(path)));
        }
        Ok(())
    }
}

/// Someone at a terminal should not meet the same food every time.
fn start(entry: Arc<Entry>) -> Attempt {
    Attempt::start(entry, at_terminal().then(fresh_seed))
}
