//! Counting lines and columns in a stream.

/// The place of the next character. LF, CRLF and CR each end one line.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cursor {
    /// Counted from 0, like `column`.
    pub(super) line: u64,
    pub(super) column: u64,
    after_cr: bool,
}

impl Cursor {
    pub(super) fn pass(&mut self, symbol: char) {
        match symbol {
            '\n' if self.after_cr => {}
            '\n' | '\r' => {
                self.line += 1;
                self.column = 0;
            }
            _ => self.column += 1,
        }
        self.after_cr = symbol == '\r';
    }

    /// [`Self::pass`] for each byte of ASCII text, in vector code.
    pub(super) fn pass_ascii(&mut self, text: &[u8]) {
        let Some((&first, rest)) = text.split_first() else {
            return;
        };
        self.pass(char::from(first));
        let ends_line = |(&before, &byte): (&u8, &u8)| {
            u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
        };
        // Each chunk is short enough for its sum to fit in a byte.
        for (before, bytes) in text.chunks(128).zip(rest.chunks(128)) {
            self.line += u64::from(before.iter().zip(bytes).map(ends_line).sum::<u8>());
        }
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        self.column = match rest.iter().rev().position(is_line_end) {
            Some(since_line_end) => since_line_end as u64,
            None => self.column + rest.len() as u64,
        };
        self.after_cr = text.ends_with(b"\r");
    }
}
