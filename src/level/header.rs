//! The `rows cols` line.

use super::fault::Fault;
use super::lines::{Span, is_filler};
use crate::board::Board;

/// A line that holds just two whole numbers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) span: Span<'a>,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl<'a> Header<'a> {
    /// Reads `6 7`, `6,7` or `6x7` from a line's content.
    pub(super) fn read(content: Span<'a>) -> Option<Self> {
        let (rows, rest) = leading_number(content.text())?;
        let rest = rest.trim_start_matches(is_filler);
        let rest = rest.strip_prefix(['x', 'X', '×']).unwrap_or(rest);
        let (cols, rest) = leading_number(rest.trim_start_matches(is_filler))?;
        rest.is_empty().then_some(Self {
            span: content,
            rows,
            cols,
        })
    }

    /// What is wrong with the size, if anything.
    pub(super) fn fault(&self) -> Option<Fault> {
        if self.rows.max(self.cols) > Board::MAX_SIDE {
            Some(Fault::TooLarge)
        } else {
            (self.rows.min(self.cols) == 0).then_some(Fault::ZeroSize)
        }
    }
}

/// A number too long to hold is still a number, and is refused for its size.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
