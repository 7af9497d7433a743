//! Packs of levels: the built-in ones, and an author's folder.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use snake::level::LevelError;

use super::built_in::{BuiltInPack, is_arena};
use super::diagnostic::Diagnostic;
use super::entry::Entry;
use super::folder::{file_name, holds_levels, level_files};
use super::names::{match_of, title_from};
use super::rule_flags::RuleFlags;
use super::source::Source;
use super::summary::{Summary, WIDEST_TITLE};
use crate::text::clipped;

/// A game leaves larger files out of a pack, so that it opens at once. The largest level that
/// `snake` writes takes 32 MiB.
const MOST_BYTES_TO_PLAY: u64 = 40 << 20;
/// How many of the files that were left out a notice names.
const MOST_NAMED: usize = 3;
/// The widest name of a file in that notice.
const WIDEST_NAME: usize = 24;
/// The widest name of a chapter that is shown.
const WIDEST_CHAPTER: usize = 40;

/// Levels that are played one after another. A pack keeps no board: it reads a level again when
/// that level is played.
#[derive(Debug, Default)]
pub struct Pack {
    /// Which pack it is, unless it is a folder.
    pub built_in: Option<BuiltInPack>,
    pub members: Vec<Member>,
    /// In order, and none is empty. Members may come before the first.
    pub chapters: Vec<Chapter>,
    /// The name of each level that did not load, and why.
    pub left_out: Vec<(String, anyhow::Error)>,
    /// The loader's warnings about the members.
    pub warnings: Vec<Diagnostic>,
    flags: RuleFlags,
}

/// A level of a pack.
#[derive(Debug)]
pub struct Member {
    /// The number that lists show, and that `play` takes.
    pub number: usize,
    /// Its title, or else the words of its name. Control characters are already escaped.
    pub title: String,
    /// Whether the pack asks the player to win it: it is a built-in puzzle, or an author's puzzle
    /// or arena with a goal.
    pub is_task: bool,
    pub summary: Summary,
    source: Source,
}

#[derive(Debug)]
pub struct Chapter {
    /// Control characters are already escaped.
    pub name: String,
    /// Indexes into [`Pack::members`].
    pub members: Range<usize>,
}

impl Pack {
    /// The levels of a built-in pack that can take `flags`.
    pub fn built_in(built_in: BuiltInPack, flags: &RuleFlags) -> Self {
        Self::part_of(built_in, 0, usize::MAX, flags)
    }

    /// The pack that `argument` names, with every level in it that loads.
    pub fn to_list(argument: &Path) -> Result<Self> {
        Self::named(argument, u64::MAX, &RuleFlags::default())
    }

    /// The pack that `argument` names, for someone who waits to play. It has at least one level.
    pub fn to_play(argument: &Path, flags: &RuleFlags) -> Result<Self> {
        let mut pack = Self::named(argument, MOST_BYTES_TO_PLAY, flags)?;
        if pack.members.is_empty()
            && let Some((_, error)) = pack.left_out.pop()
        {
            bail!(error);
        }
        Ok(pack)
    }

    /// The pack of a level that is opened alone. It is empty unless the level is built in.
    pub fn containing(source: &Source, flags: &RuleFlags) -> Self {
        match source {
            Source::BuiltIn { name, .. } => Self::built_in(BuiltInPack::containing(name), flags),
            _ => Self::default(),
        }
    }

    /// As much of [`Self::containing`] as a script needs: the level, and the one after it.
    pub fn next_to(source: &Source, flags: &RuleFlags) -> Self {
        let Source::BuiltIn { name, .. } = source else {
            return Self::default();
        };
        let built_in = BuiltInPack::containing(name);
        let levels = built_in.levels();
        let first = levels.iter().position(|level| level.name == *name);
        Self::part_of(built_in, first.unwrap_or(0), 2, flags)
    }

    fn named(argument: &Path, most_bytes: u64, flags: &RuleFlags) -> Result<Self> {
        match built_in_named(argument) {
            Some(built_in) => Ok(Self::built_in(built_in, flags)),
            None => Self::of_folder(argument, most_bytes, flags),
        }
    }

    /// Up to `count` levels of a built-in pack, from index `first`. Each keeps its number even
    /// where the flags leave out a level before it.
    fn part_of(built_in: BuiltInPack, first: usize, count: usize, flags: &RuleFlags) -> Self {
        let mut pack = Self {
            built_in: Some(built_in),
            flags: flags.clone(),
            ..Self::default()
        };
        let mut chapter = None;
        for (index, level) in built_in.levels().into_iter().enumerate().skip(first) {
            if pack.members.len() == count {
                break;
            }
            chapter = built_in.chapter_opened_by(index).or(chapter);
            let source = Source::from(level);
            match pack.load(&source) {
                Ok(entry) => pack.add(index + 1, chapter.take(), source, &entry),
                Err(error) => pack.left_out.push((source.name(), error)),
            }
        }
        pack
    }

