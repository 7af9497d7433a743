//! Packs of levels: the built-in one, and an author's folder.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::entry::Entry;
use super::rule_flags::RuleFlags;
use super::source::Source;

/// Levels that are played one after another.
#[derive(Debug, Default)]
pub struct Pack {
    pub entries: Vec<Arc<Entry>>,
    /// Why each of the other levels did not load.
    pub left_out: Vec<anyhow::Error>,
    pub is_built_in: bool,
}

impl Pack {
    /// The levels of `folder`, or else the built-in ones.
    pub fn open(folder: Option<&Path>, flags: &RuleFlags) -> Result<Self> {
        let mut pack = Self {
            is_built_in: folder.is_none(),
            ..Self::default()
        };
        for source in folder.map_or(Ok(Source::built_in().collect()), files_in)? {
            match source.open(flags) {
                Ok(mut entry) => {
                    let file_name = Path::new(&entry.name).file_name().unwrap_or_default();
                    entry.name = file_name.display().to_string();
                    pack.entries.push(Arc::new(entry));
                }
                Err(error) => pack.left_out.push(error),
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
        let copy = pack.entries.iter().find(|copy| copy.name == entry.name);
        let entry = copy.cloned().unwrap_or_else(|| Arc::new(entry));
        Ok((pack, entry))
    }

    pub fn position(&self, entry: &Arc<Entry>) -> Option<usize> {
        self.entries
            .iter()
            .position(|other| Arc::ptr_eq(other, entry))
    }

    /// The built-in puzzles are the numbered levels. `--food fixed` makes no puzzle of an arena.
    fn is_puzzle(&self, entry: &Entry) -> bool {
        entry.is_puzzle() && (!self.is_built_in || entry.name.starts_with(char::is_numeric))
    }

    /// The puzzle that follows the puzzle `entry`.
    pub fn next_puzzle(&self, entry: &Arc<Entry>) -> Option<&Arc<Entry>> {
        let later = &self.entries[self.position(entry)? + 1..];
        later
            .iter()
            .find(|next| self.is_puzzle(entry) && self.is_puzzle(next))
    }
}

/// The levels that an argument names: those of a folder, or else one.
pub fn sources_in(argument: &Path) -> Result<Vec<Source>> {
    if argument.is_dir() {
        files_in(argument)
    } else {
        Ok(vec![Source::find(argument)?])
    }
}

/// The folder's `.txt` and `.csv` files, in name order.
fn files_in(folder: &Path) -> Result<Vec<Source>> {
    let unreadable = || format!("cannot read the folder {}", folder.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let path = entry.with_context(unreadable)?.path();
        if is_level_name(&path) && !path.is_dir() {
            files.push(path);
        }
    }
    ensure!(
        !files.is_empty(),
        "the folder {} holds no .txt or .csv file",
        folder.display()
    );
    files.sort();
    Ok(files.into_iter().map(Source::File).collect())
}

/// Hidden files are left out: editors and macOS keep their own data in them, under a level's name.
fn is_level_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.ends_with(".txt") || name.ends_with(".csv"))
}
