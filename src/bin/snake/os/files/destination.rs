//! Writing a file whole or not at all: a draft is written beside it, and then renamed.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{folder_of, refuse_dash, system};

/// How the name of a draft begins.
const DRAFT: &str = ".snake";
/// The longest chain of links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

/// A place where a file may be written.
#[derive(Debug)]
pub struct Destination {
    /// With links followed, so that writing replaces the file that a link leads to.
    pub path: PathBuf,
    exists: bool,
    /// Whether the file has other names, which a rename would leave with the old text.
    has_hard_links: bool,
    /// The file whose owner, group and permissions the new one takes.
    model: Option<Metadata>,
}

impl Destination {
    /// Fails unless `path` names a regular file that the user may write, or nothing yet.
    pub fn at(path: &Path) -> io::Result<Self> {
        refuse_dash(path)?;
        match fs::metadata(path) {
            Ok(metadata) => Self::of_existing_file(path, metadata),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Self::of_new_file(&follow_links(path)?)
            }
            Err(error) => Err(error),
        }
    }

    pub(super) fn of_new_file(path: &Path) -> io::Result<Self> {
        // `file_name` passes over the `/` or `/.` with which the name of a folder may end.
        let typed = path.as_os_str().as_encoded_bytes();
        let names_file = path
            .file_name()
            .is_some_and(|name| typed.ends_with(name.as_encoded_bytes()));
        if !names_file {
            return Err(io::Error::other("it is not the name of a file"));
        }
        // This fails if the folder is missing.
        fs::metadata(folder_of(path))?;
        Ok(Self {
            path: path.to_owned(),
            exists: false,
            has_hard_links: false,
            model: None,
        })
    }

    fn of_existing_file(path: &Path, metadata: Metadata) -> io::Result<Self> {
        if !metadata.is_file() {
            return Err(io::Error::other("it exists and is not a regular file"));
        }
        if metadata.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        // A rename asks only the folder's permission, so the file's own is tried here.
        File::options().write(true).open(path)?;
        Ok(Self {
            path: follow_links(path)?,
            exists: true,
            has_hard_links: system::has_hard_links(&metadata),
            model: Some(metadata),
        })
    }

    /// Whether a write would replace a file.
    pub fn exists(&self) -> bool {
        self.exists
    }

    /// Makes the new file open to the same users as the one that is at `original` now.
    pub fn with_access_of(self, original: &Self) -> Self {
        Self {
            model: original.model.clone(),
            ..self
        }
    }

    /// Finds out whether a write would work, and changes nothing. It takes every step of one,
    /// under the same name, in a temporary folder beside the file.
    pub fn probe(&self) -> io::Result<()> {
        // `tempdir_in` would put the folder's random name in its error messages.
        let folder = tempfile::Builder::new()
            .prefix(DRAFT)
            .disable_cleanup(true)
            .make_in(folder_of(&self.path), |path| fs::create_dir(path))?;
        let trial = Self {
            path: folder
                .path()
                .join(self.path.file_name().unwrap_or_default()),
            exists: self.exists,
            has_hard_links: false,
            model: self.model.clone(),
        };
        let result = trial.write(b"\n");
        let _ = fs::remove_dir_all(folder.path());
        result
    }

    /// Writes the file. If that fails, the earlier file is left whole, or else the error names
    /// a draft that holds the new text.
    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        let draft = self.write_draft(contents)?;
        if self.has_hard_links {
            let file = File::options().write(true).open(&self.path)?;
            write_in_place(file, draft, contents)?;
        } else if self.exists {
            self.replace_with(draft, contents)?;
        } else {
            self.create_from(draft)?;
        }
        // The rename survives a power cut only once the folder is synced. Windows and some file
        // systems cannot do that, and the file is in place all the same.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn write_draft(&self, contents: &[u8]) -> io::Result<TempPath> {
        let create = |path: &Path| match &self.model {
            Some(model) => system::create_like(path, model),
            None => File::create_new(path),
        };
        let draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(folder_of(&self.path), create)?;
        let (mut file, path) = draft.into_parts();
        file.write_all(contents)?;
        sync(&file)?;
        Ok(path)
    }

    /// Renames `draft`, unless another program has made the file meanwhile.
    fn create_from(&self, draft: TempPath) -> io::Result<()> {
        match draft.persist_noclobber(&self.path) {
            Ok(()) => Ok(()),
            // Many network shares have only the plain rename.
            Err(failure) if fs::symlink_metadata(&self.path).is_err() => {
                fs::rename(&failure.path, &self.path)
            }
            Err(failure) => Err(failure.error),
        }
    }

    /// Some files may be written but not replaced, such as another user's in `/tmp`, or one that
    /// is mounted in a container. Those are written in place.
    fn replace_with(&self, draft: TempPath, contents: &[u8]) -> io::Result<()> {
        let Err(error) = fs::rename(&draft, &self.path) else {
            return Ok(());
        };
        let is_fixed = matches!(
            error.kind(),
            ErrorKind::PermissionDenied | ErrorKind::ResourceBusy
        );
        if !is_fixed {
            return Err(error);
        }
        let file = File::options()
            .write(true)
            .open(&self.path)
            .or(Err(error))?;
        write_in_place(file, draft, contents)
    }
}

/// Writes over `file`, with `draft` as the safe copy until that is done.
fn write_in_place(file: File, draft: TempPath, contents: &[u8]) -> io::Result<()> {
    if let Err(error) = overwrite(file, contents) {
        let kept = draft.keep()?;
        let message = format!("{error}; the new text is in {}", kept.display());
        return Err(io::Error::other(message));
    }
    Ok(())
}

fn overwrite(mut file: File, contents: &[u8]) -> io::Result<()> {
    file.write_all(contents)?;
    file.set_len(contents.len() as u64)?;
    sync(&file)
}

/// Waits until `file` is on the disk, where its file system can tell.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if system::is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// The path that a chain of links ends at. `fs::canonicalize` would do, but on Windows it fails
/// on many RAM disks and virtual drives.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("it leads through too many links"))
}
