//! Where one level comes from.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use snake::Level;

use super::built_in::BuiltInLevel;
use super::document::{Document, Opened};
use super::generated::Generated;
use super::rule_flags::RuleFlags;
use crate::os::files;

#[derive(Debug, Clone)]
pub enum Source {
    /// A text that is in memory.
    Text(Document),
    /// A file that is read when it is needed, so that a folder is never in memory all at once.
    File(PathBuf),
    /// A file or a stream that could not be read, and the whole message that says why.
    Unreadable {
        name: String,
        why: String,
    },
    BuiltIn {
        name: &'static str,
        text: &'static str,
    },
    Generated(Generated),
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
    /// The levels in a file, of which there is at least one. The file is read only once, because it
    /// may be a pipe.
    pub fn all_in_file(path: &Path) -> Vec<Self> {
        let name = path.display().to_string();
        Self::all_in(name, Some(path), files::read_level(path))
    }

    /// The levels on standard input.
    pub fn all_in_input() -> Vec<Self> {
        Self::all_in("-".to_owned(), None, files::read_level_from(io::stdin(), 0))
    }

    fn all_in(name: String, path: Option<&Path>, text: io::Result<String>) -> Vec<Self> {
        match text {
            Ok(text) => {
                let documents = Document::all_in(&name, path, text);
                documents.into_iter().map(Self::Text).collect()
            }
            Err(error) => {
                let why = format!("cannot read {name}: {error}");
                vec![Self::Unreadable { name, why }]
            }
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
            Self::Text(document) => document.name.clone(),
            Self::File(path) => path.display().to_string(),
            Self::Generated(puzzle) => puzzle.name(),
            Self::BuiltIn { name, .. } => name.to_string(),
            Self::Unreadable { name, .. } | Self::Size { name, .. } => name.clone(),
        }
    }

    /// Whether it comes after another level of its file.
    pub fn is_later_in_file(&self) -> bool {
        matches!(self, Self::Text(document) if document.index > 0)
    }

    /// Lets go of the text of a level that has a file to itself.
    pub fn without_text(self) -> Self {
        match &self {
            Self::Text(document) if !document.is_in_pack_file() => match &document.path {
                Some(path) if path.is_file() => Self::File(path.clone()),
                _ => self,
            },
            _ => self,
        }
    }

    pub fn read(&self) -> Result<Document> {
        let name = self.name();
        match *self {
            Self::Text(ref document) => Ok(document.clone()),
            Self::File(ref path) => Self::all_in_file(path).swap_remove(0).read(),
            Self::Unreadable { ref why, .. } => bail!("{why}"),
            Self::BuiltIn { text, .. } => Ok(Document::new(name, text.to_owned())),
            Self::Generated(puzzle) => puzzle.generate(),
            Self::Size { rows, cols, .. } => {
                let level = Level::open(rows, cols)
                    .with_context(|| format!("cannot make the board {name}"))?;
                Ok(Document::without_text(name, level))
            }
        }
    }

    /// Reads and loads the level, with `flags` in place of its own options.
    pub fn open(&self, flags: &RuleFlags) -> Result<Opened> {
        Ok(self.read()?.load(flags)?.into_opened())
    }
}
