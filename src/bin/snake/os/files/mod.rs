//! Reading a level file, and writing files so that no failure loses one.

mod destination;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub use destination::Destination;
pub use system::create_private_folders;

use super::text_stream::TextStream;

/// The longest file name that the common file systems take, in bytes.
const LONGEST_NAME: usize = 255;

/// The size of the largest level file.
pub const MOST_BYTES: u64 = 128 << 20;

/// Reads a level file. One that is too large, or has no end, is refused.
pub fn read_level(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    read_level_from(&file, file.metadata()?.len())
}

/// [`read_level`] for any reader, with its size if that is known, or else 0.
pub fn read_level_from(reader: impl Read, size: u64) -> io::Result<String> {
    if size > MOST_BYTES {
        return Err(too_large());
    }
    let mut limited = reader.take(MOST_BYTES + 1);
    let mut stream = TextStream::new(&mut limited);
    let mut text = String::with_capacity(size as usize);
    let mut piece = String::new();
    while stream.read_piece(&mut piece)? {
        text.push_str(&piece);
    }
    if limited.limit() == 0 {
        return Err(too_large());
    }
    Ok(text)
}

/// The error for a file of more than [`MOST_BYTES`].
pub fn too_large() -> io::Error {
    io::Error::other("it is larger than 128 MiB, the limit for a level file")
}

/// Names for copies of the file at `path`: `FILE.EXTENSION`, `FILE.EXTENSION.2` and so on without
/// end. Where a name would be too long, the end of `FILE` is cut off.
pub fn numbered_names(path: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    let suffixes = (1_u64..).map(move |number| match number {
        1 => format!(".{extension}"),
        _ => format!(".{extension}.{number}"),
    });
    suffixes
        .map(move |suffix| with_suffix(path, &suffix))
        .filter(move |name| name != path)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let room = LONGEST_NAME - suffix.len();
    let mut name = path.file_name().unwrap_or_default().to_owned();
    if name.len() > room {
        let mut shortened = name.to_string_lossy().into_owned();
        while shortened.len() > room {
            shortened.pop();
        }
        name = shortened.into();
    }
    name.push(suffix);
    path.with_file_name(name)
}

/// Keeps `contents` under the first of `names` that is free or holds them already, and returns that
/// name. No file is replaced. A new one is open to the same users as `original`, if there is one.
pub fn keep_under_free_name(
    names: impl Iterator<Item = PathBuf>,
    contents: &[u8],
    original: Option<&Destination>,
) -> io::Result<PathBuf> {
    for name in names {
        if holds(&name, contents) {
            return Ok(name);
        }
        if fs::symlink_metadata(&name).is_ok() {
            continue;
        }
        let mut destination = Destination::of_new_file(&name)?;
        if let Some(original) = original {
            destination = destination.with_access_of(original);
        }
        match destination.write(contents) {
            // Another program has taken the name meanwhile.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|()| name),
        }
    }
    Err(io::Error::other("no name is free"))
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    is_unlinked_file(path)
        && fs::metadata(path).is_ok_and(|file| file.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|held| held == contents)
}

/// Whether `path` is a regular file, and neither a symbolic link nor a hard link. A link is no
/// copy, because it changes with the file that it shares.
pub fn is_unlinked_file(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && !system::has_hard_links(&file))
}

/// Fails for the name `-`, by which a user means standard output and not a file.
pub fn refuse_dash(path: &Path) -> io::Result<()> {
    if path == Path::new("-") {
        return Err(io::Error::other(
            "nothing is saved to standard output; give a name, or `./-` if you mean that one",
        ));
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Adds a line to a file, and makes the file and its folders if need be. Only the user may open a
/// new folder, as the XDG specification asks of a data folder.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    create_private_folders(folder_of(path))?;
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
