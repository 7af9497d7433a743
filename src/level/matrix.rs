//! The rows of cells below the header.

use super::fault::Fault;
use super::findings::Findings;
use super::header::Header;
use super::lines::{Span, is_filler};
use super::row::{RowReader, indent, tile};
use crate::board::{Board, Position, Tile};

/// The lines that make the matrix, gathered before any is judged: only the whole shape shows
/// whether the rows or the header are wrong.
#[derive(Debug)]
pub(super) struct Matrix<'a> {
    pub(super) header: Header<'a>,
    /// Each row without its comment. Past any size that a header could mean, they only count.
    pub(super) rows: Vec<Span<'a>>,
    row_count: usize,
    /// Whether the first row has nothing between its cells.
    is_packed: bool,
    /// A line of delimiters alone, which is a row left blank if rows turn out to be missing.
    blank_row: Option<Span<'a>>,
}

impl<'a> Matrix<'a> {
    pub(super) fn below(header: Header<'a>) -> Self {
        Self {
            header,
            rows: Vec::new(),
            row_count: 0,
            is_packed: false,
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
        // Below a whole matrix only what is written like its rows is a row, so a year is text.
        let spaced = width > 1 && content.text().split(is_filler).all(|word| word.len() <= 1);
        let packed = content.text().chars().all(|symbol| tile(symbol).is_some());
        (spaced && 2 * digits > width) || (packed && self.is_packed)
    }

    pub(super) fn add_row(&mut self, line: Span<'a>) {
        let row = line.without_comment();
        if self.rows.is_empty() {
            self.is_packed = !row.content().text().contains(is_filler);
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
        let indent = self.rows.iter().copied().map(indent).min().unwrap_or(0);
        let mut reader = RowReader {
            faults,
            indent,
            head: None,
        };
        let mut spare = vec![Tile::Empty; cols];
        for (row, &span) in self.rows.iter().enumerate() {
            let tiles = if row < rows {
                board.row_mut(row)
            } else {
                &mut spare
            };
            reader.read(row, span, tiles);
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
