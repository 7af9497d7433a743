//! A pack, opened for a list or a game.

use anyhow::{Result, bail};
use snake::level::LevelError;
use snake::playthrough::names::{self, split_number, title_from};
use snake::playthrough::{Entry, Member, Number, Origin, Pack};

use super::built_in::{BuiltInPack, is_arena, number_in_campaign};
use super::diagnostic::Diagnostic;
use super::document::Opened;
use super::pack_source::PackSource;
use super::rule_flags::RuleFlags;
use super::source::Source;
use crate::text::clipped;

/// The widest title that is shown.
pub const WIDEST_TITLE: usize = 60;
/// A game leaves larger files out of a pack, so that it opens at once. The largest level that
/// `snake` writes takes 32 MiB.
const MOST_BYTES_TO_PLAY: u64 = 40 << 20;
/// How many of the files that were left out a notice names.
const MOST_NAMED: usize = 3;
/// The widest name of a file in that notice.
const WIDEST_NAME: usize = 24;
/// The widest name of a chapter that is shown.
const WIDEST_CHAPTER: usize = 40;

/// A pack, and what was found wrong in opening it.
#[derive(Debug, Default)]
pub struct OpenedPack {
    pub pack: Pack,
    /// Which pack it is, unless it is an author's.
    pub built_in: Option<BuiltInPack>,
    pub left_out: Vec<LeftOut>,
    /// For each member, the argument that names it.
    pub names: Vec<String>,
    /// For each member, the loader's warnings.
    pub warnings: Vec<Vec<Diagnostic>>,
}

/// A level that did not load.
#[derive(Debug)]
pub struct LeftOut {
    name: String,
    number: Number,
    pub error: anyhow::Error,
}

/// A pack's level under the rule flags.
#[derive(Debug)]
struct FlaggedSource {
    source: Source,
    flags: RuleFlags,
}

impl FlaggedSource {
    /// In a pack a level goes by its name without the folders.
    fn load(&self) -> Result<Opened> {
        let document = self.source.read()?;
        let reading = document.load(&self.flags)?;
        Ok(reading.into_opened_as(names::file_name(&document.name)))
    }
}

impl Origin for FlaggedSource {
    fn open(&self) -> Option<Entry> {
        Some(self.load().ok()?.entry)
    }
}

impl OpenedPack {
    /// The levels of a built-in pack that can take `flags`.
    pub fn built_in(built_in: BuiltInPack, flags: &RuleFlags) -> Self {
        Self::to_play(&PackSource::BuiltIn(built_in), flags)
    }

    /// Every level of the pack that loads.
    pub fn to_list(source: &PackSource) -> Self {
        let mut opened = Self::empty(source);
        for (index, level) in source.levels().enumerate() {
            opened.open(
                level,
                source.chapter_opened_by(index),
                &RuleFlags::default(),
            );
        }
        opened
    }

    /// The pack for someone who waits to play.
    pub fn to_play(source: &PackSource, flags: &RuleFlags) -> Self {
        let mut opened = Self::empty(source);
        for (index, level) in source.levels_up_to(MOST_BYTES_TO_PLAY).enumerate() {
            opened.open(level, source.chapter_opened_by(index), flags);
        }
        opened
    }

    /// As much of the pack as a script needs: the level at index `first`, and the one after it.
    pub fn next_to(source: &PackSource, first: usize, flags: &RuleFlags) -> Self {
        let mut opened = Self::empty(source);
        for (index, level) in source.levels_up_to(MOST_BYTES_TO_PLAY).enumerate() {
            if index < first {
                opened.pack.next_number(None);
            } else {
                opened.open(level, None, flags);
            }
            if opened.pack.members().len() == 2 {
                break;
            }
        }
        opened
    }

    fn empty(source: &PackSource) -> Self {
        Self {
            pack: Pack::new(source.name()),
            built_in: source.built_in(),
            ..Self::default()
        }
    }

    /// Fails with the error of a level that was left out, if no level is in.
    pub fn with_a_level(mut self) -> Result<Self> {
        if self.pack.members().is_empty()
            && let Some(last) = self.left_out.pop()
        {
            bail!(last.error);
        }
        Ok(self)
    }

