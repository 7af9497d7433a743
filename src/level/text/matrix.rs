//! The lines that hold a level's cells.

use super::span::Span;
use crate::board::{Board, Position};

/// The size that the header gives, and the rows below it. They are all gathered before any is
/// judged, because only the whole shape shows whether the rows or the header are wrong.
#[derive(Debug, Clone)]
pub(in crate::level) struct Matrix<'a> {
    /// A drawn board may have none. Its rows then give its size.
    pub(in crate::level) header: Option<Span<'a>>,
    pub(in crate::level) rows: usize,
    pub(in crate::level) cols: usize,
    /// The cells of each row. Rows past the largest board are only counted.
    pub(in crate::level) lines: Vec<Span<'a>>,
    pub(in crate::level) rows_found: usize,
}

impl<'a> Matrix<'a> {
    pub(in crate::level) fn new(header: Option<Span<'a>>, rows: usize, cols: usize) -> Self {
        Self {
            header,
            rows,
            cols,
            lines: Vec::new(),
            rows_found: 0,
        }
    }

    /// The header, or else the first row.
    pub(in crate::level) fn top(&self) -> Span<'a> {
        let first_row = self.lines.first().map(|row| row.content());
        self.header.or(first_row).unwrap_or(Span::of(""))
    }

    /// Only a board that is all drawn may do without a header.
    pub(in crate::level) fn lacks_header(&self) -> bool {
        let has_digit = |row: &Span<'_>| row.text().bytes().any(|byte| byte.is_ascii_digit());
        self.header.is_none() && self.lines.iter().any(has_digit)
    }

    pub(in crate::level) fn is_complete(&self) -> bool {
        self.header.is_some() && self.rows_found >= self.rows
    }

    /// The text from the cell at `position` on, if there is such a cell.
    pub(in crate::level) fn cell(&self, position: Position) -> Option<Span<'a>> {
        let row = self.lines.get(position.row)?;
        let (cell, _) = row.symbols().nth(position.col)?;
        Some(cell)
    }

    pub(in crate::level) fn push(&mut self, line: Span<'a>) {
        if self.lines.len() <= Board::MAX_SIDE {
            let cells = match self.header {
                Some(_) => line.without_comment(),
                // With no header to check a row's length against, a comment could hide cells.
                None => line,
            };
            self.lines.push(cells);
        }
        self.rows_found += 1;
        if self.header.is_none() {
            self.rows = self.rows_found;
        }
    }
}
