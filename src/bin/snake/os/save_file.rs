//! Writing a saved game, so that no failure and no slip of the name loses a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use snake::Level;
use tempfile::NamedTempFile;

use super::level_file;
use crate::playthrough::Playthrough;

/// What a save did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    Written,
    /// The game has no moves, so the earlier saved game stays.
    KeptEarlier,
}

impl Saved {
    pub fn describe(self, path: &Path) -> String {
        match self {
            Self::Written => format!("saved to {}", path.display()),
            Self::KeptEarlier => {
                format!(
                    "{} is kept: a game of no moves replaces no saved game",
                    path.display()
                )
            }
        }
    }
}

/// Finds out whether a game could be saved to `path`, and changes nothing.
pub fn probe(path: &Path) -> Result<()> {
    Target::at(path)
        .and_then(|target| target.draft())
        .map(drop)
        .with_context(|| failure(path))
}

/// Saves the game, whole or not at all.
pub fn save(play: &Playthrough, path: &Path) -> Result<Saved> {
    Target::at(path)
        .and_then(|target| target.write(play))
        .with_context(|| failure(path))
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

/// A place where a saved game may go.
struct Target {
    path: PathBuf,
    /// The permissions of the saved game that is there already.
    earlier: Option<fs::Permissions>,
}

impl Target {
    fn at(path: &Path) -> Result<Self> {
        match fs::symlink_metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let name = path.to_string_lossy();
                if path.file_name().is_none() || name.ends_with(std::path::is_separator) {
                    bail!("it is not the name of a file");
                }
                return Ok(Self {
                    path: path.to_owned(),
                    earlier: None,
                });
            }
            found => found?,
        };
        // Through a link, the file that it leads to is replaced and the link stays.
        let path = fs::canonicalize(path)?;
        let metadata = fs::metadata(&path)?;
        let is_saved = |text: String| text.parse().is_ok_and(|level: Level| level.is_saved());
        if !metadata.is_file() || !is_saved(level_file::read(&path)?) {
            bail!("it exists and is not a saved game; choose another name");
        } else if metadata.permissions().readonly() {
            bail!("it is read-only");
        }
        Ok(Self {
            path,
            earlier: Some(metadata.permissions()),
        })
    }

    /// A new file in the target's folder, from where a rename is atomic.
    fn draft(&self) -> Result<NamedTempFile> {
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        // Opened here because `tempfile` would make it private to its owner.
        let create = |path: &Path| fs::File::create_new(path);
        Ok(tempfile::Builder::new()
            .prefix(".snake")
            .make_in(folder.unwrap_or(Path::new(".")), create)?)
    }

    fn write(self, play: &Playthrough) -> Result<Saved> {
        if self.earlier.is_some() && play.game.moves() == 0 {
            return Ok(Saved::KeptEarlier);
        }
        let text = play.saved_text()?;
        let draft = self.draft()?;
        draft.as_file().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        let persisted = match self.earlier {
            Some(permissions) => {
                draft.as_file().set_permissions(permissions)?;
                draft.persist(&self.path)
            }
            None => draft.persist_noclobber(&self.path),
        };
        persisted.map_err(|failed| failed.error)?;
        Ok(Saved::Written)
    }
}
