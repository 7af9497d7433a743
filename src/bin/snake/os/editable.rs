//! A level file that is written back with every byte that was not changed.
//!
//! Other commands read a byte that is not text as U+FFFD, which forgets its value. Here such a
//! byte is read as a *stand-in*: a private-use character that is written back as that byte.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::files::{Destination, MOST_BYTES, too_large};

/// The stand-in for the byte 0. The other 255 follow it, up to the last character of Unicode.
const FIRST_STAND_IN: u32 = 0x10_ff00;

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

    /// The text, with its byte order mark, if there is a file.
    pub fn text(&self) -> Option<String> {
        Some(self.format().decode(self.bytes.as_ref()?))
    }

    /// Whether something else has written the file since it was last read or written here. A file
    /// that was deleted has nothing to lose, and one that cannot be read may have.
    pub fn has_changed(&self) -> bool {
        match Self::open(&self.path) {
            Ok(now) => now.exists() && now.bytes != self.bytes,
            Err(_) => true,
        }
    }

    /// Whether the file is neither UTF-8 nor UTF-16, but for example Windows-1252.
    pub fn has_other_encoding(&self) -> bool {
        self.format() == Format::Utf8 && str::from_utf8(self.contents()).is_err()
    }

    /// Whether writing `text` would put UTF-8 beside another encoding, for the first time.
    pub fn would_mix_encodings(&self, text: &str) -> bool {
        self.format() == Format::Utf8
            && is_mixed(&Format::Utf8.encode(text))
            && !is_mixed(self.contents())
    }

    /// Writes `text` in the file's own encoding, whole or not at all.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let bytes = self.encoded(text);
        Destination::at(&self.path)?.write(&bytes)?;
        self.bytes = Some(bytes);
        Ok(())
    }

    /// Writes `text` to another file, which gets the encoding and the permissions of this one.
    pub fn write_copy(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut copy = Destination::at(path)?;
        // The copy is needed most when the original's place has gone.
        if let Ok(original) = Destination::at(&self.path) {
            copy = copy.with_access_of(&original);
        }
        copy.write(&self.encoded(text))
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        let format = self.format();
        // UTF-16 is recognised only by its byte order mark.
        let mut bytes = if format == Format::Utf8 || text.starts_with('\u{feff}') {
            format.encode(text)
        } else {
            format.encode(&format!("\u{feff}{text}"))
        };
        bytes.extend_from_slice(format.half_unit_at_end(self.contents()));
        bytes
    }

    fn contents(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    fn format(&self) -> Format {
        match Encoding::for_bom(self.contents()) {
            Some((encoding, _)) if encoding == UTF_16LE => Format::Utf16Le,
            Some((encoding, _)) if encoding == UTF_16BE => Format::Utf16Be,
            _ => Format::Utf8,
        }
    }
}

/// `text` with U+FFFD for each stand-in. Text that is shown needs this, and so does text that is
/// typed or pasted, where such a character would otherwise be saved as a stray byte.
pub fn without_stand_ins(text: &str) -> String {
    text.replace(|symbol| byte_of(symbol).is_some(), "\u{fffd}")
}

/// `text` with the bytes that are not UTF-8 read as Windows-1252.
pub fn converted_from_windows_1252(text: &str) -> String {
    let mut converted = String::with_capacity(text.len());
    for chunk in Format::Utf8.encode(text).utf8_chunks() {
        converted += chunk.valid();
        converted += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    Format::Utf8.decode(converted.as_bytes())
}

fn read_whole(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Whether `bytes` hold both UTF-8 beyond ASCII, and bytes that are not UTF-8.
fn is_mixed(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err() && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
}

/// The byte that `symbol` stands in for, if it is a stand-in.
fn byte_of(symbol: char) -> Option<u8> {
    let offset = u32::from(symbol).checked_sub(FIRST_STAND_IN)?;
    u8::try_from(offset).ok()
}

fn push_stand_ins(text: &mut String, bytes: &[u8]) {
    let stand_in = |&byte| char::from_u32(FIRST_STAND_IN + u32::from(byte));
    text.extend(bytes.iter().filter_map(stand_in));
}

/// An encoding of Unicode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Format {
    fn decode(self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len());
        if self == Self::Utf8 {
            for chunk in bytes.utf8_chunks() {
                for symbol in chunk.valid().chars() {
                    self.push_symbol(&mut text, symbol);
                }
                push_stand_ins(&mut text, chunk.invalid());
            }
        } else {
            let (pairs, _) = bytes.as_chunks();
            let units = pairs.iter().map(|&pair| self.unit_from(pair));
            for decoded in char::decode_utf16(units) {
                match decoded {
                    Ok(symbol) => self.push_symbol(&mut text, symbol),
                    Err(error) => {
                        push_stand_ins(&mut text, &self.bytes_of(error.unpaired_surrogate()));
                    }
                }
            }
        }
        text
    }

    /// A file may really hold a character that serves as a stand-in. That one is kept as the
    /// stand-ins for its own bytes, so that it too is written back as it was.
    fn push_symbol(self, text: &mut String, symbol: char) {
        if byte_of(symbol).is_some() {
            let mut bytes = Vec::new();
            self.push_bytes(&mut bytes, symbol);
            push_stand_ins(text, &bytes);
        } else {
            text.push(symbol);
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(text.len());
        for symbol in text.chars() {
            match byte_of(symbol) {
                Some(byte) => bytes.push(byte),
                None => self.push_bytes(&mut bytes, symbol),
            }
        }
        bytes
    }

    fn push_bytes(self, bytes: &mut Vec<u8>, symbol: char) {
        if self == Self::Utf8 {
            bytes.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        } else {
            // If half of a broken unit was deleted, its other half would put the rest out of step.
            bytes.truncate(bytes.len() / 2 * 2);
            for &mut unit in symbol.encode_utf16(&mut [0; 2]) {
                bytes.extend(self.bytes_of(unit));
            }
        }
    }

    /// The last byte of UTF-16 that has an odd number of them. It is no part of the text, because
    /// whatever was added after it would be out of step.
    fn half_unit_at_end(self, bytes: &[u8]) -> &[u8] {
        match self {
            Self::Utf8 => &[],
            Self::Utf16Le | Self::Utf16Be => bytes.as_chunks::<2>().1,
        }
    }

    fn unit_from(self, pair: [u8; 2]) -> u16 {
        match self {
            Self::Utf16Be => u16::from_be_bytes(pair),
            _ => u16::from_le_bytes(pair),
        }
    }

    fn bytes_of(self, unit: u16) -> [u8; 2] {
        match self {
            Self::Utf16Be => unit.to_be_bytes(),
            _ => unit.to_le_bytes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_are_written_back_as_they_were() {
        // These make up stand-ins, surrogates and broken sequences in each of the encodings.
        let alphabet = [b'a', 0x80, 0x8f, 0xbe, 0xdb, 0xdf, 0xf4, 0xff];
        for format in [Format::Utf8, Format::Utf16Le, Format::Utf16Be] {
            for number in 0..alphabet.len().pow(5) {
                let digit = |place| number / alphabet.len().pow(place) % alphabet.len();
                let bytes: Vec<u8> = (0..5).map(|place| alphabet[digit(place)]).collect();
                let mut written = format.encode(&format.decode(&bytes));
                written.extend(format.half_unit_at_end(&bytes));
                assert_eq!(written, bytes, "{format:?}");
            }
        }
    }
}
