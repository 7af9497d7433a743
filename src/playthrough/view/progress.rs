//! Where a player stands in a pack: the level, its chapter, and what comes next.

use super::View;
use crate::grade::Grade;
use crate::playthrough::pack::Member;
use crate::playthrough::pack::names::file_name;
use crate::playthrough::results::Standing;
use crate::playthrough::tally::Tally;

/// What comes after a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    /// The pack's level at this index: its next or, after its last, the first that is unsolved.
    Level(usize),
    /// The level at this index of a pack that is all solved, which is not yet solved in par.
    NotInPar(usize),
    /// A random puzzle of this grade.
    Random(Grade),
}

impl<'a> View<'a> {
    /// The index of the level in its pack, if it is in one.
    pub fn index(self) -> Option<usize> {
        self.play.index
    }

    /// The level as its pack lists it.
    pub fn member(self) -> Option<&'a Member> {
        self.pack().members().get(self.index()?)
    }

    /// Whether the level is one that its pack asks the player to win.
    pub fn is_task(self) -> bool {
        self.member().is_some_and(|member| member.is_task)
    }

    /// The level's title, or else its name.
    pub fn title(self) -> &'a str {
        match (self.member(), &self.entry().summary().title) {
            (Some(member), _) => &member.title,
            (None, Some(title)) => title,
            (None, None) => file_name(self.entry().name()),
        }
    }

    /// How much of the pack is solved, if it asks for any win.
    pub fn tally(self) -> Option<Tally> {
        self.results().tally(self.pack().members())
    }

    /// A line such as "Chapter 2: Tight spots, level 3 of 8".
    pub fn place_in_chapter(self) -> Option<String> {
        let index = self.index()?;
        let chapter_index = self.pack().chapter_of(index)?;
        let chapter = &self.pack().chapters()[chapter_index];
        Some(format!(
            "Chapter {}: {}, level {} of {}",
            chapter_index + 1,
            chapter.name,
            self.member()?.number?.place - chapter.places.start + 1,
            chapter.places.len()
        ))
    }

    /// Where `next` leads, whether the level is won or not.
    pub(in crate::playthrough) fn sequel_now(self) -> Option<Sequel> {
        if let Some(series) = self.entry().series() {
            return Some(Sequel::Random(series.grade()));
        }
        let here = self.index()?;
        let members = self.pack().members();
        let is_left = |&index: &usize| index != here && self.results().is_to_win(&members[index]);
        let first_left = || (0..members.len()).find(is_left);
        let in_order = || self.pack().after(here).or_else(first_left);
        match self.next_not_in_par() {
            Some(index) => Some(Sequel::NotInPar(index)),
            None => in_order().map(Sequel::Level),
        }
    }

    /// After a win in a pack that is all solved, the next of its other levels that is not in par.
    fn next_not_in_par(self) -> Option<usize> {
        let here = self.index_of_won_task()?;
        self.tally().filter(Tally::is_complete)?;
        let members = self.pack().members();
        let mut others = (here + 1..members.len()).chain(0..here);
        others.find(|&index| {
            let member = &members[index];
            let is_in_par = self.results().standing(&member.summary) == Standing::InPar;
            member.is_task && member.summary.par.is_some() && !is_in_par
        })
    }

    /// What this win leads to. One that completes a pack leads only to a level that is not in par.
    pub fn sequel(self) -> Option<Sequel> {
        if !self.is_won() {
            return None;
        }
        match self.sequel_now()? {
            Sequel::Level(_) if self.completes_pack() => None,
            sequel => Some(sequel),
        }
    }

    /// The level of the pack that this win leads to.
    pub fn next_level(self) -> Option<&'a Member> {
        match self.sequel()? {
            Sequel::Level(index) | Sequel::NotInPar(index) => self.pack().members().get(index),
            Sequel::Random(_) => None,
        }
    }

    /// Whether this win leads on to today's puzzle too, because its pack is all solved.
    pub fn offers_daily(self) -> bool {
        self.play.setup.maker.is_some()
            && self.index_of_won_task().is_some()
            && self.tally().is_some_and(|tally| tally.is_complete())
    }

    /// Whether this is the win that completes the pack, or the last win of a complete one.
    pub fn completes_pack(self) -> bool {
        self.pack_ending().is_some()
    }

    /// What is said of a win that completes the pack, or else its chapter.
    pub fn milestone(self) -> Option<String> {
        self.pack_ending().or_else(|| self.chapter_ending())
    }

    fn pack_ending(self) -> Option<String> {
        let index = self.index_of_won_task()?;
        let is_last = self.pack().after(index).is_none();
        if !self.play.attempt.was_unsolved && !is_last {
            return None;
        }
        let tally = self.tally().filter(Tally::is_complete)?;
        Some(format!("The pack is complete: {}", tally.achievement()))
    }

    fn chapter_ending(self) -> Option<String> {
        let index = self.index_of_won_task()?;
        let chapter = &self.pack().chapters()[self.pack().chapter_of(index)?];
        let is_last = index + 1 == chapter.members.end;
        if !self.play.attempt.was_unsolved && !is_last {
            return None;
        }
        let members = &self.pack().members()[chapter.members.clone()];
        let tally = self.results().tally(members).filter(Tally::is_complete)?;
        Some(format!(
            "The chapter \"{}\" is complete: {}",
            chapter.name,
            tally.achievement()
        ))
    }

    pub(super) fn index_of_won_task(self) -> Option<usize> {
        if self.is_won() && self.is_task() {
            self.index()
        } else {
            None
        }
    }
}
