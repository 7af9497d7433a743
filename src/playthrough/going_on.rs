//! Going from one level to another.

use std::sync::Arc;

use super::attempt::Attempt;
use super::pack::{Entry, Pack};
use super::series::Series;
use super::setup::Player;
use super::view::Sequel;
use super::{NO_PACK, Playthrough, Reply};
use crate::text::{printable, shortened};

impl Playthrough {
    pub(super) fn play_next(&mut self) -> Reply {
        match self.view().sequel_now() {
            Some(Sequel::Level(index) | Sequel::NotInPar(index)) => {
                self.play(Arc::clone(&self.pack), index)
            }
            Some(Sequel::Random(grade)) => {
                self.give_up_random(Series::Random(grade));
                self.play_series(Series::Random(grade))
            }
            None if self.index.is_none() => Reply::refused(NO_PACK),
            None => Reply::refused("This is the last level; `levels` lists the others."),
        }
    }

    /// Drops the attempt if it is the one unfinished puzzle of `series`, to make room for the next.
    fn give_up_random(&mut self, series: Series) {
        if self
            .attempt
            .slot
            .as_ref()
            .is_some_and(|slot| slot.is_of(series))
        {
            // If it cannot be removed it opens again, and the player sees that.
            let _ = self.setup.results.attempts.discard(&mut self.attempt);
            self.attempt.slot = None;
        }
    }

    pub(super) fn play_named(&mut self, name: &str) -> Reply {
        match (self.pack.find(name), Series::named(name)) {
            (Some(index), _) => self.play(Arc::clone(&self.pack), index),
            (None, Some(series)) => self.play_series(series),
            (None, None) if self.pack.members().is_empty() => Reply::refused(NO_PACK),
            (None, None) => Reply::Refused(format!(
                "No level here is called `{}`; `levels` lists them.",
                shortened(name, 40)
            )),
        }
    }

    pub(super) fn play(&mut self, pack: Arc<Pack>, index: usize) -> Reply {
        let Some(entry) = pack.open(index) else {
            return Reply::refused(
                "That level's file is gone or broken; `snake check` says what is wrong.",
            );
        };
        let reply = self.open(Arc::new(entry), Some(index));
        self.pack = pack;
        reply
    }

    pub(super) fn play_series(&mut self, series: Series) -> Reply {
        // The present puzzle may be the unfinished one of that series.
        self.keep_attempt();
        match self.setup.next_of(series) {
            Some(entry) => {
                self.leave_for(Arc::new(entry), None);
                self.settle_in(Some(series));
                Reply::NewLevel
            }
            None => Reply::refused("No such puzzle can be made here."),
        }
    }

    pub(super) fn open(&mut self, entry: Arc<Entry>, index: Option<usize>) -> Reply {
        self.leave_for(entry, index);
        self.settle_in(None);
        Reply::NewLevel
    }

    fn leave_for(&mut self, entry: Arc<Entry>, index: Option<usize>) {
        self.give_up();
        self.begin_anew();
        self.keep_attempt();
        if self.attempt.has_moved && self.setup.player == Player::Person {
            self.played_before = Some(self.attempt.entry.summary().clone());
        }
        self.attempt = Attempt::start(entry, &self.setup);
        self.index = index;
    }

    /// Resumes any kept attempt at the level that has just been opened, and has the next random
    /// puzzle made meanwhile. `drawn_from` is the series that chose the level, if one did.
    pub(super) fn settle_in(&mut self, drawn_from: Option<Series>) {
        let entry = Arc::clone(&self.attempt.entry);
        if let Some(series @ Series::Random(_)) = entry.series() {
            self.prepare(series);
        }
        if self.setup.keeps_attempts()
            && entry.is_puzzle_to_win()
            && entry.level().moves().is_empty()
        {
            let name = match drawn_from {
                Some(series @ Series::Random(_)) => series.to_string(),
                _ => self.setup.results.attempts.name_of(entry.summary()),
            };
            self.setup.results.attempts.resume(&mut self.attempt, name);
        }
    }

    pub(super) fn prepare(&mut self, series: Series) {
        if let Some(maker) = &mut self.setup.maker {
            maker.prepare(series);
        }
    }

    /// Keeps the attempt for the next time, or removes it if nothing is left to go on with.
    pub(super) fn keep_attempt(&mut self) {
        if let Err(error) = self.setup.results.attempts.keep(&mut self.attempt) {
            let news = format!("Your attempt cannot be kept: {error}");
            self.news.get_or_insert(printable(&news));
        }
    }
}
