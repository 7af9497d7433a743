//! Looks for the one mistake behind a matrix's many faults, such as `#` for walls.
//!
//! It never decides whether a matrix is valid. It only words a refusal that `cells.rs` has made.

use super::lenient::drawing::is_all_cells;
use super::lenient::option_line::OptionLine;
use super::lenient::prose::Prose;
use super::model::fault::Fault;
use super::model::level::check_size;
use super::model::symbols::{is_cell, is_head};
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use super::text::span::{Span, lines};

/// Adds to `faults` the one mistake that explains the `matrix_faults`, or else all of those.
pub(super) fn diagnose(
    text: &str,
    matrix: &Matrix<'_>,
    prose: &Prose<'_>,
    matrix_faults: Findings<Fault>,
    faults: &mut Findings<Fault>,
) {
    let mut rows = matrix.lines.iter();
    if check_size(matrix.rows, matrix.cols).is_err() {
        faults.append(matrix_faults);
    } else if let Some(hash) = hash_cell(matrix, prose.hash_row) {
        faults.add(hash, || Fault::HashCell);
    } else if let Some(point) = rows.find_map(|&row| decimal_point(row, matrix.cols)) {
        faults.add(point, || Fault::DecimalPoint);
    } else if let Some(beside) = text_beside_rows(text, Some(matrix)) {
        faults.add(beside, || Fault::TextBesideRow);
    } else if !matrix.lacks_header()
        && let Some(start) = second_level(matrix)
    {
        // The second level's options have been reported as given twice.
        *faults = Findings::single(start, Fault::SecondLevel);
    } else {
        faults.append(matrix_faults);
    }
}

/// The fault of a text in which neither a header nor a drawn board was found.
pub(super) fn diagnose_without_matrix(text: &str, prose: &Prose<'_>) -> Findings<Fault> {
    if let Some(beside) = text_beside_rows(text, None) {
        return Findings::single(beside, Fault::TextBesideRow);
    }
    let place = prose.first_number.or(lines(text).next());
    Findings::single(place.unwrap_or(Span::of("")), Fault::NoHeader)
}

/// A `#` that is meant as a cell.
fn hash_cell<'a>(matrix: &Matrix<'a>, suspect: Option<Span<'a>>) -> Option<Span<'a>> {
    let hides_cells = |line: &Span<'_>| {
        let is_row = matrix.lines.iter().any(|row| row.offset() == line.offset());
        is_row || !matrix.is_complete()
    };
    let mut lines = matrix
        .lines
        .iter()
        .copied()
        .chain(suspect.filter(hides_cells));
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
fn text_beside_rows<'a>(text: &'a str, matrix: Option<&Matrix<'_>>) -> Option<Span<'a>> {
    let header = matrix.and_then(|matrix| Some((matrix.header?, matrix.cols)));
    let contents = lines(text)
        .filter(|&line| OptionLine::split(line).is_none())
        .map(Span::content);
    match header {
        Some((header, cols)) => {
            let below = contents.filter(|content| content.offset() > header.offset());
            let rows = below.map(|content| RowWithText::split(content, is_all_cells));
            // A digit past 3 in a row of digits is an unknown cell, and not text.
            rows.filter(|row| row.cells == cols)
                .filter_map(|row| row.text)
                .find(|word| word.text().contains(char::is_alphabetic))
        }
        None => {
            let is_drawn =
                |word: Span<'_>| is_all_cells(word) && !word.text().contains(char::is_numeric);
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
