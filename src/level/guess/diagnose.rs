//! Looks for the one mistake behind a matrix's many faults, such as `#` for walls.
//!
//! It never decides whether a matrix is valid. It only words a refusal that `cells.rs` has made.

use super::blanks::space_as_floor;
use super::faulty_row::has_hash_cell;
use crate::level::code::is_surely_code;
use crate::level::layout::line::Line;
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::fault::Fault;
use crate::level::model::level::check_size;
use crate::level::model::symbols::{is_cell, is_head};
use crate::level::text::findings::Findings;
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::is_comma;
use crate::level::text::span::Span;

/// Adds to `faults` the one mistake that explains the `matrix_faults`, or else all of those.
pub(in crate::level) fn diagnose(
    source: Unwrapped<'_>,
    matrix: &Matrix<'_>,
    matrix_faults: Findings<Fault>,
    faults: &mut Findings<Fault>,
) {
    let mut rows = matrix.lines.iter();
    if check_size(matrix.rows, matrix.cols).is_err() {
        faults.append(matrix_faults);
    } else if let Some(code) = rows.clone().find(|row| is_surely_code(row.content())) {
        *faults = Findings::single(code.content(), Fault::SecondLevel);
    } else if let Some(hash) = hash_cell(source, matrix) {
        faults.add(hash, || Fault::HashCell);
    } else if let Some(point) = rows.find_map(|&row| decimal_point(row, matrix.cols)) {
        faults.add(point, || Fault::DecimalPoint);
    } else if let Some(beside) = text_beside_rows(source, Some(matrix)) {
        faults.add(beside, || Fault::TextBesideRow);
    } else if !matrix.lacks_header()
        && let Some(start) = second_level(matrix)
    {
        // The second level's options have been reported as given twice.
        *faults = Findings::single(start, Fault::SecondLevel);
    } else if let Some(space) = space_as_floor(matrix) {
        faults.add(space, || Fault::SpaceAsFloor);
    } else {
        faults.append(matrix_faults);
        if let Some(blank_row) = blank_row(source, matrix) {
            faults.add(blank_row, || Fault::BlankCell);
        }
    }
}

/// The fault of a text in which neither a header nor a drawn board was found.
pub(in crate::level) fn diagnose_without_matrix(source: Unwrapped<'_>) -> Findings<Fault> {
    if let Some(beside) = text_beside_rows(source, None) {
        return Findings::single(beside, Fault::TextBesideRow);
    }
    // The header belongs above the first line that starts with a digit.
    let is_number = |content: &Span<'_>| {
        content
            .text()
            .starts_with(|symbol: char| symbol.is_ascii_digit())
    };
    let first_number = source.lines().filter_map(Line::content_of).find(is_number);
    let place = first_number.or(source.lines().next());
    Findings::single(place.unwrap_or(Span::of("")), Fault::NoHeader)
}

/// The lines below the header, if there is one.
fn below_header<'a>(source: Unwrapped<'a>, matrix: &Matrix<'_>) -> impl Iterator<Item = Span<'a>> {
    let header = matrix.header.map_or(usize::MAX, Span::offset);
    source.lines().filter(move |line| line.offset() > header)
}

/// A line of delimiters alone, where rows are missing.
fn blank_row<'a>(source: Unwrapped<'a>, matrix: &Matrix<'_>) -> Option<Span<'a>> {
    if matrix.is_complete() {
        return None;
    }
    let is_blank_row = |&line: &Span<'_>| {
        matches!(Line::sort(line), Line::Blank) && line.text().contains(is_comma)
    };
    below_header(source, matrix).find(is_blank_row)
}

