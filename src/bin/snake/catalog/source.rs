//! What a `LEVEL` argument means: a file or a folder of levels, else a built-in name, else a size.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Result, bail};
use snake::Level;

use super::built_in::{BuiltInLevel, BuiltInPack, built_in_names};
use super::document::{Document, Opened};
use super::folder::holds_levels;
use super::rule_flags::RuleFlags;
use crate::os::{files, shell};
use snake::playthrough::names::{match_of, split_number};

/// How like the typed name another must be to be suggested, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.5;

/// Where a level comes from. Nothing is read until it is needed, so a pack need never be in
/// memory all at once.
#[derive(Debug, Clone)]
pub enum Source {
    File(PathBuf),
    StandardInput,
    BuiltIn {
        name: &'static str,
        text: &'static str,
    },
    /// An empty board, named by its size.
    Size {
        name: String,
        rows: usize,
        cols: usize,
    },
}

impl From<BuiltInLevel> for Source {
    fn from(BuiltInLevel { name, text }: BuiltInLevel) -> Self {
        Self::BuiltIn { name, text }
    }
}

impl Source {
    /// The level of a command that is given none: `data.txt`, or else `classic`, where a file wins
    /// over the built-in name as it does in an argument. A folder never stands in for either.
    pub fn default_level() -> Result<Self> {
        for file in ["data.txt", "classic"].map(Path::new) {
            if file.is_file() {
                return Ok(Self::File(file.to_owned()));
            }
        }
        Self::built_in("classic").context("there is no built-in level `classic`")
    }

    /// The built-in level that `typed` names.
    fn built_in(typed: &str) -> Option<Self> {
        let mut levels = BuiltInPack::All.levels().into_iter();
        levels
            .find(|level| match_of(level.name, typed).is_some())
            .map(Self::from)
    }

    /// [`Self::find`] for a command that leaves standard input free, where `-` names that.
    pub fn find_or_input(argument: &Path) -> Result<Self> {
        match argument.to_str() {
            Some("-") if !argument.exists() => Ok(Self::StandardInput),
            _ => Self::find(argument),
        }
    }

    /// The one level that `argument` names. A pack is an error.
    pub fn find(argument: &Path) -> Result<Self> {
        let name = argument.to_string_lossy();
        // A path that cannot be examined is taken for a file, so that reading it gives the cause.
        if !argument.is_dir() && argument.try_exists().unwrap_or(true) {
            return Ok(Self::File(argument.to_owned()));
        }
        if !holds_levels(argument)
            && let Some(source) = Self::built_in(&name).or_else(|| Self::size(&name))
        {
            return Ok(source);
        }
        if argument.is_dir() || BuiltInPack::named(&name).is_some() {
            bail!(
                "{name} is a pack, not a level; `snake levels {}` lists the levels in it",
                shell::quoted(argument)
            );
        }
        bail!(UnknownLevel {
            name: name.into(),
            commands: Vec::new()
        })
    }

    /// Reads `20x30`. A side too long to hold is refused later, for its size.
    pub fn size(name: &str) -> Option<Self> {
        let side = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        let (rows, cols) = name.split_once(['x', 'X', '×'])?;
        Some(Self::Size {
            name: name.to_owned(),
            rows: side(rows)?,
            cols: side(cols)?,
        })
    }

    /// The argument that names it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::StandardInput => "-".to_owned(),
            Self::BuiltIn { name, .. } => name.to_string(),
            Self::Size { name, .. } => name.clone(),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn read(&self) -> Result<Document> {
        let name = self.name();
        let text = match *self {
            Self::File(ref path) => files::read_level(path),
            Self::StandardInput => files::read_level_from(io::stdin(), 0),
            Self::BuiltIn { text, .. } => Ok(text.to_owned()),
            Self::Size { rows, cols, .. } => {
                let level = Level::open(rows, cols)
                    .with_context(|| format!("cannot make the board {name}"))?;
                return Ok(Document::without_text(name, level));
            }
        };
        let text = text.with_context(|| format!("cannot read {name}"))?;
        Ok(Document::new(name, text))
    }

    /// Reads and loads the level, with `flags` in place of its own options.
    pub fn open(&self, flags: &RuleFlags) -> Result<Opened> {
        Ok(self.read()?.load(flags)?.into_opened())
    }
}

/// An argument that names no level. Its message suggests the nearest name.
#[derive(Debug, thiserror::Error)]
pub struct UnknownLevel {
    name: String,
    /// The commands, where the argument stands in the place of one.
    pub commands: Vec<String>,
}

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        let typed = name.to_lowercase();
        let likeness = |known: &str| {
            let to_typed = |part| strsim::normalized_damerau_levenshtein(part, &typed);
            to_typed(known).max(to_typed(split_number(known).1))
        };
        let mut names: Vec<&str> = built_in_names();
        names.extend(self.commands.iter().map(String::as_str));
        write!(
            f,
            "no file or built-in level is called `{name}`, and it is no size such as 20x30; "
        )?;
        let by_likeness = |a: &&str, b: &&str| likeness(a).total_cmp(&likeness(b));
        match names.into_iter().max_by(by_likeness) {
            Some(nearest) if likeness(nearest) >= LEAST_LIKENESS => {
                write!(f, "did you mean `{nearest}`?")
            }
            _ => write!(f, "`snake levels` lists the built-in ones"),
        }
    }
}
