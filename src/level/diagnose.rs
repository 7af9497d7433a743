//! Explains why a matrix was refused.

use super::cells::tile;
use super::fault::Fault;
use super::findings::Findings;
use super::lenient::prose::Prose;
use super::lenient::spreadsheet::{first_blank_cell, margin};
use super::matrix::Matrix;
use super::span::Span;
use crate::board::{Board, Tile};

/// Adds every fault of `matrix`.
pub(super) fn diagnose(matrix: &Matrix<'_>, prose: &Prose<'_>, faults: &mut Findings<Fault>) {
    let (header, lines) = (matrix.header, &matrix.lines);
    let (rows, mut cols) = (matrix.rows, matrix.cols);
    if rows.max(cols) > Board::MAX_SIDE {
        return faults.add(header, || Fault::TooLarge);
    } else if rows.min(cols) == 0 {
        return faults.add(header, || Fault::ZeroSize);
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
    check_symbols(lines, faults);
    let margin = margin(lines);
    for &row in lines {
        // With `-1` or `0.0` in the row, its length would be a second report of one mistake.
        if row.symbols().all(|(_, symbol)| tile(symbol).is_some()) {
            check_row_length(row, margin, cols, faults);
        }
    }
}

fn check_row_count(matrix: &Matrix<'_>, blank_row: Option<Span<'_>>, faults: &mut Findings<Fault>) {
    let (found, expected) = (matrix.rows_found, matrix.rows);
    let wrong_count = || Fault::RowCount { found, expected };
    if let Some(first_extra) = matrix.lines.get(expected) {
        faults.add(first_extra.content(), wrong_count);
    } else if found < expected {
        let last = matrix.lines.last().unwrap_or(&matrix.header);
        faults.add(last.content().end(), wrong_count);
        if let Some(blank_row) = blank_row {
            faults.add(blank_row, || Fault::BlankCell);
        }
    }
}

fn check_symbols(rows: &[Span<'_>], faults: &mut Findings<Fault>) {
    let mut head: Option<Span<'_>> = None;
    for (at, symbol) in rows.iter().flat_map(|row| row.symbols()) {
        match (tile(symbol), head) {
            (None, _) => faults.add(at, || Fault::UnknownCell(symbol)),
            (Some(Tile::Snake), None) => head = Some(at),
            (Some(Tile::Snake), Some(first)) => faults.add(at, || Fault::SecondHead(first.place())),
            (Some(_), _) => {}
        }
    }
    if let (None, Some(first_row)) = (head, rows.first()) {
        faults.add(first_row.content(), || Fault::NoHead);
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
