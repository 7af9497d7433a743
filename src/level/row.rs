//! One row of the matrix: its cells, and what can be wrong with them.

use super::fault::Fault;
use super::findings::Findings;
use super::lines::{Span, is_delimiter, is_filler};
use crate::board::{Position, Tile};

pub(super) struct RowReader<'a, 'f> {
    pub(super) faults: &'f mut Findings<Fault>,
    /// The blank columns that every row starts with, as in a table set off from the sheet's edge.
    pub(super) indent: usize,
    pub(super) head: Option<(Position, Span<'a>)>,
}

impl<'a> RowReader<'a, '_> {
    pub(super) fn read(&mut self, row: usize, span: Span<'a>, tiles: &mut [Tile]) {
        if read_plain_row(span.text(), tiles) {
            return;
        }
        let mut found = 0;
        let mut all_known = true;
        for (at, symbol) in span.symbols() {
            match (tile(symbol), self.head) {
                (None, _) => {
                    all_known = false;
                    self.faults.add(at, || Fault::UnknownCell(symbol));
                }
                (Some(Tile::Snake), None) => self.head = Some((Position::new(row, found), at)),
                (Some(Tile::Snake), Some((_, first))) => {
                    self.faults.add(at, || Fault::SecondHead(first.place()));
                }
                (Some(_), _) => {}
            }
            if let (Some(slot), Some(tile)) = (tiles.get_mut(found), tile(symbol)) {
                *slot = tile;
            }
            found += 1;
        }
        // With `-1` or `0.0` in the row, its length would be a second report of one mistake.
        if all_known {
            self.check_length(span, found, tiles.len());
        }
    }

    fn check_length(&mut self, row: Span<'_>, found: usize, expected: usize) {
        let wrong_length = || Fault::RowLength { found, expected };
        let last_margin = row.text().match_indices(is_comma).take(self.indent).last();
        let cells = row.skip(last_margin.map_or(0, |(at, comma)| at + comma.len()));
        // Even in a row of the right length a blank is a fault: it shifts the cells after it.
        let delimiter = if found < expected {
            is_delimiter
        } else {
            is_comma
        };
        if let Some((first_extra, _)) = row.symbols().nth(expected) {
            self.faults.add(first_extra, wrong_length);
        } else if let Some(blank) = first_blank_cell(cells, expected, delimiter) {
            self.faults.add(blank, || Fault::BlankCell);
        } else if found < expected {
            self.faults.add(row.content().end(), wrong_length);
        }
    }
}

pub(super) fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        '0' => Some(Tile::Empty),
        '1' => Some(Tile::Snake),
        '2' => Some(Tile::Food),
        '3' => Some(Tile::Wall),
        _ => None,
    }
}

/// Reads a faultless row with no head and one space or comma between cells, which is nearly all
/// of a large level, in vector code. Says whether the row was such a one.
fn read_plain_row(row: &str, tiles: &mut [Tile]) -> bool {
    let (pairs, &[last]) = row.trim_ascii_end().as_bytes().as_chunks::<2>() else {
        return false;
    };
    let Some((last_tile, tiles)) = tiles
        .split_last_mut()
        .filter(|(_, rest)| rest.len() == pairs.len())
    else {
        return false;
    };
    let mut plain = true;
    let mut read = |slot: &mut Tile, [digit, gap]: [u8; 2]| {
        plain &=
            ((digit == b'0') | (digit == b'2') | (digit == b'3')) & ((gap == b' ') | (gap == b','));
        *slot = tile(char::from(b'0' + digit % 4)).unwrap_or(Tile::Empty);
    };
    tiles
        .iter_mut()
        .zip(pairs)
        .for_each(|(slot, &pair)| read(slot, pair));
    read(last_tile, [last, b' ']);
    plain
}

/// The first of a row's `cols` spreadsheet cells that holds nothing.
fn first_blank_cell(
    row: Span<'_>,
    cols: usize,
    is_delimiter: fn(char) -> bool,
) -> Option<Span<'_>> {
    let mut rest = row;
    for cell in row
        .text()
        .split_inclusive(is_delimiter)
        .chain([""])
        .take(cols)
    {
        let exists = !cell.is_empty() || row.text().ends_with(is_delimiter);
        if exists && cell.chars().all(is_filler) {
            return Some(rest);
        } else if cell.trim_matches(is_filler).len() > 1 {
            // Several cells with no delimiter between them: no spreadsheet wrote this row.
            return None;
        }
        rest = rest.skip(cell.len());
    }
    None
}

/// A delimiter other than the tab, which people also double to line cells up.
fn is_comma(symbol: char) -> bool {
    symbol != '\t' && is_delimiter(symbol)
}

/// How many blank spreadsheet columns come before the row's first cell.
pub(super) fn indent(row: Span<'_>) -> usize {
    row.take_while(is_filler).text().matches(is_comma).count()
}
