//! What a `LEVEL` argument means: a file, else a built-in name, else a size.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use snake::Level;

use super::document::Document;
use super::entry::Entry;
use super::rule_flags::RuleFlags;
use crate::os::files;

/// The name and the text of each file in `levels/`, in name order.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|&(name, _)| name)
}

/// Where a level comes from. Nothing is read until it is needed, so a pack need never be in
/// memory all at once.
#[derive(Debug, Clone)]
pub enum Source {
    File(PathBuf),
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

impl Source {
    /// The argument of a command that is given no level.
    pub fn default_argument() -> &'static Path {
        let file = Path::new("data.txt");
        if file.is_file() {
            file
        } else {
            Path::new("classic")
        }
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN
            .iter()
            .map(|&(name, text)| Self::BuiltIn { name, text })
    }

    pub fn find(argument: &Path) -> Result<Self> {
        let name = argument.to_string_lossy();
        if !argument.is_dir() && argument.try_exists().unwrap_or(true) {
            return Ok(Self::File(argument.to_owned()));
        }
        let built_in = Self::built_in().find(|level| level.name().eq_ignore_ascii_case(&name));
        match built_in.or_else(|| Self::size(&name)) {
            Some(source) => Ok(source),
            None if argument.is_dir() => {
                bail!(
                    "{name} is a folder, not a level; `snake levels {name}` lists the levels in it"
                )
            }
            None => bail!(UnknownLevel {
                name: name.into(),
                commands: Vec::new()
            }),
        }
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
            Self::BuiltIn { name, .. } => name.to_string(),
            Self::Size { name, .. } => name.clone(),
        }
    }

    pub fn read(&self) -> Result<Document> {
        let name = self.name();
        let text = match *self {
            Self::File(ref path) => files::read_level(path),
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
    pub fn open(&self, flags: &RuleFlags) -> Result<Entry> {
        Ok(self.read()?.load(flags)?.into_entry())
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
        let (name, typed) = (&self.name, self.name.to_lowercase());
        // A puzzle may be remembered by its number alone, or by its name without it.
        let likeness = |known: &str| {
            let (number, words) = known.split_once('-').unwrap_or((known, known));
            [known, number, number.trim_start_matches('0'), words]
                .map(|part| strsim::normalized_damerau_levenshtein(part, &typed))
                .into_iter()
                .fold(0.0, f64::max)
        };
        let mut names: Vec<&str> = built_in_names().collect();
        names.extend(self.commands.iter().map(String::as_str));
        write!(
            f,
            "no file or built-in level is called `{name}`, and it is no size such as 20x30; "
        )?;
        match names
            .into_iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        {
            Some(nearest) if likeness(nearest) >= 0.5 => write!(f, "did you mean `{nearest}`?"),
            _ => write!(f, "`snake levels` lists the built-in ones"),
        }
    }
}