    fn of_folder(folder: &Path, most_bytes: u64, flags: &RuleFlags) -> Result<Self> {
        let mut pack = Self {
            flags: flags.clone(),
            ..Self::default()
        };
        for file in level_files(folder)? {
            let source = Source::File(file.clone());
            match check_size(&file, most_bytes).and_then(|()| pack.load(&source)) {
                Ok(entry) => {
                    let number = pack.members.len() + 1;
                    pack.add(number, entry.level.chapter(), source, &entry);
                }
                Err(error) => pack.left_out.push((file_name(&file), error)),
            }
        }
        Ok(pack)
    }

    fn load(&self, source: &Source) -> Result<Entry> {
        let mut entry = source.open(&self.flags)?;
        entry.name = entry.file_name().to_owned();
        Ok(entry)
    }

    fn add(&mut self, number: usize, opens_chapter: Option<&str>, source: Source, entry: &Entry) {
        let index = self.members.len();
        if let Some(name) = opens_chapter {
            self.chapters.push(Chapter {
                name: clipped(name, WIDEST_CHAPTER),
                members: index..index,
            });
        }
        if let Some(chapter) = self.chapters.last_mut() {
            chapter.members.end += 1;
        }

        let summary = entry.summary().clone();
        let is_task = match self.built_in {
            Some(_) => summary.is_puzzle() && !is_arena(&summary.name),
            None => summary.is_puzzle() || summary.rules.goal.is_some(),
        };
        let title = match &summary.title {
            Some(title) => title.clone(),
            None => clipped(&title_from(&summary.name), WIDEST_TITLE),
        };
        self.members.push(Member {
            number,
            title,
            is_task,
            summary,
            source,
        });
        self.warnings.extend_from_slice(&entry.warnings);
    }

    /// Reads the member at `index`. It fails if its file has been spoiled since the pack opened.
    pub fn open_level(&self, index: usize) -> Result<Arc<Entry>> {
        let Some(member) = self.members.get(index) else {
            bail!("there is no level to play");
        };
        self.load(&member.source).map(Arc::new)
    }

    /// A sentence for each reason that left levels out, if any were.
    pub fn notice(&self) -> Option<String> {
        let mut broken = Vec::new();
        let mut unfit = Vec::new();
        for (name, error) in &self.left_out {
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

    /// The index of `entry` among the members.
    pub fn position(&self, entry: &Entry) -> Option<usize> {
        self.members.iter().position(|member| {
            member.summary.name == entry.name && member.source.file() == entry.file.as_deref()
        })
    }

    /// The index of the level that `typed` gives: by its number in the list, else by its title,
    /// else by its name, else by words that only its title has.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let number = typed.parse().ok();
        let title = clipped(typed, WIDEST_TITLE).to_lowercase();
        self.first(|member| Some(member.number) == number)
            .or_else(|| self.first(|member| member.title.to_lowercase() == title))
            .or_else(|| self.best_named(typed))
            .or_else(|| self.only_titled_with(&title))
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

    /// The index of the level after the one at `index`. Built-in puzzles do not lead on to arenas.
    pub fn after(&self, index: usize) -> Option<usize> {
        let next = self.members.get(index + 1)?;
        let reaches_arenas = self.built_in.is_some()
            && is_arena(&next.summary.name)
            && !is_arena(&self.members[index].summary.name);
        (!reaches_arenas).then_some(index + 1)
    }

    /// The chapter of the member at `index`, as an index into [`Self::chapters`].
    pub fn chapter_of(&self, index: usize) -> Option<usize> {
        self.chapters
            .iter()
            .position(|chapter| chapter.members.contains(&index))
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

fn check_size(file: &Path, most_bytes: u64) -> Result<()> {
    let is_too_large = fs::metadata(file).is_ok_and(|metadata| metadata.len() > most_bytes);
    ensure!(
        !is_too_large,
        "{} is too large for a pack; play it by itself",
        file.display()
    );
    Ok(())
}

/// Whether `argument` names a pack, and not a level. A folder that holds no levels counts too, so
/// that the error can say so, unless a built-in level or a size has its name.
pub fn is_pack(argument: &Path) -> bool {
    built_in_named(argument).is_some() || (argument.is_dir() && Source::find(argument).is_err())
}

/// The levels that an argument names: those of a pack, or else the one that `find` finds.
pub fn sources_in(argument: &Path, find: fn(&Path) -> Result<Source>) -> Result<Vec<Source>> {
    if let Some(built_in) = built_in_named(argument) {
        Ok(built_in.levels().into_iter().map(Source::from).collect())
    } else if is_pack(argument) {
        let files = level_files(argument)?;
        Ok(files.into_iter().map(Source::File).collect())
    } else {
        Ok(vec![find(argument)?])
    }
}

/// The built-in pack that `argument` names, unless a file or a folder of levels has that name.
fn built_in_named(argument: &Path) -> Option<BuiltInPack> {
    let built_in = BuiltInPack::named(argument.to_str()?)?;
    let is_file = argument.exists() && !argument.is_dir();
    (!is_file && !holds_levels(argument)).then_some(built_in)
}
