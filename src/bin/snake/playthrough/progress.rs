//! Where a player stands in a pack: the level, its chapter, and what comes next.

use super::actions::{Player, Playthrough};
use super::tally::{Tally, is_unsolved};
use crate::catalog::pack::Member;
use crate::text::clipped;

impl Playthrough {
    /// The index of the level in its pack.
    pub fn index(&self) -> Option<usize> {
        self.pack.position(&self.attempt.entry)
    }

    pub fn member(&self) -> Option<&Member> {
        Some(&self.pack.members[self.index()?])
    }

    /// Whether the level is one that its pack asks the player to win.
    pub fn is_task(&self) -> bool {
        self.member().is_some_and(|member| member.is_task)
    }

    /// The level's title, cut to `width`.
    pub fn title(&self, width: usize) -> String {
        match self.member() {
            Some(member) => clipped(&member.title, width),
            None => self.attempt.entry.title(width),
        }
    }

    pub fn tally(&self) -> Option<Tally> {
        Tally::of(&self.pack, &self.scores)
    }

    /// A line such as "Chapter 2: Tight spots, level 3 of 8".
    pub fn place_in_chapter(&self) -> Option<String> {
        let index = self.index()?;
        let chapter_index = self.pack.chapter_of(index)?;
        let chapter = &self.pack.chapters[chapter_index];
        Some(format!(
            "Chapter {}: {}, level {} of {}",
            chapter_index + 1,
            chapter.name,
            index - chapter.members.start + 1,
            chapter.members.len()
        ))
    }

    /// The level to go on to: the pack's next or, after its last, the first that is unsolved.
    pub fn next_index(&self) -> Option<usize> {
        let here = self.index()?;
        let members = &self.pack.members;
        let is_left = |&index: &usize| index != here && is_unsolved(&members[index], &self.scores);
        let first_left = || (0..members.len()).find(is_left);
        self.pack.after(here).or_else(first_left)
    }

    /// What is said at the win that completes the pack, or at the last win of a complete one.
    pub fn finale(&self) -> Option<String> {
        let index = self.index_of_won_task()?;
        let is_last = self.pack.after(index).is_none();
        if !self.was_unsolved && !is_last {
            return None;
        }
        let tally = self.tally().filter(Tally::is_complete)?;
        Some(format!("The pack is complete: {}", tally.achievement()))
    }

    /// The same as [`Self::finale`] for a chapter. The finale takes its place.
    pub fn chapter_ending(&self) -> Option<String> {
        let index = self.index_of_won_task()?;
        let chapter = &self.pack.chapters[self.pack.chapter_of(index)?];
        let is_last = index + 1 == chapter.members.end;
        if (!self.was_unsolved && !is_last) || self.finale().is_some() {
            return None;
        }
        let tally = Tally::of_chapter(&self.pack, chapter, &self.scores)?;
        let ending = format!(
            "The chapter \"{}\" is complete: {}",
            chapter.name,
            tally.achievement()
        );
        tally.is_complete().then_some(ending)
    }

    fn index_of_won_task(&self) -> Option<usize> {
        if self.attempt.is_won() && self.is_task() {
            self.index()
        } else {
            None
        }
    }

    /// The lines that close a game. A script's keep their fields whatever the level; a person is
    /// spared a puzzle's seed, and reads the next level's title in place of its name.
    pub fn closing_lines(&self) -> String {
        let is_puzzle = self.attempt.entry.is_puzzle();
        let next = match self.index_of_won_task() {
            Some(index) if is_puzzle => self.pack.after(index),
            _ => None,
        };
        let next = next.map(|index| &self.pack.members[index]);
        let seed = self.game().seed();
        match self.player {
            Player::Program => {
                let name = next.map(|next| next.summary.name.as_str());
                self.attempt.closing_lines(Some(seed), name)
            }
            Player::Person => {
                let title = next.map(|next| next.title.as_str());
                self.attempt
                    .closing_lines((!is_puzzle).then_some(seed), title)
            }
        }
    }
}
