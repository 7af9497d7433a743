//! Explains why a matrix was refused.

use std::collections::BTreeMap;

use super::cells::tile;
use super::fault::Fault;
use super::findings::Findings;
use super::lenient::prose::Prose;
use super::lenient::spreadsheet::{first_blank_cell, margin};
use super::matrix::Matrix;
use super::span::Span;
use crate::board::{Board, Tile};

/// Adds every fault of `matrix`, or the one mistake that explains them all.
pub(super) fn diagnose(matrix: &Matrix<'_>, prose: &Prose<'_>, faults: &mut Findings<Fault>) {
    let (header, lines) = (matrix.top(), &matrix.lines);
    let (rows, mut cols) = (matrix.rows, matrix.cols);
    if rows.max(cols) > Board::MAX_SIDE {
        return faults.add(header, || Fault::TooLarge);
    } else if rows.min(cols) == 0 {
        return faults.add(header, || Fault::ZeroSize);
    } else if let Some(hash) = hash_cell(matrix, prose.hash_row) {
        return faults.add(hash, || Fault::HashCell);
    } else if let Some(point) = lines.iter().find_map(|&row| decimal_point(row, cols)) {
        return faults.add(point, || Fault::DecimalPoint);
    } else if matrix.lacks_header() {
        return faults.add(header, || Fault::NoHeader);
    } else if let Some(start) = second_level(matrix) {
        // The second level's options have been reported as given twice.
        *faults = Findings::new();
        return faults.add(start, || Fault::SecondLevel);
    }
    check_symbols(lines, prose.board_is_drawn, faults);
    if matrix.header.is_none() {
        return check_even_rows(lines, faults);
    }
    if rows != cols && matrix.rows_found == cols && lines.iter().all(|row| row.width() == rows) {
        faults.add(header, || Fault::Swapped {
            rows: cols,
            cols: rows,
        });
        cols = rows;
    } else {
        check_row_count(matrix, prose.blank_row, faults);
    }
    let margin = margin(lines);
    for &row in lines {
        // With `-1` in the row, its length would be a second report of one mistake.
        if row.symbols().all(|(_, symbol)| tile(symbol).is_some()) {
            check_row_length(row, margin, cols, faults);
        }
    }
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
    let has_head = |row: &Span<'_>| row.text().contains(['1', '@']);
    let lines = &matrix.lines;
    let is_after_gap = |&row: &usize| !lines[row].follows(lines[row - 1]);
    let start = match matrix.header {
        Some(_) => matrix.rows,
        None => (lines.iter().position(has_head)? + 1..lines.len()).find(is_after_gap)?,
    };
    let (first, second) = (lines.get(..start)?, lines.get(start..)?);
    let top = second.first()?;
    let has_header = second.len() > 1 && top.width() != matrix.cols;
    let has_heads =
        first.iter().any(has_head) && second[usize::from(has_header)..].iter().any(has_head);
    (has_heads && (has_header || is_after_gap(&start))).then(|| top.content())
}

fn check_row_count(matrix: &Matrix<'_>, blank_row: Option<Span<'_>>, faults: &mut Findings<Fault>) {
    let (found, expected) = (matrix.rows_found, matrix.rows);
    let wrong_count = || Fault::RowCount { found, expected };
    if let Some(first_extra) = matrix.lines.get(expected) {
        faults.add(first_extra.content(), wrong_count);
    } else if found < expected {
        let last = matrix.lines.last().copied().unwrap_or(matrix.top());
        faults.add(last.content().end(), wrong_count);
        if let Some(blank_row) = blank_row {
            faults.add(blank_row, || Fault::BlankCell);
        }
    }
}

fn check_symbols(rows: &[Span<'_>], is_drawn: bool, faults: &mut Findings<Fault>) {
    // Each unknown symbol is reported once, at its first place, with a count.
    let mut unknown = BTreeMap::new();
    for (at, symbol) in rows.iter().flat_map(|row| row.symbols()) {
        if tile(symbol).is_none() {
            unknown.entry(symbol).or_insert((at, 0)).1 += 1;
        }
    }
    for (symbol, (at, count)) in unknown {
        faults.add(at, || match count {
            1 if !is_drawn => Fault::UnknownCell(symbol),
            _ => Fault::UnknownSymbol { symbol, count },
        });
    }

    let symbols = rows.iter().flat_map(|row| row.symbols());
    let mut heads = symbols.filter(|&(_, symbol)| tile(symbol) == Some(Tile::Snake));
    match (heads.next(), heads.next(), heads.count(), rows.first()) {
        (None, _, _, Some(first_row)) => faults.add(first_row.content(), || Fault::NoHead),
        (Some((first, _)), Some((at, _)), 0, _) => {
            faults.add(at, || Fault::SecondHead(first.place()))
        }
        (_, Some((at, symbol)), more, _) => faults.add(at, || Fault::ManyHeads {
            symbol,
            count: more + 2,
        }),
        _ => {}
    }
}

/// Without a header, the rows are held to the median length.
fn check_even_rows(rows: &[Span<'_>], faults: &mut Findings<Fault>) {
    let mut widths: Vec<_> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    let (expected, margin) = (widths[widths.len() / 2], margin(rows));
    for &row in rows {
        let found = row.width();
        if let Some(blank) = first_blank_cell(row, margin, expected, found < expected) {
            faults.add(blank, || Fault::BlankCell);
        } else if found != expected {
            faults.add(row.content(), || Fault::UnevenRow { found, expected });
        }
    }
}

fn check_row_length(row: Span<'_>, margin: usize, expected: usize, faults: &mut Findings<Fault>) {
    let found = row.width();
    let wrong_length = || Fault::RowLength { found, expected };
    if let Some((first_extra, _)) = row.symbols().nth(expected) {
        faults.add(first_extra, wrong_length);
    } else if let Some(blank) = first_blank_cell(row, margin, expected, found < expected) {
        // Even in a row of the right length a blank is a fault: it shifts the cells after it.
        faults.add(blank, || Fault::BlankCell);
    } else if found < expected {
        faults.add(row.content().end(), wrong_length);
    }
}
