//! Bytes to text, a piece at a time.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

const PIECE: usize = 64 * 1024;

/// A reader's text: UTF-8, or UTF-16 after its byte order mark. Any other byte becomes U+FFFD.
/// It never waits for more than one read.
pub struct TextStream<R> {
    pub reader: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
}

impl<R: Read> TextStream<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            decoder: Some(UTF_8.new_decoder()),
            bytes: vec![0; PIECE],
        }
    }

    /// Replaces `text` with the next piece, or returns `false` at the end.
    pub fn read_piece(&mut self, text: &mut String) -> io::Result<bool> {
        text.clear();
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let count = loop {
            match self.reader.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        text.reserve(decoder.max_utf8_buffer_length(count).unwrap_or_default());
        let _ = decoder.decode_to_string(&self.bytes[..count], text, count == 0);
        if count == 0 {
            self.decoder = None;
        }
        Ok(count > 0 || !text.is_empty())
    }
}
