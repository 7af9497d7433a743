//! Recognises rows that are drawn as the game prints them, such as `_ @ _ $`.
//!
//! Prose may hold the same symbols, so a line counts as drawn only if most of it is.

use super::separators::is_padding;
use crate::level::cells::{is_drawn, tile};
use crate::level::span::{Span, length_before, lines};

/// A level's drawn board.
#[derive(Clone, Copy)]
pub(in crate::level) struct Drawing {
    /// The width of the first row that holds the head or food.
    pub cols: usize,
    pub has_header: bool,
}

impl Drawing {
    /// `None` if the board is not drawn. Where digits below the header hold a head, any drawing
    /// is only a picture beside them.
    pub fn find<'a>(text: &'a str, header: impl FnOnce() -> Option<Span<'a>>) -> Option<Self> {
        if length_before(text, b"@$") == text.len() {
            return None;
        }
        let header = header();
        let is_digits = |row: Span<'_>| row.symbols().all(|(_, symbol)| symbol.is_ascii_digit());
        if let Some(header) = header {
            let below = lines(&text[header.range().end..]).map(Span::content);
            if below.filter(|row| row.text().contains('1')).any(is_digits) {
                return None;
            }
        }
        let is_sample = |row: &Span<'_>| row.text().contains(['@', '$']) && is_mostly_cells(*row);
        let sample = lines(text).map(Span::content).find(is_sample);
        let cols = sample.or_else(|| lines(text).find(is_sample))?.width();
        let has_header = header.is_some();
        Some(Self { cols, has_header })
    }
}

/// Whether a line's content is meant as a row of a drawn board, even a faulty one.
pub(super) fn is_drawn_row(content: Span<'_>, cols: usize) -> bool {
    if content.text().contains(is_drawn) {
        is_mostly_cells(content) || is_spaced(content)
    } else {
        is_mostly_cells(content) && (content.width() == cols || is_spaced(content))
    }
}

/// Whether a line uses `#` as a cell, as other games do for walls and this one for the body.
pub(super) fn has_hash_cell(line: Span<'_>, cols: usize) -> bool {
    line.text().contains('#') && is_drawn_row(line, cols) && is_mostly_cells(line)
}

/// Whether it has several symbols, with padding between every two.
pub(super) fn is_spaced(content: Span<'_>) -> bool {
    content.width() > 1 && content.text().split(is_padding).all(|word| word.len() <= 1)
}

fn is_mostly_cells(row: Span<'_>) -> bool {
    let is_cell = |&(_, symbol): &_| symbol == '#' || tile(symbol).is_some();
    2 * row.symbols().filter(is_cell).count() > row.width()
}
