//! What a player can do besides moving.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{iter, mem};

use anyhow::{Context, Result};
use snake::{Direction, Game};

use super::attempt::{Attempt, fresh_seed};
use super::hints::{Advice, Adviser};
use super::saving::{Saved, Saver};
use super::scores::{Best, Scores, Standing};
use super::tally::{Tally, unsolved};
use crate::catalog::entry::{Aid, Entry};
use crate::catalog::pack::Pack;
use crate::os::signals;
use crate::os::streams::tell;
use crate::os::terminal_info::at_terminal;
use crate::text::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Someone at a terminal, whose results are kept.
    Person,
    Program,
}

impl Player {
    fn scores(self) -> Scores {
        match self {
            Self::Person => Scores::open(),
            Self::Program => Scores::default(),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Action {
    Undo,
    Redo,
    Restart,
    /// Starts the level afresh with this seed.
    Reseed(u64),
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
    /// The moves that were taken back, the latest to be made first, and the aid that chose them.
    undone: Vec<Direction>,
    aid_of_undone: Aid,
    /// Whether the level was unsolved when it was opened.
    was_unsolved: bool,
    /// What the player has yet to be told of a best result.
    news: Option<String>,
    adviser: Adviser,
    saver: Saver,
}

impl Playthrough {
    pub fn new(entry: Arc<Entry>, pack: Pack, player: Player) -> Self {
        Self::with_scores(entry, pack, player, player.scores())
    }

    fn with_scores(entry: Arc<Entry>, pack: Pack, player: Player, scores: Scores) -> Self {
        let mut play = Self {
            attempt: start(entry),
            pack,
            scores,
            player,
            earlier: None,
            undone: Vec::new(),
            aid_of_undone: Aid::None,
            was_unsolved: false,
            news: None,
            adviser: Adviser::default(),
            saver: Saver::default(),
        };
        play.note_start();
        play
    }

    /// Opens `pack` at its first unsolved level, which for a program is always the same.
    pub fn of_pack(pack: Pack, player: Player) -> Result<Self> {
        let scores = player.scores();
        let first = unsolved(&pack, &scores).next().cloned();
        let entry = first
            .or(pack.entries.first().cloned())
            .context("there is no level to play")?;
        Ok(Self::with_scores(entry, pack, player, scores))
    }

    fn note_start(&mut self) {
        self.was_unsolved = self.scores.standing(&self.attempt.entry) == Standing::Unsolved;
        self.saver.note_start(&self.attempt.entry);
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
        self.undone.clear();
        self.after_move();
    }

    fn after_move(&mut self) {
        if self.player == Player::Program {
            self.attempt.aid = Aid::Program;
        } else if self.attempt.is_over() {
            self.submit();
        }
    }

    pub fn apply(&mut self, action: Action) -> Reply {
        match action {
            Action::Undo => match self.attempt.game.undo() {
                Ok(direction) => self.remember_undone(&[direction]),
                Err(error) => return Reply::Refused(error.to_string()),
            },
            Action::Redo => {
                let Some(direction) = self.undone.pop() else {
                    return Reply::Refused("there is no move to redo".to_owned());
                };
                self.attempt.aid = self.attempt.aid.max(self.aid_of_undone);
                self.attempt.game.go_ahead(direction);
                self.after_move();
            }
            Action::Restart => {
                self.submit();
                let undone = Vec::from_iter(iter::from_fn(|| self.attempt.game.undo().ok()));
                self.remember_undone(&undone);
                // Past the reach of undo the first moves are forgotten, so the rest cannot be redone.
                if self.game().moves() > 0 {
                    self.attempt.game.restart();
                    self.undone.clear();
                }
                self.attempt.aid = Aid::None;
            }
            Action::Reseed(seed) => match self.game().level().clone().with_seed(seed) {
                Ok(level) => self.leave_for(Attempt {
                    entry: Arc::clone(&self.attempt.entry),
                    game: Game::new(&level),
                    aid: Aid::None,
                }),
                Err(error) => return Reply::Refused(error.to_string()),
            },
            Action::Hint => {
                let adviser = self.consult();
                return Reply::Advice(adviser.advise(self.game(), || !signals::caught()));
            }
            Action::Save(path) => return self.save_now(&path),
            Action::Open(entry) => self.leave_for(start(entry)),
        }
        Reply::Done
    }

    /// The aid goes with the moves, or a restart and a row of redos would wash it off.
    fn remember_undone(&mut self, moves: &[Direction]) {
        if self.undone.is_empty() {
            self.aid_of_undone = Aid::None;
        }
        self.aid_of_undone = self.aid_of_undone.max(self.attempt.aid);
        self.undone.extend(moves);
    }

    /// The adviser, for a front end that asks for its hint on another thread.
    pub fn consult(&mut self) -> Adviser {
        self.accept(Aid::Hint);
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
        (self.adviser, self.news, self.undone) = Default::default();
        self.note_start();
    }

    fn save_now(&mut self, path: &Path) -> Reply {
        match self.saver.save(&self.attempt, path) {
            Ok(Saved { is_written, remark }) => {
                let written = is_written.then(|| format!("saved to {}", path.display()));
                Reply::Said(printable(
                    &Vec::from_iter(written.into_iter().chain(remark)).join("; "),
                ))
            }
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

    pub fn tally(&self) -> Option<Tally> {
        Tally::of(&self.pack, &self.scores)
    }

    /// The level to go on to: the pack's next or, after its last, the first that is unsolved.
    pub fn next_level(&self) -> Option<&Arc<Entry>> {
        let entry = &self.attempt.entry;
        let mut others =
            unsolved(&self.pack, &self.scores).filter(|other| !Arc::ptr_eq(other, entry));
        self.pack
            .position(entry)
            .and_then(|_| self.pack.next(entry).or_else(|| others.next()))
    }

    /// The ending, where this is the win that completes the pack, or the last of a complete one.
    pub fn finale(&self) -> Option<String> {
        let entry = &self.attempt.entry;
        let is_task = self.attempt.is_won()
            && self.pack.is_task(entry)
            && self.pack.position(entry).is_some();
        let is_last = is_task && (self.was_unsolved || self.pack.next(entry).is_none());
        let tally = is_last.then(|| self.tally())??;
        (tally.solved == tally.levels).then(|| tally.finale())
    }

    pub fn closing_lines(&self) -> String {
        let entry = &self.attempt.entry;
        let next = self
            .pack
            .next(entry)
            .filter(|_| self.pack.is_task(entry) && entry.is_puzzle());
        self.attempt
            .closing_lines(next.map(|next| next.name.as_str()))
    }

    /// Stores the result, goes back to the last game in which a move was made, and saves that
    /// game if there is a `path`.
    pub fn finish(&mut self, path: Option<&Path>) -> Result<()> {
        self.submit();
        if let Some(earlier) = self.earlier.take().filter(|_| self.game().moves() == 0) {
            self.attempt = earlier;
        }
        let Some(path) = path else { return Ok(()) };
        if let Some(remark) = self.saver.save(&self.attempt, path)?.remark {
            tell(format_args!("warning: {}", printable(&remark)));
        }
        Ok(())
    }
}

/// Someone at a terminal should not meet the same food every time.
fn start(entry: Arc<Entry>) -> Attempt {
    Attempt::start(entry, at_terminal().then(fresh_seed))
}
