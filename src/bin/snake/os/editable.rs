//! A text file that is read, changed and written back as UTF-8.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::files::{Destination, MOST_BYTES, keep_under_free_name, numbered_names, too_large};

#[derive(Debug)]
pub struct EditableFile {
    pub path: PathBuf,
    /// What the file held when it was last read or written, or `None` if there was no file.
    bytes: Option<Vec<u8>>,
}

impl EditableFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let bytes = match File::open(path) {
            Ok(file) => Some(read_whole(file)?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        Ok(Self {
            path: path.to_owned(),
            bytes,
        })
    }

    pub fn exists(&self) -> bool {
        self.bytes.is_some()
    }

    /// The text, which is empty if there is no file. Bytes that do not decode become U+FFFD.
    pub fn text(&self) -> String {
        let (text, _) = decode(self.contents());
        text.into_owned()
    }

    /// Whether some bytes do not decode, as happens to the accented letters of Windows-1252.
    pub fn has_undecodable_bytes(&self) -> bool {
        let (_, had_errors) = decode(self.contents());
        had_errors
    }

    /// Whether something else has written the file since it was last read or written here. A file
    /// that was deleted has nothing to lose, and one that cannot be read may have.
    pub fn has_changed(&self) -> bool {
        match Self::open(&self.path) {
            Ok(now) => now.exists() && now.bytes != self.bytes,
            Err(_) => true,
        }
    }

    /// Writes `text` as UTF-8, whole or not at all. That would lose any bytes that did not decode,
    /// so a file that has some is first kept as a backup, whose path is returned.
    pub fn write(&mut self, text: &str) -> io::Result<Option<PathBuf>> {
        let destination = Destination::at(&self.path)?;
        let mut backup = None;
        if self.has_undecodable_bytes() {
            backup = Some(self.back_up()?);
        }
        destination.write(text.as_bytes())?;
        self.bytes = Some(text.into());
        Ok(backup)
    }

    /// Keeps what the file held when it was last read or written, and gives the backup's path.
    pub fn back_up(&self) -> io::Result<PathBuf> {
        let names = numbered_names(&self.path, "bak");
        keep_under_free_name(names, self.contents(), Some(&Destination::at(&self.path)?))
    }

    /// Writes `text` to another file, which gets the permissions of this one.
    pub fn write_copy(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut copy = Destination::at(path)?;
        // The copy is needed most when the original's place has gone.
        if let Ok(original) = Destination::at(&self.path) {
            copy = copy.with_access_of(&original);
        }
        copy.write(text.as_bytes())
    }

    fn contents(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }
}

/// What to tell the user about a `backup` that [`EditableFile::write`] made.
pub fn backup_notice(backup: &Path) -> String {
    format!(
        "the file had bytes that are not UTF-8, so the original is kept as {}",
        backup.display()
    )
}

/// The text, and whether any bytes failed to decode. A byte order mark stays in the text, because a
/// spreadsheet needs it to recognise the UTF-8 that is written back.
fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    encoding.decode_without_bom_handling(bytes)
}

fn read_whole(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}
