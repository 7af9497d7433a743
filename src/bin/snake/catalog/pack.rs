//! Packs of levels: the built-in one, and an author's folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::{Food, Level};

use super::rule_flags::RuleFlags;
use super::source::Source;
use crate::playthrough::Entry;

/// The name and the text of each file in `levels/`, in name order.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The first built-in puzzle after the level of this name.
pub fn next_puzzle(name: &str) -> Option<&'static str> {
    let is_puzzle = |text: &str| {
        text.parse()
            .is_ok_and(|level: Level| level.rules().food == Food::Fixed)
    };
    let mut later = BUILT_IN
        .iter()
        .skip_while(|(other, _)| *other != name)
        .skip(1);
    later
        .find(|(_, text)| is_puzzle(text))
        .map(|&(name, _)| name)
}

/// Each level of `folder`, or each built-in one, under its name in the pack.
pub fn load(
    folder: Option<&Path>,
    flags: &RuleFlags,
) -> Result<impl Iterator<Item = Result<Entry>>> {
    let built_in = if folder.is_none() { BUILT_IN } else { &[] };
    let built_in = built_in.iter().map(|level| Ok(Source::built_in(level)));
    let files = folder
        .map_or(Ok(Vec::new()), files_in)?
        .into_iter()
        .map(|file| Source::file(&file));
    Ok(built_in.chain(files).map(move |source| {
        let source = source?;
        let loaded = source.load(flags)?;
        source.warn(&loaded);
        let mut entry = source.entry(loaded);
        entry.name = Path::new(&entry.name)
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        Ok(entry)
    }))
}

/// The folder's `.txt` and `.csv` files, in name order.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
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
    Ok(files)
}

/// Hidden files are left out: editors and macOS keep their own data in them, under a level's name.
fn is_level_name(path: &Path) -> bool {
    let hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let ends_in = |wanted: &&str| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(wanted))
    };
    !hidden && ["txt", "csv"].iter().any(ends_in)
}