    /// The place of the level that has the number, the title or the name `typed`.
    pub fn place_of(&self, typed: &str) -> Option<usize> {
        let mut left_out = self.left_out.iter().map(|level| level.number);
        let number = match self.pack.find(typed) {
            Some(index) => self.pack.members()[index].number,
            None => left_out.find(|number| number.is(typed)),
        };
        Some(number?.place)
    }

    /// Adds the next level, or else notes why it is left out. Either way it takes its number.
    fn open(&mut self, source: Source, opens_chapter: Option<&str>, flags: &RuleFlags) {
        let name = source.name();
        let flags = flags.clone();
        let mut origin = FlaggedSource { source, flags };
        let loaded = origin.load();
        let own_chapter = match &loaded {
            Ok(level) => level.entry.level().chapter().map(str::to_owned),
            Err(_) => origin
                .source
                .read()
                .ok()
                .and_then(|document| document.chapter()),
        };
        let chapter = opens_chapter.or(own_chapter.as_deref());
        let chapter = chapter.map(|name| clipped(name, WIDEST_CHAPTER));
        let number = self.pack.next_number(chapter.as_deref());
        match loaded {
            Ok(level) => {
                origin.source = origin.source.without_text();
                self.names.push(name);
                self.add(number, origin, level);
            }
            Err(error) => self.left_out.push(LeftOut {
                name: names::file_name(&name).to_owned(),
                number,
                error,
            }),
        }
    }

    fn add(&mut self, number: Number, origin: FlaggedSource, level: Opened) {
        let summary = level.entry.summary().clone();
        let is_built_in_arena = |name: &str| self.built_in.is_some() && is_arena(name);
        let is_task = match self.built_in {
            Some(_) => summary.is_puzzle() && !is_arena(&summary.name),
            // An author's arena with a goal can be won, so it counts like a puzzle.
            None => summary.is_puzzle() || summary.key.rules.goal.is_some(),
        };
        // Built-in puzzles do not lead on to the arenas.
        let follows_on = match self.pack.members().last() {
            Some(last) => is_built_in_arena(&last.summary.name) == is_built_in_arena(&summary.name),
            None => true,
        };
        let title = match (&summary.title, &origin.source) {
            (Some(title), _) => title.clone(),
            (None, Source::Text(text)) if text.is_in_pack_file() => format!("Level {number}"),
            (None, _) => title_from(&summary.name),
        };
        self.pack.push(Member {
            number: self.number_to_show(number, &summary.name),
            title: clipped(&title, WIDEST_TITLE),
            is_task,
            follows_on,
            summary,
            origin: Box::new(origin),
        });
        self.warnings.push(level.warnings);
    }

    /// A built-in list that cannot be named shows only the numbers that `snake NUMBER` plays.
    fn number_to_show(&self, mut number: Number, name: &str) -> Option<Number> {
        if let Some(BuiltInPack::All | BuiltInPack::BesideCampaign) = self.built_in {
            match split_number(name) {
                (Some(own), _) => number.place = own as usize,
                (None, _) => number.in_chapter = number_in_campaign(name)?.in_chapter,
            }
        }
        Some(number)
    }

    /// A sentence for each reason that left levels out, if any were.
    pub fn notice(&self) -> Option<String> {
        let mut broken = Vec::new();
        let mut unfit = Vec::new();
        for LeftOut { name, error, .. } in &self.left_out {
            // Only the flags fail with this error. A fault in a file comes as a `Refusal`.
            if error.is::<LevelError>() {
                unfit.push(name.as_str());
            } else {
                broken.push(name.as_str());
            }
        }
        let mut sentences = Vec::new();
        if !broken.is_empty() {
            let names = first_few(&broken);
            sentences.push(format!(
                "Left out, as broken or too large: {names}. See `snake check`."
            ));
        }
        if !unfit.is_empty() {
            let names = first_few(&unfit);
            sentences.push(format!("Left out, as the flags do not fit them: {names}."));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// A list such as "a, b, c and 2 more".
fn first_few(names: &[&str]) -> String {
    let named = names.iter().take(MOST_NAMED);
    let named: Vec<_> = named.map(|name| clipped(name, WIDEST_NAME)).collect();
    match names.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
