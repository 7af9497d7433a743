//! The lines that hold a level's cells.

use super::span::Span;
use crate::board::{Board, Direction, Position};
use crate::level::model::symbols::arrow;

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
    /// The whole code, if the header and the rows are those of one.
    pub(in crate::level) code: Option<Span<'a>>,
}

impl<'a> Matrix<'a> {
    pub(in crate::level) fn new(header: Option<Span<'a>>, rows: usize, cols: usize) -> Self {
        Self {
            header,
            rows,
            cols,
            lines: Vec::new(),
            rows_found: 0,
            code: None,
        }
    }

    pub(in crate::level) fn of_code(
        code: Span<'a>,
        header: Span<'a>,
        rows: usize,
        cols: usize,
    ) -> Self {
        Self {
            code: Some(code),
            ..Self::new(Some(header), rows, cols)
        }
    }

    /// The symbols of `row`, with a code's letters for the body turned into arrows.
    pub(in crate::level) fn symbols_of(
        &self,
        row: Span<'a>,
    ) -> impl Iterator<Item = (Span<'a>, char)> + use<'a> {
        let is_code = self.code.is_some();
        row.symbols()
            .map(move |(at, symbol)| match Direction::from_letter(symbol) {
                Some(direction) if is_code => (at, arrow(direction)),
                _ => (at, symbol),
            })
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

    /// Those of `lines` that are neither the header nor a row. Where there are more rows than any
    /// board has, it ends with the last that was kept.
    pub(in crate::level) fn lines_outside(
        &self,
        lines: impl Iterator<Item = Span<'a>>,
    ) -> impl Iterator<Item = Span<'a>> {
        let mut own = self.header.iter().chain(&self.lines).peekable();
        let end = match self.lines.last() {
            Some(last) if self.rows_found > self.lines.len() => last.offset(),
            _ => usize::MAX,
        };
        lines
            .take_while(move |line| line.offset() <= end)
            .filter(move |line| {
                let is_same_line = |own: &&Span<'_>| own.line().offset() == line.line().offset();
                own.next_if(is_same_line).is_none()
            })
    }

    /// Whether `span` lies between two rows of the board.
    pub(in crate::level) fn surrounds(&self, span: Span<'_>) -> bool {
        let rows = &self.lines[..self.lines.len().min(self.rows)];
        rows.first().is_some_and(|row| row.offset() < span.offset())
            && rows.last().is_some_and(|row| span.offset() < row.offset())
    }

    pub(in crate::level) fn push(&mut self, row: Span<'a>) {
        if self.lines.len() <= Board::MAX_SIDE {
            self.lines.push(row);
        }
        self.rows_found += 1;
        if self.header.is_none() {
            self.rows = self.rows_found;
        }
    }
}
