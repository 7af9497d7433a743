//! The rows of cells below the header.

use super::fault::Fault;
use super::findings::Findings;
use super::header::Header;
use super::lines::{Span, is_delimiter, is_filler};
use crate::board::{Board, Position, Tile};

/// The lines that make the matrix, gathered before any is judged: only the whole shape shows
/// whether the rows or the header are wrong.
#[derive(Debug)]
pub(super) struct Matrix<'a> {
    pub(super) header: Header<'a>,
    /// Each row without its comment. Past any size that a header could mean, they only count.
    pub(super) rows: Vec<Span<'a>>,
    row_count: usize,
    first_width: usize,
    /// A line of delimiters alone, which is a row left blank if rows turn out to be missing.
    blank_row: Option<Span<'a>>,
}

impl<'a> Matrix<'a> {
    pub(super) fn below(header: Header<'a>) -> Self {
        Self {
            header,
            rows: Vec::new(),
            row_count: 0,
            first_width: 0,
            blank_row: None,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.row_count >= self.header.rows
    }

    /// Whether a line's content is meant as a row, even a faulty one, rather than as text.
    pub(super) fn claims(&self, content: Span<'_>) -> bool {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        if !self.is_complete() && content.text().starts_with(is_digit) {
            return true;
        }
        let width = content.symbols().count();
        let digits = content.text().matches(is_digit).count();
        if !self.is_complete() {
            return width == self.header.cols || 2 * digits >= width;
        }
        // Below a whole matrix, a date or a year is text.
        let spaced = width > 1 && content.text().split(is_filler).all(|word| word.len() <= 1);
        let only_cells = content.symbols().all(|(_, symbol)| tile(symbol).is_some());
        (spaced && digits == width) || (only_cells && width == self.first_width)
    }

    pub(super) fn add_row(&mut self, line: Span<'a>) {
        let row = line.without_comment();
        if self.rows.is_empty() {
            self.first_width = row.symbols().count();
        }
        if self.rows.len() <= Board::MAX_SIDE {
            self.rows.push(row);
        }
        self.row_count += 1;
    }

    pub(super) fn note_blank(&mut self, line: Span<'a>) {
        if self.blank_row.is_none() && line.without_comment().text().contains([',', ';']) {
            self.blank_row = Some(line);
        }
    }

    /// The board and the head's position. They mean something only if no fault is added.
    pub(super) fn read(&self, faults: &mut Findings<Fault>) -> (Board, Position) {
        let Header {
            rows,
            cols,
            span: header,
        } = self.header;
        let swapped = rows != cols
            && self.row_count == cols
            && self.rows.iter().all(|row| row.symbols().count() == rows);
        let (rows, cols) = if swapped { (cols, rows) } else { (rows, cols) };
        if swapped {
            faults.add(header, || Fault::Swapped { rows, cols });
        } else {
            self.check_row_count(faults);
        }

        let mut board = Board::empty(rows, cols);
        let mut reader = RowReader { faults, head: None };
        let mut spare = vec![Tile::Empty; cols];
        for (row, &span) in self.rows.iter().enumerate() {
            reader.read(
                row,
                span,
                if row < rows {
                    board.row_mut(row)
                } else {
                    &mut spare
                },
            );
        }
        let head = reader.head.map(|(position, _)| position);
        if let (None, Some(first_row)) = (head, self.rows.first()) {
            faults.add(first_row.content(), || Fault::NoHead);
        }
        (board, head.unwrap_or(Position::new(0, 0)))
    }

    fn check_row_count(&self, faults: &mut Findings<Fault>) {
        let (found, expected) = (self.row_count, self.header.rows);
        if let Some(first_extra) = self.rows.get(expected) {
            faults.add(first_extra.content(), || Fault::RowCount {
                found,
                expected,
            });
        } else if found < expected {
            let last = self.rows.last().unwrap_or(&self.header.span);
            faults.add(last.content().end(), || Fault::RowCount { found, expected });
            if let Some(blank_row) = self.blank_row {
                faults.add(blank_row, || Fault::BlankCell);
            }
        }
    }
}

struct RowReader<'a, 'f> {
    faults: &'f mut Findings<Fault>,
    head: Option<(Position, Span<'a>)>,
}

impl<'a> RowReader<'a, '_> {
    fn read(&mut self, row: usize, span: Span<'a>, tiles: &mut [Tile]) {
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
        if all_known && found != tiles.len() {
            self.report_length(span, found, tiles.len());
        }
    }

    fn report_length(&mut self, row: Span<'_>, found: usize, expected: usize) {
        let wrong_length = || Fault::RowLength { found, expected };
        if let Some((first_extra, _)) = row.symbols().nth(expected) {
            self.faults.add(first_extra, wrong_length);
        } else if let Some(blank) = first_blank_cell(row, expected) {
            self.faults.add(blank, || Fault::BlankCell);
        } else {
            self.faults.add(row.content().end(), wrong_length);
        }
    }
}

fn tile(symbol: char) -> Option<Tile> {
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
        plain &= matches!(digit, b'0' | b'2' | b'3') & matches!(gap, b' ' | b',');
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
fn first_blank_cell(row: Span<'_>, cols: usize) -> Option<Span<'_>> {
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
