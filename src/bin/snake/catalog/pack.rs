//! Packs of levels: the built-in ones, and an author's folder.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use snake::level::LevelError;
use snake::playthrough::names::{self, title_from};
use snake::playthrough::{Entry, Member, Origin, Pack};

use super::built_in::{BuiltInPack, is_arena};
use super::diagnostic::Diagnostic;
use super::document::Opened;
use super::folder::{file_name, holds_levels, level_files};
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
    /// Which pack it is, unless it is a folder.
    pub built_in: Option<BuiltInPack>,
    /// The name of each level that did not load, and why.
    pub left_out: Vec<(String, anyhow::Error)>,
    /// For each member, the loader's warnings.
    pub warnings: Vec<Vec<Diagnostic>>,
}

/// A pack's level under the rule flags.
#[derive(Debug)]
struct FlaggedSource {
    source: Source,
    flags: RuleFlags,
}

impl FlaggedSource {
    fn new(source: Source, flags: &RuleFlags) -> Self {
        let flags = flags.clone();
        Self { source, flags }
    }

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
        Self::part_of(built_in, 0, usize::MAX, flags)
    }

    /// The pack that `argument` names, with every level in it that loads.
    pub fn to_list(argument: &Path) -> Result<Self> {
        Self::named(argument, u64::MAX, &RuleFlags::default())
    }

    /// The pack that `argument` names, for someone who waits to play. It has at least one level.
    pub fn to_play(argument: &Path, flags: &RuleFlags) -> Result<Self> {
        let mut opened = Self::named(argument, MOST_BYTES_TO_PLAY, flags)?;
        if opened.pack.members().is_empty()
            && let Some((_, error)) = opened.left_out.pop()
        {
            bail!(error);
        }
        Ok(opened)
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
        let mut opened = Self {
            pack: Pack::new(built_in.name()),
            built_in: Some(built_in),
            ..Self::default()
        };
        let mut chapter = None;
        for (index, level) in built_in.levels().into_iter().enumerate().skip(first) {
            if opened.pack.members().len() == count {
                break;
            }
            chapter = built_in.chapter_opened_by(index).or(chapter);
            let origin = FlaggedSource::new(level.into(), flags);
            match origin.load() {
                Ok(level) => opened.add(index + 1, chapter.take(), origin, level),
                Err(error) => opened.left_out.push((level.name.to_owned(), error)),
            }
        }
        opened
    }

    fn of_folder(folder: &Path, most_bytes: u64, flags: &RuleFlags) -> Result<Self> {
        let mut opened = Self {
            pack: Pack::new(&folder.to_string_lossy()),
            ..Self::default()
        };
        for file in level_files(folder)? {
            let origin = FlaggedSource::new(Source::File(file.clone()), flags);
            match check_size(&file, most_bytes).and_then(|()| origin.load()) {
                Ok(level) => {
                    let number = opened.pack.members().len() + 1;
                    let chapter = level.entry.level().chapter().map(str::to_owned);
                    opened.add(number, chapter.as_deref(), origin, level);
                }
                Err(error) => opened.left_out.push((file_name(&file), error)),
            }
        }
        Ok(opened)
    }

    fn add(
        &mut self,
        number: usize,
        opens_chapter: Option<&str>,
        origin: FlaggedSource,
        level: Opened,
    ) {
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
        let title = summary
            .title
            .clone()
            .unwrap_or_else(|| title_from(&summary.name));
        let member = Member {
            number,
            title: clipped(&title, WIDEST_TITLE),
            is_task,
            follows_on,
            summary,
            origin: Box::new(origin),
        };
        let chapter = opens_chapter.map(|name| clipped(name, WIDEST_CHAPTER));
        self.pack.push(member, chapter.as_deref());
        self.warnings.push(level.warnings);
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
