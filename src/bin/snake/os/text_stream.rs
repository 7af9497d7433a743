//! Bytes to text, a piece at a time.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

const PIECE: usize = 64 * 1024;

/// A reader's text: UTF-8, or UTF-16 after its byte order mark. Any other byte becomes U+FFFD.
/// It never waits for more than one read.
pub struct TextStream<R> {
    reader: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
    text: String,
}

impl<R: Read> TextStream<R> {
    pub fn new(reader: R) -> Self {
        // A byte decodes to three at most, and so does each that was held back from the last read.
        let text = String::with_capacity(3 * PIECE + 16);
        Self {
            reader,
            decoder: Some(UTF_8.new_decoder()),
            bytes: vec![0; PIECE],
            text,
        }
    }

    /// The next piece of text, or `None` at the end.
    pub fn next_piece(&mut self) -> io::Result<Option<&str>> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(None);
        };
        let count = loop {
            match self.reader.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.text.clear();
        let _ = decoder.decode_to_string(&self.bytes[..count], &mut self.text, count == 0);
        if count == 0 {
            self.decoder = None;
        }
        Ok(Some(&self.text))
    }
}
