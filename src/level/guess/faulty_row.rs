//! Tells a row with a slip in it from other text.
//!
//! A line that is taken for such a row has a wrong symbol or a wrong length, or is one row too
//! many. So the file is refused, with a message that points at the slip.

use super::suggest::resembles_rule;
use crate::level::layout::line::is_row_of;
use crate::level::model::symbols::{basic_tile, is_cell, is_drawn};
use crate::level::text::matrix::Matrix;
use crate::level::text::span::Span;

/// Whether `content`, between a header and the first whole row, was meant as a row.
pub(in crate::level) fn is_faulty_first_row(content: Span<'_>, cols: usize) -> bool {
    let is_like_row = is_like_digits(content)
        || is_faulty_drawn_row(content)
        || (content.is_spaced() && content.width() == cols);
    is_like_row && !resembles_rule(content.text())
}

/// Whether `content`, below a row of an unfinished matrix, is the next row, faulty or not.
pub(in crate::level) fn is_next_row(content: Span<'_>, cols: usize) -> bool {
    let is_like_row = is_like_digits(content)
        || content.is_all(is_cell)
        || content.width() == cols
        || is_faulty_drawn_row(content);
    is_like_row && !resembles_rule(content.text())
}

/// Whether a line that is not a whole row of a drawing was meant as one. An underline was not.
pub(in crate::level) fn is_faulty_drawn_row(content: Span<'_>) -> bool {
    if content.text().contains(is_drawn) {
        content.is_spaced() || (is_mostly_basic(content) && !is_ruler(content))
    } else {
        content.is_spaced() && is_mostly_basic(content)
    }
}

/// Whether a line uses `#` as a cell, as other games do for walls and this one for the body.
pub(in crate::level) fn has_hash_cell(line: Span<'_>, cols: usize) -> bool {
    line.text().contains('#')
        && is_mostly_basic(line)
        && (line.text().contains(is_drawn) || line.width() == cols || line.is_spaced())
}

/// How the rows of a whole matrix are written, which shows whether a line below is one more.
pub(in crate::level) struct Handwriting {
    cols: usize,
    /// Whether any row has a cell as the game prints it.
    pub is_drawn: bool,
    /// Whether any row has nothing between its cells.
    is_packed: bool,
    last_row_offset: usize,
}

impl Handwriting {
    pub fn of(matrix: &Matrix<'_>) -> Self {
        let mut rows = matrix.lines.iter();
        Self {
            cols: matrix.cols,
            is_drawn: rows.clone().any(|row| row.text().contains(is_drawn)),
            is_packed: rows.any(|row| row.is_packed()),
            last_row_offset: matrix.lines.last().map_or(0, |row| row.offset()),
        }
    }

    /// Whether `content` is written like the rows. A year below spaced digits is not, and nor is a
    /// drawing, which may be their picture. `above` is the content on the line above it.
    pub fn is_extra_row(&self, content: Span<'_>, above: Span<'_>) -> bool {
        let is_whole_row = is_row_of(content, self.cols);
        let is_word_or_number = content.is_packed() && !self.is_packed;
        if content.text().contains(is_drawn) {
            let is_faulty = is_faulty_drawn_row(content) && !is_word_or_number;
            return self.is_drawn && (is_whole_row || is_faulty);
        } else if is_word_or_number {
            return false;
        }
        let digits = count_digits(content);
        if digits == 0 {
            // Pieces alone are also a row of a picture, unless they come next after the matrix.
            return is_whole_row && (self.is_drawn || above.offset() <= self.last_row_offset);
        }
        is_whole_row
            || (content.is_spaced() && 2 * digits > content.width())
            || (content.is_packed() && content.is_all(is_cell) && digits == content.width())
    }
}

/// Whether it is one symbol over and over with no gaps, as an underline is.
pub(super) fn is_ruler(content: Span<'_>) -> bool {
    content.is_packed() && repeats_one_symbol(content) && content.width() >= 3
}

pub(super) fn repeats_one_symbol(content: Span<'_>) -> bool {
    let first = content.symbols().next().map(|(_, symbol)| symbol);
    content.is_all(|symbol| Some(symbol) == first)
}

/// Whether more than half of its symbols are basic cells or `#`.
pub(in crate::level) fn is_mostly_basic(row: Span<'_>) -> bool {
    let is_basic = |&(_, symbol): &_| symbol == '#' || basic_tile(symbol).is_some();
    2 * row.symbols().filter(is_basic).count() > row.width()
}

fn is_like_digits(content: Span<'_>) -> bool {
    let starts_with_digit = content
        .text()
        .starts_with(|symbol: char| symbol.is_ascii_digit());
    starts_with_digit || 2 * count_digits(content) >= content.width()
}

fn count_digits(content: Span<'_>) -> usize {
    content.text().bytes().filter(u8::is_ascii_digit).count()
}
