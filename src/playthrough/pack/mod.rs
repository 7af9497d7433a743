//! Levels that are played one after another.

mod entry;
pub mod names;
mod number;
mod summary;

use std::fmt;
use std::ops::Range;

use crate::text::printable;
pub use entry::Entry;
use names::match_of;
pub use number::Number;
pub use summary::{Census, Summary};

/// Where a pack's level comes from. A pack keeps no board: it opens a level when that is played.
pub trait Origin: fmt::Debug + Send + Sync {
    /// Reads the level, or gives `None` if it has been spoiled since the pack was made.
    fn open(&self) -> Option<Entry>;
}

/// Levels in their order, under their chapters.
#[derive(Debug, Default)]
pub struct Pack {
    name: String,
    members: Vec<Member>,
    /// In order. Members may come before the first.
    chapters: Vec<Chapter>,
    /// How many levels have been numbered, with those that were left out.
    places: usize,
}

/// A level of a pack.
#[derive(Debug)]
pub struct Member {
    /// The number that screens show, and that a player can type. Without one it goes by its name.
    pub number: Option<Number>,
    /// Its title, or else the words of its name. It must be safe to print.
    pub title: String,
    /// Whether the pack asks the player to win it, so that it counts in the pack's tally.
    pub is_task: bool,
    /// Whether the level before it leads on to it.
    pub follows_on: bool,
    /// What is known of it while it is not open.
    pub summary: Summary,
    /// Where it comes from.
    pub origin: Box<dyn Origin>,
}

impl Member {
    /// Its number and its title, such as "2-3. Knot".
    pub fn heading(&self) -> String {
        match self.number {
            Some(number) => format!("{number}. {}", self.title),
            None => self.title.clone(),
        }
    }
}

/// A named run of a pack's levels.
#[derive(Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// Its name.
    pub name: String,
    /// Indexes into [`Pack::members`].
    pub members: Range<usize>,
    /// The places of its levels, with those that were left out.
    pub places: Range<usize>,
}

impl Pack {
    /// A pack with no levels yet.
    pub fn new(name: &str) -> Self {
        Self {
            name: printable(name),
            ..Self::default()
        }
    }

    /// Numbers the next level, as the first of a new chapter if it `opens_chapter`. A level that is
    /// then not [pushed](Self::push) keeps its place.
    pub fn next_number(&mut self, opens_chapter: Option<&str>) -> Number {
        self.places += 1;
        let place = self.places;
        if let Some(name) = opens_chapter {
            let index = self.members.len();
            self.chapters.push(Chapter {
                name: printable(name),
                members: index..index,
                places: place..place,
            });
        }
        let count = self.chapters.len();
        let is_all_in_chapters = self
            .chapters
            .first()
            .is_some_and(|first| first.places.start == 1);
        let mut in_chapter = None;
        if let Some(chapter) = self.chapters.last_mut() {
            chapter.places.end += 1;
            in_chapter = is_all_in_chapters.then_some((count, chapter.places.len()));
        }
        Number { place, in_chapter }
    }

    /// Adds the level that was numbered last.
    pub fn push(&mut self, member: Member) {
        if let Some(chapter) = self.chapters.last_mut() {
            chapter.members.end += 1;
        }
        self.members.push(member);
    }

    /// What the pack is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its levels, in order.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Its chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Reads the level at `index`, unless it has been spoiled since the pack was made.
    pub fn open(&self, index: usize) -> Option<Entry> {
        self.members.get(index)?.origin.open()
    }

    /// The index of the level that `typed` gives: by its number in the list, else by its title,
    /// else by its name, else by words that only its title has.
    pub fn find(&self, typed: &str) -> Option<usize> {
        // It may be typed as on the command line.
        let own_name = format!("{}/", self.name.trim_end_matches('/'));
        let typed = typed.strip_prefix(&own_name).unwrap_or(typed);
        let title = printable(typed).to_lowercase();
        let has_title = |member: &Member| {
            let whole_title = member.summary.title.as_deref().unwrap_or(&member.title);
            whole_title.to_lowercase() == title || member.title.to_lowercase() == title
        };
        self.numbered(typed)
            .or_else(|| self.first(has_title))
            .or_else(|| self.best_named(typed))
            .or_else(|| self.only_titled_with(&title))
    }

    /// The index of the level that has the number `typed`.
    pub fn numbered(&self, typed: &str) -> Option<usize> {
        self.first(|member| member.number.is_some_and(|number| number.is(typed)))
    }

    fn first(&self, is_wanted: impl Fn(&Member) -> bool) -> Option<usize> {
        self.members.iter().position(is_wanted)
    }

    fn best_named(&self, typed: &str) -> Option<usize> {
        let match_with = |member: &Member| match_of(&member.summary.name, typed);
        let most_exact = self.members.iter().filter_map(match_with).min()?;
        self.first(|member| match_with(member) == Some(most_exact))
    }

    /// The one member whose title has `words`, which are in lower case, as whole words.
    fn only_titled_with(&self, words: &str) -> Option<usize> {
        let words = format!(" {words} ");
        let has_words =
            |member: &Member| format!(" {} ", member.title.to_lowercase()).contains(&words);
        let first = self.first(has_words)?;
        let has_rival = self.members[first + 1..].iter().any(has_words);
        (!has_rival).then_some(first)
    }

    /// The index of the level that the one at `index` leads on to.
    pub(super) fn after(&self, index: usize) -> Option<usize> {
        let next = self.members.get(index + 1)?;
        next.follows_on.then_some(index + 1)
    }

    /// The chapter of the member at `index`, as an index into [`Self::chapters`].
    pub fn chapter_of(&self, index: usize) -> Option<usize> {
        let begun = self
            .chapters
            .partition_point(|chapter| chapter.members.start <= index);
        begun.checked_sub(1)
    }
}
