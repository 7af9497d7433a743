//! What a player can do besides moving.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use snake::{Direction, Game};

use super::attempt::{Abandoned, Attempt, fresh_seed};
use super::hints::{Advice, Adviser, why_no_hint};
use super::redo::RedoList;
use super::saving::{self, Saved, Saver};
use super::score_file::Best;
use super::scores::{Scores, Standing};
use super::tally::first_unsolved;
use crate::catalog::entry::{Aid, Entry};
use crate::catalog::pack::Pack;
use crate::catalog::summary::Summary;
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
    /// Leaves this level for the one at this index of this pack.
    Play(Arc<Pack>, usize),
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
    pub pack: Arc<Pack>,
    pub scores: Scores,
    pub(super) player: Player,
    /// Whether the level was unsolved when it was opened.
    pub(super) was_unsolved: bool,
    /// Whether a move has been made since then. Until one is, the result is a saved game's, which
    /// anybody may have played.
    has_moved: bool,
    /// The last attempt with moves that the player gave up. It is the one to save until the
    /// present one has a move.
    earlier: Option<Abandoned>,
    undone: RedoList,
    /// What the player has yet to be told of a best result.
    news: Option<String>,
    adviser: Adviser,
    /// Whether the first hint on a level is the author's. A script's hints always name moves.
    gives_nudges: bool,
    /// Whether the player has seen the author's hint on this level.
    is_nudged: bool,
    saver: Saver,
}

impl Playthrough {
    pub fn new(entry: Arc<Entry>, pack: impl Into<Arc<Pack>>, player: Player) -> Self {
        Self::with_scores(entry, pack.into(), player, player.scores())
    }

    /// An author's try at their own level. Its hints are a player's, but no result is kept.
    pub fn trial(entry: Arc<Entry>) -> Self {
        Self {
            gives_nudges: true,
            ..Self::new(entry, Pack::default(), Player::Program)
        }
    }

    /// Opens `pack` at its first unsolved level, which for a program is always the same.
    pub fn of_pack(pack: impl Into<Arc<Pack>>, player: Player) -> Result<Self> {
        let pack = pack.into();
        let scores = player.scores();
        let entry = pack.open_level(first_unsolved(&pack, &scores).unwrap_or(0))?;
        Ok(Self::with_scores(entry, pack, player, scores))
    }

    fn with_scores(entry: Arc<Entry>, pack: Arc<Pack>, player: Player, scores: Scores) -> Self {
        let mut play = Self {
            attempt: start(entry),
            pack,
            scores,
            player,
            was_unsolved: false,
            has_moved: false,
            earlier: None,
            undone: RedoList::default(),
            news: None,
            adviser: Adviser::default(),
            gives_nudges: player == Player::Person,
            is_nudged: false,
            saver: Saver {
                is_typed: io::stdin().is_terminal(),
            },
        };
        play.note_start();
        play
    }

    fn note_start(&mut self) {
        self.was_unsolved = self.standing() == Standing::Unsolved;
        self.has_moved = false;
    }

    pub fn game(&self) -> &Game {
        &self.attempt.game
    }

    pub fn go_ahead(&mut self, direction: Direction) {
        self.attempt.game.go_ahead(direction);
        self.note_move();
    }

    /// Makes `moves` until the game ends, and says how many it made.
    pub fn go_along(&mut self, moves: &[Direction]) -> usize {
        let made = self.attempt.game.go_along(moves);
        self.undone.follow(&moves[..made]);
        self.after_move();
        made
    }

    /// Updates the redo list and the best result after a move that was made on the game itself.
    #[inline]
    pub fn note_move(&mut self) {
        self.undone.follow(self.game().last_move().as_slice());
        self.after_move();
    }

    #[inline]
    fn after_move(&mut self) {
        self.has_moved = true;
        if self.player == Player::Program {
            self.attempt.aid = Aid::Program;
        } else if self.attempt.is_over() {
            self.submit();
        }
    }

    pub fn apply(&mut self, action: Action) -> Reply {
        let applied = match action {
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => Ok(self.restart()),
            Action::Reseed(seed) => self.reseed(seed),
            Action::Hint => {
                let adviser = self.consult();
                let advice = adviser.advise(self.game(), || !signals::caught());
                Ok(Reply::Advice(advice))
            }
            Action::Save(path) => self.save_now(&path),
            Action::Open(entry) => Ok(self.leave_for(start(entry))),
            Action::Play(pack, index) => self.play(pack, index),
        };
        applied.unwrap_or_else(|error| Reply::Refused(printable(&format!("{error:#}"))))
    }

    fn undo(&mut self) -> Result<Reply> {
        let direction = self.attempt.game.undo()?;
        self.undone.push(direction, self.attempt.aid);
        Ok(Reply::Done)
    }

    fn redo(&mut self) -> Result<Reply> {
        let (direction, aid) = self.undone.pop().context("there is no move to redo")?;
        self.attempt.aid = self.attempt.aid.max(aid);
        self.attempt.game.go_ahead(direction);
        self.after_move();
        Ok(Reply::Done)
    }

