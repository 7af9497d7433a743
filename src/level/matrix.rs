//! The lines that hold a level's cells.

use super::span::Span;
use crate::board::Board;

/// The size that the header gives, and the rows below it. They are all gathered before any is
/// judged, because only the whole shape shows whether the rows or the header are wrong.
#[derive(Debug, Clone)]
pub(super) struct Matrix<'a> {
    pub(super) header: Span<'a>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Each row without its comment. Rows past the largest board are only counted.
    pub(super) lines: Vec<Span<'a>>,
    pub(super) rows_found: usize,
}

impl<'a> Matrix<'a> {
    pub(super) fn new(header: Span<'a>, rows: usize, cols: usize) -> Self {
        Self {
            header,
            rows,
            cols,
            lines: Vec::new(),
            rows_found: 0,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rows_found >= self.rows
    }

    pub(super) fn push(&mut self, line: Span<'a>) {
        if self.lines.len() <= Board::MAX_SIDE {
            self.lines.push(line.without_comment());
        }
        self.rows_found += 1;
    }
}
