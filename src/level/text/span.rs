//! The lines of a text, and pieces of them that remember their place for error messages.

use std::ops::Range;

use super::separators::is_padding;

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

/// A line of the text without its line end, or a piece of such a line.
#[derive(Debug, Clone, Copy)]
pub(in crate::level) struct Span<'a> {
    line: &'a str,
    line_number: usize,
    line_offset: usize,
    start: usize,
    end: usize,
}

impl<'a> Span<'a> {
    /// All of `line`, as the first line of a text.
    pub(in crate::level) fn of(line: &'a str) -> Self {
        Self {
            line,
            line_number: 1,
            line_offset: 0,
            start: 0,
            end: line.len(),
        }
    }

    pub(in crate::level) fn text(self) -> &'a str {
        &self.line[self.start..self.end]
    }

    /// The whole line that it is a piece of.
    pub(in crate::level) fn line(self) -> Self {
        self.between(0, self.line.len())
    }

    /// From its start to the end of its line.
    pub(in crate::level) fn to_line_end(self) -> Self {
        self.between(self.start, self.line.len())
    }

    fn between(self, start: usize, end: usize) -> Self {
        Self { start, end, ..self }
    }

    pub(in crate::level) fn line_number(self) -> usize {
        self.line_number
    }

    pub(in crate::level) fn offset(self) -> usize {
        self.line_offset + self.start
    }

    /// Its bytes in the whole text.
    pub(in crate::level) fn range(self) -> Range<usize> {
        self.offset()..self.line_offset + self.end
    }

    /// Whether it is on the line directly below `other`.
    pub(in crate::level) fn follows(self, other: Self) -> bool {
        self.line_number == other.line_number + 1
    }

    /// Where it starts. Counting the column takes time, so call it only to report something.
    pub(in crate::level) fn place(self) -> Place {
        let column = self.line[..self.start].chars().count() + 1;
        Place {
            line: self.line_number,
            column,
            offset: self.offset(),
        }
    }

    /// Its first `bytes`.
    pub(in crate::level) fn take(self, bytes: usize) -> Self {
        self.between(self.start, self.start + bytes)
    }

    /// All but its first `bytes`.
    pub(in crate::level) fn skip(self, bytes: usize) -> Self {
        self.between(self.start + bytes, self.end)
    }

    /// The empty span just after it.
    pub(in crate::level) fn end(self) -> Self {
        self.between(self.end, self.end)
    }

    #[inline]
    pub(in crate::level) fn skip_while(self, skipped: impl Fn(char) -> bool) -> Self {
        let rest = self.text().trim_start_matches(skipped);
        self.between(self.end - rest.len(), self.end)
    }

    pub(in crate::level) fn take_while(self, taken: impl Fn(char) -> bool) -> Self {
        self.between(self.start, self.skip_while(taken).start)
    }

    #[inline]
    pub(in crate::level) fn trim(self, trimmed: impl Fn(char) -> bool + Copy) -> Self {
        self.take(self.text().trim_end_matches(trimmed).len())
            .skip_while(trimmed)
    }

    #[inline]
    pub(in crate::level) fn without_comment(self) -> Self {
        self.take(length_before(self.text(), b"#"))
    }

    /// What is left without the comment and the padding at both ends.
    pub(in crate::level) fn content(self) -> Self {
        self.without_comment().trim(is_padding)
    }

    /// Each character that is not padding, with the span that it starts.
    pub(in crate::level) fn symbols(self) -> impl Iterator<Item = (Self, char)> + Clone {
        let all = self.text().char_indices();
        all.filter(|&(_, symbol)| !is_padding(symbol))
            .map(move |(at, symbol)| (self.skip(at), symbol))
    }

    /// Its runs of characters between padding.
    pub(in crate::level) fn words(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            rest = rest.skip_while(is_padding);
            let word = rest.take_while(|symbol| !is_padding(symbol));
            rest = rest.skip(word.text().len());
            (!word.text().is_empty()).then_some(word)
        })
    }

    /// Its pieces between each `separator`, which must be ASCII.
    pub(in crate::level) fn split(self, separator: char) -> impl Iterator<Item = Self> {
        let mut start = self.start;
        self.text().split(separator).map(move |text| {
            let piece = self.between(start, start + text.len());
            start = piece.end + 1;
            piece
        })
    }

    /// How many characters it has that are not padding.
    pub(in crate::level) fn width(self) -> usize {
        self.symbols().count()
    }

    /// Whether every character that is not padding passes `test`.
    pub(in crate::level) fn is_all(self, test: impl Fn(char) -> bool) -> bool {
        self.symbols().all(|(_, symbol)| test(symbol))
    }

    /// Whether it has several symbols, with padding between every two.
    pub(in crate::level) fn is_spaced(self) -> bool {
        self.words().all(|word| word.width() == 1) && self.width() > 1
    }

    /// Whether it has no padding between its symbols.
    pub(in crate::level) fn is_packed(self) -> bool {
        self.words().nth(1).is_none()
    }

    /// Its text, cut to a length that suits a message.
    pub(in crate::level) fn excerpt(self) -> String {
        const LONGEST: usize = 40;
        match self.text().char_indices().nth(LONGEST) {
            Some((cut, _)) => format!("{}...", &self.text()[..cut]),
            None => self.text().to_owned(),
        }
    }
}

/// The lines of `text` that hold more than spaces. A line ends in LF, CRLF or CR, and the first
/// has the number `first_line`.
pub(in crate::level) fn lines(
    text: &str,
    first_line: usize,
) -> impl Iterator<Item = Span<'_>> + Clone {
    let bytes = text.as_bytes();
    let mut at = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut line_number = first_line;
    std::iter::from_fn(move || {
        let mut line_offset = at;
        loop {
            match bytes.get(at)? {
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => {
                    line_number += 1;
                    line_offset = at + 1;
                }
                b' ' => {}
                _ => break,
            }
            at += 1;
        }
        at += length_before(&text[at..], b"\n\r");
        Some(Span {
            line_number,
            line_offset,
            ..Span::of(&text[line_offset..at])
        })
    })
}

/// Where the line after `line` starts in `text`, or else the end of that.
pub(in crate::level) fn start_of_next_line(text: &str, line: Span<'_>) -> usize {
    let end = line.line().range().end;
    match text.as_bytes()[end..] {
        [] => end,
        [b'\r', b'\n', ..] => end + 2,
        _ => end + 1,
    }
}

/// How many bytes of `text` come before the first of `ends`, which must be ASCII.
#[inline]
pub(in crate::level) fn length_before<const N: usize>(text: &str, ends: &[u8; N]) -> usize {
    let bytes = text.as_bytes();
    let is_end = |byte: &u8| ends.iter().any(|end| end == byte);
    // On a short line, testing a whole block would cost more than all the rest of its reading.
    if let Some(length) = bytes.iter().take(16).position(is_end) {
        return length;
    }
    // A test of a whole block for one byte, with no early exit, compiles to vector code.
    let holds =
        |block: &[u8; 64], end| block.iter().fold(false, |seen, &byte| seen | (byte == end));
    let goes_on = |block: &&[u8; 64]| !ends.iter().any(|&end| holds(block, end));
    let passed = 64 * bytes.as_chunks().0.iter().take_while(goes_on).count();
    let in_last_block = bytes[passed..].iter().position(is_end);
    in_last_block.map_or(bytes.len(), |at| passed + at)
}

/// The number that `text` starts with, and the rest. A number too large to hold becomes
/// `usize::MAX`, so that it is refused for its size.
pub(in crate::level) fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
