//! The folder of `--save-lost`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::game::GameResult;
use super::schedule::{NamedLevel, Pairing};
use crate::os::files;
use crate::player::saving;
use crate::text::printable;
use snake::level::starts_like_code;
use snake::playthrough::names::file_name;
use snake::playthrough::{SavedGame, Series};

/// How many of an earlier run's files a warning names.
const MOST_NAMED: usize = 3;
/// How many characters of a code go into a file's name. It may have thousands.
const LONGEST_CODE: usize = 40;

#[derive(Debug)]
pub struct LostGames {
    folder: PathBuf,
    /// What the files of each level start with.
    stems: Vec<String>,
    /// The files of games that this run has won. Only an earlier run can have written them.
    outdated: Vec<PathBuf>,
}

impl LostGames {
    /// Makes `folder` if it is not there.
    pub fn open(folder: &Path, levels: &[NamedLevel]) -> Result<Self> {
        files::refuse_dash(folder)
            .and_then(|()| fs::create_dir_all(folder))
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        Ok(Self {
            folder: folder.to_owned(),
            stems: file_stems(levels),
            outdated: Vec::new(),
        })
    }

    /// Saves the game if it was lost, and returns its file. No earlier file is replaced.
    pub fn keep(&mut self, pairing: Pairing<'_>, result: &GameResult) -> Result<Option<PathBuf>> {
        let stem = format!("{}-{}", self.stems[pairing.index], pairing.seed);
        let name = |number: u64| match number {
            1 => self.folder.join(format!("{stem}.txt")),
            _ => self.folder.join(format!("{stem}.{number}.txt")),
        };
        let names = (1..).map(name);
        let Some(lost_game) = &result.lost_game else {
            self.outdated
                .extend(names.take_while(|name| name.is_file()));
            return Ok(None);
        };
        let save = || {
            let game = SavedGame::of_bot(lost_game.clone()?, result.verdict.comment());
            let text = game.text()?;
            anyhow::Ok(files::keep_under_free_name(names, text.as_bytes(), None)?)
        };
        let path = save().with_context(|| saving::failure(&name(1)))?;
        Ok(Some(path))
    }

    /// A warning about the losses in the folder whose games this run has won.
    pub fn warning(&self) -> Option<String> {
        let named = self.outdated.iter().take(MOST_NAMED);
        let names: Vec<String> = named.map(|path| path.display().to_string()).collect();
        let mut names = printable(&names.join(", "));
        if self.outdated.len() > MOST_NAMED {
            names += &format!(" and {} more", self.outdated.len() - MOST_NAMED);
        }
        match self.outdated.len() {
            0 => None,
            1 => Some(format!(
                "{names} is from an earlier run; this run won that game"
            )),
            _ => Some(format!(
                "{names} are from an earlier run; this run won those games"
            )),
        }
    }
}

/// A stem for the files of each level. A second level of one stem gets a number too.
fn file_stems(levels: &[NamedLevel]) -> Vec<String> {
    let mut stems = Vec::new();
    let mut taken = HashSet::new();
    for named in levels {
        let first_choice = file_stem(&named.name);
        let mut stem = first_choice.clone();
        let mut number = 1;
        // Some file systems ignore letter case.
        while !taken.insert(stem.to_lowercase()) {
            number += 1;
            stem = format!("{first_choice}.{number}");
        }
        stems.push(stem);
    }
    stems
}

/// A level's name without its folders and its extension, in a form that is valid on Windows too:
/// `week1-3` for `week1.txt/3`.
fn file_stem(name: &str) -> String {
    let stem = if starts_like_code(name) {
        name.chars().take(LONGEST_CODE).collect()
    } else if is_generated(name) {
        name.to_owned()
    } else {
        let name = file_name(name);
        let (file, number) = name.split_at(name.find('/').unwrap_or(name.len()));
        let stem = Path::new(file).file_stem().unwrap_or_default();
        format!("{}{number}", stem.display())
    };
    let is_forbidden = |symbol: char| symbol.is_control() || r#"<>:"/\|?*"#.contains(symbol);
    stem.replace(is_forbidden, "-")
}

/// Whether `name` is like `daily/2026-12-31`, and not that of a file in a folder called `daily`.
fn is_generated(name: &str) -> bool {
    let first = name.split('/').next().unwrap_or(name);
    Series::named(first).is_some() && !Path::new(first).exists()
}