    fn restart(&mut self) -> Reply {
        self.submit();
        self.set_aside();
        while let Ok(direction) = self.attempt.game.undo() {
            self.undone.push(direction, self.attempt.aid);
        }
        // Past the reach of undo the first moves are forgotten, so the rest cannot be redone.
        if self.game().moves() > 0 {
            self.attempt.game.restart();
            self.undone.clear();
        }
        self.attempt.aid = Aid::None;
        Reply::Done
    }

    fn reseed(&mut self, seed: u64) -> Result<Reply> {
        let level = self.game().level().clone().with_seed(seed)?;
        Ok(self.leave_for(Attempt {
            entry: Arc::clone(&self.attempt.entry),
            game: Game::new(&level),
            aid: Aid::None,
        }))
    }

    fn play(&mut self, pack: Arc<Pack>, index: usize) -> Result<Reply> {
        let entry = pack.open_level(index).map_err(|_| {
            anyhow!("That level's file is gone or broken; `snake check` says what is wrong.")
        })?;
        self.pack = pack;
        Ok(self.leave_for(start(entry)))
    }

    fn leave_for(&mut self, attempt: Attempt) -> Reply {
        self.submit();
        self.set_aside();
        self.attempt = attempt;
        self.undone.clear();
        self.news = None;
        self.adviser = Adviser::default();
        self.is_nudged = false;
        self.note_start();
        Reply::Done
    }

    /// Remembers the present game as the one to save, in case no later one has a move.
    fn set_aside(&mut self) {
        if self.game().moves() > 0 {
            self.earlier = Some(Abandoned::of(&self.attempt));
        }
    }

    /// The adviser for the next hint, which a front end may ask on another thread. A person's
    /// first hint on a level is the author's, if there is one. That does not count as help, and
    /// neither does an answer that only says that the game is over.
    pub fn consult(&mut self) -> Adviser {
        if why_no_hint(self.game()).is_some() {
            return Adviser::default();
        }
        if self.gives_nudges
            && !self.is_nudged
            && let Some(nudge) = self.attempt.nudge()
        {
            self.is_nudged = true;
            return Adviser::nudging(nudge);
        }
        self.accept(Aid::Hint);
        self.adviser.clone()
    }

    /// The author's hint, once the player has asked for it.
    pub fn nudge_given(&self) -> Option<String> {
        if self.is_nudged {
            self.attempt.nudge()
        } else {
            None
        }
    }

    /// Notes that the player takes `aid`. What they reached without it is stored first.
    pub fn accept(&mut self, aid: Aid) {
        self.submit();
        self.attempt.aid = self.attempt.aid.max(aid);
    }

    fn save_now(&mut self, path: &Path) -> Result<Reply> {
        let Saved { is_written, remark } = match self.saver.save(&self.attempt, path) {
            Err(error) if path.starts_with("~") => bail!("{error:#}; only a shell expands `~`"),
            saved => saved?,
        };
        let mut parts = Vec::new();
        if is_written {
            parts.push(format!("saved to {}", path.display()));
        }
        if let Some(remark) = remark {
            parts.push(remark);
        }
        Ok(Reply::Said(printable(&parts.join("; "))))
    }

    /// Stores the result so far, if it is a person's and their best.
    pub fn submit(&mut self) {
        if self.player == Player::Person
            && self.has_moved
            && let Some(news) = self.scores.submit(&self.attempt)
        {
            self.news = Some(news);
        }
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    pub fn best(&self) -> Option<&Best> {
        self.scores.best(self.scored_level()?)
    }

    pub fn standing(&self) -> Standing {
        match self.scored_level() {
            Some(level) => self.scores.standing(level),
            None => Standing::Unsolved,
        }
    }

    /// The level as the scores know it. A program has no scores, and is spared the pass over the
    /// board that this takes.
    fn scored_level(&self) -> Option<&Summary> {
        (self.player == Player::Person).then(|| self.attempt.entry.summary())
    }

    /// Stores the result and, if there is a `path`, saves the last game in which a move was made.
    pub fn finish(&mut self, path: Option<&Path>) -> Result<()> {
        self.submit();
        let Some(path) = path else { return Ok(()) };
        let saved = match self.earlier.take() {
            Some(earlier) if self.game().moves() == 0 => {
                let attempt = earlier.resume().with_context(|| saving::failure(path))?;
                self.saver.save_or_print(&attempt, path)?
            }
            _ => self.saver.save_or_print(&self.attempt, path)?,
        };
        if let Some(remark) = saved.remark {
            tell(format_args!("warning: {}", printable(&remark)));
        }
        Ok(())
    }
}

/// Starts the level, at a terminal with a fresh seed so that the food differs from game to game.
fn start(entry: Arc<Entry>) -> Attempt {
    Attempt::start(entry, at_terminal().then(fresh_seed))
}
