//! Lines, places in them, and the characters that only separate things.

/// A place in a level's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The number of bytes before it in the text.
    pub offset: usize,
}

/// A line of the text without its line end, or a piece of one, which knows where it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Span<'a> {
    line: &'a str,
    line_number: usize,
    line_offset: usize,
    start: usize,
    end: usize,
}

impl<'a> Span<'a> {
    pub(super) fn text(self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub(super) fn offset(self) -> usize {
        self.line_offset + self.start
    }

    /// Where it starts. Counting the column takes time, so call it only to report something.
    pub(super) fn place(self) -> Place {
        let column = self.line[..self.start].chars().count() + 1;
        Place {
            line: self.line_number,
            column,
            offset: self.offset(),
        }
    }

    /// Its first `bytes`.
    pub(super) fn take(self, bytes: usize) -> Self {
        Self {
            end: self.start + bytes,
            ..self
        }
    }

    /// All but its first `bytes`.
    pub(super) fn skip(self, bytes: usize) -> Self {
        Self {
            start: self.start + bytes,
            ..self
        }
    }

    /// The empty span just after it.
    pub(super) fn end(self) -> Self {
        Self {
            start: self.end,
            ..self
        }
    }

    pub(super) fn skip_while(self, skipped: impl Fn(char) -> bool) -> Self {
        Self {
            start: self.end - self.text().trim_start_matches(skipped).len(),
            ..self
        }
    }

    pub(super) fn take_while(self, taken: impl Fn(char) -> bool) -> Self {
        Self {
            end: self.skip_while(taken).start,
            ..self
        }
    }

    pub(super) fn trim(self, trimmed: impl Fn(char) -> bool + Copy) -> Self {
        self.take(self.text().trim_end_matches(trimmed).len())
            .skip_while(trimmed)
    }

    pub(super) fn without_comment(self) -> Self {
        self.take(length_before(self.text(), |byte| byte == b'#'))
    }

    /// What is left without the comment and the filler at both ends.
    pub(super) fn content(self) -> Self {
        self.without_comment().trim(is_filler)
    }

    /// Each character that is not filler, with the span that it starts.
    pub(super) fn symbols(self) -> impl Iterator<Item = (Self, char)> {
        let symbols = self
            .text()
            .char_indices()
            .filter(|&(_, symbol)| !is_filler(symbol));
        symbols.map(move |(at, symbol)| (self.skip(at), symbol))
    }

    /// Its text, cut to a length that suits a message.
    pub(super) fn excerpt(self) -> String {
        const LONGEST: usize = 40;
        match self.text().char_indices().nth(LONGEST) {
            Some((cut, _)) => format!("{}...", &self.text()[..cut]),
            None => self.text().to_owned(),
        }
    }
}

/// The lines of `text`, which end in LF, CRLF or CR. There is always at least one.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let mut next = Some(text.len() - text.trim_start_matches('\u{feff}').len());
    (1..).map_while(move |line_number| {
        let line_offset = next?;
        let rest = &text[line_offset..];
        let (line, ending) = rest.split_at(length_before(rest, |byte| {
            (byte == b'\n') | (byte == b'\r')
        }));
        let ending_length = if ending.starts_with("\r\n") { 2 } else { 1 };
        next = Some(line_offset + line.len() + ending_length).filter(|&next| next < text.len());
        Some(Span {
            line,
            line_number,
            line_offset,
            start: 0,
            end: line.len(),
        })
    })
}

/// How many bytes of `text` come before the first that `ends` it, which must be ASCII.
fn length_before(text: &str, ends: impl Fn(u8) -> bool) -> usize {
    let bytes = text.as_bytes();
    // Without an early exit, the test of a whole block compiles to vector code.
    let goes_on = |block: &&[u8; 64]| !block.iter().fold(false, |seen, &byte| seen | ends(byte));
    let passed = 64 * bytes.as_chunks().0.iter().take_while(goes_on).count();
    passed
        + bytes[passed..]
            .iter()
            .take_while(|&&byte| !ends(byte))
            .count()
}

/// What spreadsheets put between cells, where two in a row mean a blank cell.
pub(super) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t' | '，' | '；')
}

/// A delimiter or any space, the invisible ones included.
pub(super) fn is_separator(symbol: char) -> bool {
    is_delimiter(symbol) || symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

/// A separator or a spreadsheet's quote: whatever means nothing between cells.
pub(super) fn is_filler(symbol: char) -> bool {
    is_separator(symbol) || symbol == '"'
}
