//! A level file that is written back with every byte that was not changed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::files::{Destination, MOST_BYTES, too_large};

/// A byte that is not UTF-8, as in a Latin-1 comment, is held as this private-use character plus
/// its value. The usual U+FFFD would lose it.
const RAW_BYTES: u32 = 0x10_ff00;

#[derive(Debug)]
pub struct EditableFile {
    pub path: PathBuf,
    /// What the file held when it was last read or written, or `None` if there was no file.
    bytes: Option<Vec<u8>>,
}

impl EditableFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        let bytes = match File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Ok(size) if size as u64 > MOST_BYTES => return Err(too_large()),
            read => Some(read.map(|_| bytes)?),
        };
        Ok(Self {
            path: path.to_owned(),
            bytes,
        })
    }

    /// The text, with its byte order mark, if there is a file.
    pub fn text(&self) -> Option<String> {
        let bytes = self.bytes.as_ref()?;
        if self.encoding() != UTF_8 {
            return Some(self.encoding().decode_without_bom_handling(bytes).0.into());
        }
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(
                chunk
                    .invalid()
                    .iter()
                    .filter_map(|&byte| char::from_u32(RAW_BYTES + u32::from(byte))),
            );
        }
        Some(text)
    }

    /// A file at `path` that is written in the encoding of this one.
    pub fn copy_for(&self, path: PathBuf) -> Self {
        Self {
            path,
            bytes: self.bytes.clone(),
        }
    }

    /// Whether something else has written the file since.
    pub fn has_changed(&self) -> bool {
        !Self::open(&self.path).is_ok_and(|now| now.bytes.is_none() || now.bytes == self.bytes)
    }

    /// Writes `text` in the file's own encoding, whole or not at all.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(text.len());
        if self.encoding() == UTF_8 {
            for symbol in text.chars() {
                match u32::from(symbol).checked_sub(RAW_BYTES) {
                    Some(byte @ 0x80..) => bytes.push(byte as u8),
                    _ => bytes.extend(symbol.encode_utf8(&mut [0; 4]).bytes()),
                }
            }
        } else {
            let order = if self.encoding() == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            bytes.extend(text.encode_utf16().flat_map(order));
        }
        Destination::at(&self.path)?.write(&bytes)?;
        self.bytes = Some(bytes);
        Ok(())
    }

    fn encoding(&self) -> &'static Encoding {
        let marked = self.bytes.as_deref().and_then(Encoding::for_bom);
        marked.map_or(UTF_8, |(encoding, _)| encoding)
    }
}
