//! Where a player stands in a pack: the level, its chapter, and what comes next.

use super::View;
use crate::playthrough::pack::Member;
use crate::playthrough::pack::names::file_name;
use crate::playthrough::tally::Tally;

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

    /// The level to go on to: the pack's next or, after its last, the first that is unsolved.
    pub(in crate::playthrough) fn next_index(self) -> Option<usize> {
        let here = self.index()?;
        let members = self.pack().members();
        let is_left = |&index: &usize| index != here && self.results().is_to_win(&members[index]);
        let first_left = || (0..members.len()).find(is_left);
        self.pack().after(here).or_else(first_left)
    }

    /// The level that this win leads to. The win that completes the pack leads to none.
    pub fn next_level(self) -> Option<&'a Member> {
        if !self.is_won() || self.completes_pack() {
            return None;
        }
        self.pack().members().get(self.next_index()?)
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
