//! Counting lines and columns in a stream.

use crate::console::command::Place;

/// The place of the next character. LF, CRLF and CR each end one line.
#[derive(Debug)]
pub struct Cursor {
    pub place: Place,
    after_cr: bool,
}

impl Cursor {
    pub fn new() -> Self {
        Self {
            place: Place { line: 1, column: 1 },
            after_cr: false,
        }
    }

    pub fn pass(&mut self, symbol: char) {
        match symbol {
            '\n' if self.after_cr => {}
            '\n' | '\r' => {
                self.place = Place {
                    line: self.place.line + 1,
                    column: 1,
                }
            }
            _ => self.place.column += 1,
        }
        self.after_cr = symbol == '\r';
    }

    /// [`Self::pass`] for each byte of ASCII text, in vector code.
    pub fn pass_ascii(&mut self, text: &[u8]) {
        let Some((&first, rest)) = text.split_first() else {
            return;
        };
        self.pass(char::from(first));
        let ends_line = |(&before, &byte): (&u8, &u8)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
        };
        for (before, bytes) in text.chunks(128).zip(rest.chunks(128)) {
            self.place.line += u64::from(before.iter().zip(bytes).map(ends_line).sum::<u8>());
        }
        self.place.column = match rest
            .iter()
            .rev()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
        {
            Some(since_line_end) => 1 + since_line_end as u64,
            None => self.place.column + rest.len() as u64,
        };
        self.after_cr = text.ends_with(b"\r");
    }
}
