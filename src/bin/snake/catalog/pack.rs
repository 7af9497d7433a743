//! Packs of levels: the built-in one, and an author's folder.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::entry::Entry;
use super::rule_flags::RuleFlags;
use super::source::{PUZZLES, Source, match_of, split_number};
use crate::text::clipped;

/// A game leaves larger files out of a pack, so that it opens at once. The largest level that
/// `snake` writes takes 32 MiB.
const MOST_BYTES_TO_PLAY: u64 = 40 << 20;
/// How many of the files that were left out a notice names.
const MOST_NAMED: usize = 3;

/// Levels that are played one after another.
#[derive(Debug, Default)]
pub struct Pack {
    pub entries: Vec<Arc<Entry>>,
    /// The name of each level that did not load, and why.
    pub left_out: Vec<(String, anyhow::Error)>,
    pub is_built_in: bool,
}

impl Pack {
    /// Every level of the pack that `argument` names, or else every built-in one.
    pub fn open(argument: Option<&Path>, flags: &RuleFlags) -> Result<Self> {
        Self::open_up_to(u64::MAX, argument, flags)
    }

    /// [`Self::open`] for someone who waits to play.
    pub fn open_to_play(argument: Option<&Path>, flags: &RuleFlags) -> Result<Self> {
        let mut pack = Self::open_up_to(MOST_BYTES_TO_PLAY, argument, flags)?;
        if pack.entries.is_empty()
            && let Some((_, error)) = pack.left_out.pop()
        {
            bail!(error);
        }
        Ok(pack)
    }

    fn open_up_to(most_bytes: u64, argument: Option<&Path>, flags: &RuleFlags) -> Result<Self> {
        let sources = argument.map_or(Ok(Source::built_in().collect()), members)?;
        let is_built_in = sources.iter().all(|source| source.file().is_none());
        let mut pack = Self {
            is_built_in,
            ..Self::default()
        };
        for source in sources {
            let name = source.file().and_then(Path::file_name);
            let name = name.map_or(source.name(), |name| name.display().to_string());
            let opened = match source.file().map(fs::metadata) {
                Some(Ok(file)) if file.len() > most_bytes => Err(anyhow!(
                    "{} is too large for a pack; play it by itself",
                    source.name()
                )),
                _ => source.open(flags),
            };
            match opened {
                Ok(mut entry) => {
                    entry.name = entry.file_name().to_owned();
                    pack.entries.push(Arc::new(entry));
                }
                Err(error) => pack.left_out.push((name, error)),
            }
        }
        Ok(pack)
    }

    /// The built-in pack and its copy of `entry`, if `source` is a built-in level. A level from
    /// anywhere else belongs to no pack.
    pub fn around(source: &Source, entry: Entry, flags: &RuleFlags) -> Result<(Self, Arc<Entry>)> {
        let pack = match source {
            Source::BuiltIn { .. } => Self::open(None, flags)?,
            _ => Self::default(),
        };
        let entry = pack
            .find(&entry.name)
            .cloned()
            .unwrap_or_else(|| Arc::new(entry));
        Ok((pack, entry))
    }

    /// A sentence on the levels that did not load, if there are any.
    pub fn notice(&self) -> Option<String> {
        let named = self.left_out.iter().take(MOST_NAMED);
        let mut names = Vec::from_iter(named.map(|(name, _)| clipped(name, 24))).join(", ");
        if let more @ 1.. = self.left_out.len().saturating_sub(MOST_NAMED) {
            names += &format!(" and {more} more");
        }
        (!names.is_empty())
            .then(|| format!("Left out, as broken or too large: {names}. See `snake check`."))
    }

    pub fn position(&self, entry: &Arc<Entry>) -> Option<usize> {
        self.entries
            .iter()
            .position(|other| Arc::ptr_eq(other, entry))
    }

    /// The level that `typed` names. One whose name has no number goes by its place in the pack.
    pub fn find(&self, typed: &str) -> Option<&Arc<Entry>> {
        let matches = self
            .entries
            .iter()
            .filter_map(|entry| Some((match_of(&entry.name, typed)?, entry)));
        let by_name = matches
            .min_by_key(|&(closeness, _)| closeness)
            .map(|(_, entry)| entry);
        let by_place = || {
            self.entries
                .get(typed.parse::<usize>().ok()?.checked_sub(1)?)
        };
        by_name.or_else(|| by_place().filter(|entry| !is_numbered(&entry.name)))
    }

    /// Whether the pack asks the player to win `entry`: it is a built-in puzzle, or an author's
    /// puzzle or arena with a goal.
    pub fn is_task(&self, entry: &Entry) -> bool {
        if self.is_built_in {
            entry.is_puzzle() && is_numbered(&entry.name)
        } else {
            entry.is_puzzle() || entry.level.rules().goal.is_some()
        }
    }

    /// The level after `entry`. The built-in puzzles do not lead on to the arenas.
    pub fn next(&self, entry: &Arc<Entry>) -> Option<&Arc<Entry>> {
        let next = self.entries.get(self.position(entry)? + 1);
        next.filter(|next| !self.is_built_in || is_numbered(&next.name) == is_numbered(&entry.name))
    }
}

pub fn is_numbered(name: &str) -> bool {
    split_number(name).0.is_some()
}

/// Whether `argument` names a pack, and not a level.
pub fn is_pack(argument: &Path) -> bool {
    argument.is_dir() || (argument == Path::new(PUZZLES) && !argument.exists())
}

/// The levels that an argument names: those of a pack, or else the one that `find` finds.
pub fn sources_in(argument: &Path, find: fn(&Path) -> Result<Source>) -> Result<Vec<Source>> {
    if is_pack(argument) {
        members(argument)
    } else {
        Ok(vec![find(argument)?])
    }
}

/// The built-in puzzles, or a folder's `.txt` and `.csv` files, in name order.
fn members(pack: &Path) -> Result<Vec<Source>> {
    if is_pack(pack) && !pack.exists() {
        return Ok(Source::built_in()
            .filter(|level| is_numbered(&level.name()))
            .collect());
    }
    let unreadable = || format!("cannot read the folder {}", pack.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(pack).with_context(unreadable)? {
        files.push(entry.with_context(unreadable)?.path());
    }
    files.retain(|path| is_level_file(path));
    ensure!(
        !files.is_empty(),
        "the folder {} holds no .txt or .csv level",
        pack.display()
    );
    files.sort();
    Ok(files.into_iter().map(Source::File).collect())
}

/// Hidden files are left out: editors and macOS keep their own data in them, under a level's name.
fn is_level_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let may_be_prose = name.starts_with("readme") || name.starts_with("license");
    let loads = || {
        Source::File(path.into())
            .open(&RuleFlags::default())
            .is_ok()
    };
    !name.starts_with('.')
        && (name.ends_with(".txt") || name.ends_with(".csv"))
        && path.is_file()
        && (!may_be_prose || loads())
}