/// A `#` that is meant as a cell: one in a drawing, or one that hides missing cells.
fn hash_cell<'a>(source: Unwrapped<'a>, matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let hides_cells = |&line: &Span<'_>| {
        let is_row = || {
            matrix
                .lines
                .binary_search_by_key(&line.offset(), |row| row.offset())
                .is_ok()
        };
        has_hash_cell(line, matrix.cols)
            && line.content().width() < matrix.cols
            && (!matrix.is_complete() || is_row())
    };
    let suspects = below_header(source, matrix).filter(hides_cells);
    let mut lines = matrix.lines.iter().copied().chain(suspects);
    lines.find_map(|line| Some(line.skip(line.text().find('#')?)))
}

/// The `.` of a number such as `2.0`, which reads as an empty cell and makes its row too long.
fn decimal_point(row: Span<'_>, cols: usize) -> Option<Span<'_>> {
    let is_number = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b'.', b'0'..=b'9']);
    let at = row.text().as_bytes().windows(3).position(is_number)?;
    (row.width() > cols).then(|| row.skip(at + 1))
}

/// Where a second board with a head of its own starts, after a gap or a header.
fn second_level<'a>(matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let has_head = |row: &Span<'_>| row.text().contains(is_head);
    let lines = &matrix.lines;
    let is_after_gap = |&row: &usize| !lines[row].follows(lines[row - 1]);
    let start = match matrix.header {
        Some(_) => matrix.rows,
        None => {
            let head_row = lines.iter().position(has_head)?;
            (head_row + 1..lines.len()).find(is_after_gap)?
        }
    };
    let (first, second) = lines.split_at_checked(start)?;
    let top = second.first()?;
    let has_header = second.len() > 1 && top.width() != matrix.cols;
    let second_rows = if has_header { &second[1..] } else { second };
    let has_heads = first.iter().any(has_head) && second_rows.iter().any(has_head);
    (has_heads && (has_header || is_after_gap(&start))).then(|| top.content())
}

/// The first text that shares its line with a whole row of cells.
pub(super) fn text_beside_rows<'a>(
    source: Unwrapped<'a>,
    matrix: Option<&Matrix<'_>>,
) -> Option<Span<'a>> {
    let header = matrix.and_then(|matrix| Some((matrix.header?, matrix.cols)));
    let contents = source.lines().filter_map(Line::content_of);
    match header {
        Some((header, cols)) => {
            let below = contents.filter(|content| content.offset() > header.offset());
            let rows =
                below.map(|content| RowWithText::split(content, |word| word.is_all(is_cell)));
            // A digit past 3 in a row of digits is an unknown cell, and not text.
            rows.filter(|row| row.cells == cols)
                .filter_map(|row| row.text)
                .find(|word| word.text().contains(char::is_alphabetic))
        }
        None => {
            let is_drawn =
                |word: Span<'_>| word.is_all(is_cell) && !word.text().contains(char::is_numeric);
            let rows = || {
                contents
                    .clone()
                    .map(|content| RowWithText::split(content, is_drawn))
            };
            let cols = rows().find(|row| row.has_head && row.cells > 1)?.cells;
            rows()
                .filter(|row| row.cells == cols)
                .find_map(|row| row.text)
        }
    }
}

/// A line, taken as its longest run of cells and the text around that.
#[derive(Default)]
struct RowWithText<'a> {
    /// How many cells the run has.
    cells: usize,
    has_head: bool,
    /// The first word that holds something other than cells.
    text: Option<Span<'a>>,
}

impl<'a> RowWithText<'a> {
    fn split(content: Span<'a>, is_run_of_cells: impl Fn(Span<'_>) -> bool) -> Self {
        let mut row = Self::default();
        let mut cells = 0;
        let mut has_head = false;
        for word in content.words() {
            if is_run_of_cells(word) {
                cells += word.width();
                has_head |= word.text().contains(is_head);
            } else {
                cells = 0;
                has_head = false;
            }
            if cells > row.cells {
                row.cells = cells;
                row.has_head = has_head;
            }
            if row.text.is_none() && !word.text().chars().all(is_cell) {
                row.text = Some(word);
            }
        }
        row
    }
}
