//! Finds a board that is drawn without a header, such as `_ @ _ $`.
//!
//! The row that holds the head gives the width. The board reaches from the first line of that
//! many cells to the last, and every line of cells between those two is a row.

use super::line::{Line, is_row_of};
use super::wrapping::Unwrapped;
use crate::level::guess::faulty_row::{has_hash_cell, is_faulty_drawn_row, is_mostly_basic};
use crate::level::model::symbols::{is_cell, is_drawn};
use crate::level::text::matrix::Matrix;
use crate::level::text::span::Span;

/// The rows of the drawing in `source`, if it holds one.
pub(in crate::level) fn find_drawing(source: Unwrapped<'_>) -> Option<Matrix<'_>> {
    let cols = sample_row(source)?.width();
    let mut rows = source.lines().filter(|&line| is_row_by_itself(line, cols));
    let first = rows.next()?;
    let last = rows.last().unwrap_or(first);

    let mut matrix = Matrix::new(None, 0, cols);
    for line in source.lines() {
        let is_inside = (first.offset()..=last.offset()).contains(&line.offset());
        let is_cells = Line::content_of(line).is_some_and(|content| content.is_all(is_cell));
        if is_inside && (is_cells || is_row_by_itself(line, cols)) {
            // With no header to check a row's length against, a comment could hide cells.
            matrix.push(line);
        }
    }
    Some(matrix)
}

/// The row that holds the head. A drawing that lacks one is found too, so that the author can be
/// told what is wrong with it.
fn sample_row(source: Unwrapped<'_>) -> Option<Span<'_>> {
    let contents = || source.lines().filter_map(Line::content_of);
    let is_head_row = |row: &Span<'_>| row.text().contains('@') && row.is_all(is_cell);
    let is_like_row = |row: &Span<'_>| row.text().contains(['@', '$']) && is_mostly_basic(*row);
    contents()
        .find(is_head_row)
        .or_else(|| contents().find(is_like_row))
        .or_else(|| source.lines().find(is_like_row))
}

/// Whether `line` is a row wherever it stands, even a faulty one.
fn is_row_by_itself(line: Span<'_>, cols: usize) -> bool {
    match Line::sort(line) {
        Line::Content(content) if is_row_of(content, cols) => !may_be_word(content),
        Line::Content(content) => is_faulty_drawn_row(content) || has_hash_cell(line, cols),
        Line::Comment => has_hash_cell(line, cols),
        Line::Blank | Line::Markup | Line::Option(_) => false,
    }
}

/// Whether cells are only letters, as in `PEG`, and are not plainly a row of walls.
fn may_be_word(content: Span<'_>) -> bool {
    let has_walls =
        is_mostly_basic(content) || (content.is_spaced() && content.text().contains(is_drawn));
    content.is_all(char::is_alphabetic) && !has_walls
}
