//! Where a pack's levels come from: the binary, a folder or one file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::built_in::BuiltInPack;
use super::folder::level_files;
use super::source::Source;

#[derive(Debug, Clone)]
pub enum PackSource {
    BuiltIn(BuiltInPack),
    /// A pack in a file stands for its levels here.
    Folder {
        name: String,
        files: Vec<PathBuf>,
    },
    File {
        name: String,
        levels: Vec<Source>,
    },
}

impl PackSource {
    pub fn folder(path: &Path) -> Result<Self> {
        Ok(Self::Folder {
            name: path.display().to_string(),
            files: level_files(path)?,
        })
    }

    /// The argument that names it.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(pack) => pack.name(),
            Self::Folder { name, .. } | Self::File { name, .. } => name,
        }
    }

    pub fn built_in(&self) -> Option<BuiltInPack> {
        match *self {
            Self::BuiltIn(pack) => Some(pack),
            _ => None,
        }
    }

    /// Every level in order, with those that do not load. A folder's files are read one by one.
    pub fn levels(&self) -> impl Iterator<Item = Source> {
        self.levels_up_to(u64::MAX)
    }

    /// [`Self::levels`], but a file in a folder that has more than `most_bytes` is not read.
    pub fn levels_up_to(&self, most_bytes: u64) -> Box<dyn Iterator<Item = Source> + '_> {
        match self {
            Self::BuiltIn(pack) => Box::new(pack.levels().into_iter().map(Source::from)),
            Self::Folder { files, .. } => Box::new(
                files
                    .iter()
                    .flat_map(move |file| levels_in(file, most_bytes)),
            ),
            Self::File { levels, .. } => Box::new(levels.iter().cloned()),
        }
    }

    /// The chapter that the level at `index` opens, where the pack says so and not the level.
    pub fn chapter_opened_by(&self, index: usize) -> Option<&'static str> {
        self.built_in()?.chapter_opened_by(index)
    }
}

fn levels_in(file: &Path, most_bytes: u64) -> Vec<Source> {
    if fs::metadata(file).is_ok_and(|metadata| metadata.len() > most_bytes) {
        let name = file.display().to_string();
        let why = format!("{name} is too large for a pack; play it by itself");
        return vec![Source::Unreadable { name, why }];
    }
    Source::all_in_file(file)
}
