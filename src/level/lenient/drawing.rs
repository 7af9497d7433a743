//! Recognises rows that are drawn as the game prints them, such as `_ @ _ $`.
//!
//! Prose may hold the same symbols, so a line counts as drawn only if most of it is.

use crate::level::model::symbols::{basic_tile, is_cell, is_drawn};
use crate::level::text::separators::is_padding;
use crate::level::text::span::{Span, length_before, lines};

/// A level's drawn board.
#[derive(Clone, Copy)]
pub(in crate::level) struct Drawing<'a> {
    /// The first row that holds the head or food. It gives the board's width.
    pub sample: Span<'a>,
    pub has_header: bool,
}

impl<'a> Drawing<'a> {
    /// `None` if the board is not drawn. Where digits below the header hold a head, any drawing
    /// is only a picture beside them.
    pub fn find(text: &'a str, header: impl FnOnce() -> Option<Span<'a>>) -> Option<Self> {
        if length_before(text, b"@$") == text.len() {
            return None;
        }
        let header = header();
        if let Some(header) = header {
            let mut below = lines(&text[header.range().end..]).map(Span::content);
            if below.any(is_head_row_of_digits) {
                return None;
            }
        }
        let has_header = header.is_some();
        let contents = || lines(text).map(Span::content);
        let is_sample = |row: &Span<'_>| row.text().contains(['@', '$']) && is_mostly_basic(*row);
        let mut sample = contents().find(is_sample);
        if sample.is_none() && !has_header {
            // The head may stand among pieces alone, as in `> > @`.
            sample = contents().find(|&row| row.text().contains('@') && is_all_cells(row));
        }
        // A board with `#` for its walls is found too, so that the author can be told of it.
        let sample = sample.or_else(|| lines(text).find(is_sample))?;
        Some(Self { sample, has_header })
    }
}

fn is_head_row_of_digits(content: Span<'_>) -> bool {
    let is_digit_or_piece =
        |symbol: char| symbol.is_ascii_digit() || (is_cell(symbol) && !is_drawn(symbol));
    content.text().contains('1')
        && content
            .symbols()
            .all(|(_, symbol)| is_digit_or_piece(symbol))
}

/// Whether a line's content is meant as a row of a drawn board, even a faulty one.
pub(super) fn is_drawn_row(content: Span<'_>, cols: usize) -> bool {
    if content.text().contains(is_drawn) {
        is_mostly_basic(content) || is_spaced(content)
    } else {
        is_mostly_basic(content) && (content.width() == cols || is_spaced(content))
    }
}

/// Whether a line uses `#` as a cell, as other games do for walls and this one for the body.
pub(super) fn has_hash_cell(line: Span<'_>, cols: usize) -> bool {
    line.text().contains('#') && is_drawn_row(line, cols) && is_mostly_basic(line)
}

/// Whether it has several symbols, with padding between every two.
pub(super) fn is_spaced(content: Span<'_>) -> bool {
    content.width() > 1 && content.text().split(is_padding).all(|word| word.len() <= 1)
}

pub(in crate::level) fn is_all_cells(content: Span<'_>) -> bool {
    content.symbols().all(|(_, symbol)| is_cell(symbol))
}

/// Whether more than half of its symbols are basic cells or `#`.
fn is_mostly_basic(row: Span<'_>) -> bool {
    let is_basic = |&(_, symbol): &_| symbol == '#' || basic_tile(symbol).is_some();
    2 * row.symbols().filter(is_basic).count() > row.width()
}
