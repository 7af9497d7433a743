//! Reading a level file, and writing files so that no failure loses one.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

use super::text_stream::TextStream;

/// The size of the largest level file.
pub const MOST_BYTES: u64 = 128 << 20;

/// Reads a level file. One that is too large, or has no end, is refused.
pub fn read_level(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    read_level_from(&file, file.metadata()?.len())
}

/// [`read_level`] for any reader, with its size if that is known, or else 0.
pub fn read_level_from(reader: impl Read, size: u64) -> io::Result<String> {
    let mut text = String::new();
    let mut limited = reader.take(MOST_BYTES + 1);
    if size <= MOST_BYTES {
        text.reserve_exact(size as usize);
        let (mut stream, mut piece) = (TextStream::new(&mut limited), String::new());
        while stream.read_piece(&mut piece)? {
            text.push_str(&piece);
        }
    }
    if size > MOST_BYTES || limited.limit() == 0 {
        return Err(too_large());
    }
    Ok(text)
}

pub fn too_large() -> io::Error {
    io::Error::other("it is larger than 128 MiB, the limit for a level file")
}

/// A place where a file may be written, whole or not at all.
#[derive(Debug)]
pub struct Destination {
    /// With links followed, so that writing replaces the file that a link leads to.
    pub path: PathBuf,
    /// The permissions of the file that is there already.
    earlier: Option<fs::Permissions>,
}

impl Destination {
    pub fn at(path: &Path) -> io::Result<Self> {
        if let Err(error) = fs::symlink_metadata(path) {
            let names_folder = path.to_string_lossy().ends_with(path::is_separator);
            return match path.file_name().filter(|_| !names_folder) {
                _ if error.kind() != io::ErrorKind::NotFound => Err(error),
                None => Err(io::Error::other("it is not the name of a file")),
                Some(name) => Ok(Self {
                    path: fs::canonicalize(folder_of(path))?.join(name),
                    earlier: None,
                }),
            };
        }
        let path = fs::canonicalize(path)?;
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it exists and is not a regular file"));
        } else if metadata.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let earlier = Some(metadata.permissions());
        Ok(Self { path, earlier })
    }

    pub fn exists(&self) -> bool {
        self.earlier.is_some()
    }

    /// Finds out whether a write would be allowed, and changes nothing.
    pub fn probe(&self) -> io::Result<()> {
        self.draft().map(drop)
    }

    /// Writes a draft beside the file, and renames it, which is atomic.
    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        let draft = self.draft()?;
        draft.as_file().write_all(contents)?;
        draft.as_file().sync_all()?;
        match &self.earlier {
            Some(permissions) => {
                draft.as_file().set_permissions(permissions.clone())?;
                draft.persist(&self.path)
            }
            None => draft.persist_noclobber(&self.path),
        }?;
        // The rename survives a power cut only once the folder is synced. Windows and some file
        // systems cannot do that, and the file is in place all the same.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        // Opened here because `tempfile` would make it private to its owner.
        tempfile::Builder::new()
            .prefix(".snake")
            .make_in(folder_of(&self.path), |path| File::create_new(path))
    }
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Adds a line to a file, and makes the file and its folder if need be.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut last_byte = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
    }
    let end_of_torn_line = if last_byte == [b'\n'] { "" } else { "\n" };
    // One write, so that two games at once cannot interleave their lines.
    file.write_all(format!("{end_of_torn_line}{line}\n").as_bytes())
}
