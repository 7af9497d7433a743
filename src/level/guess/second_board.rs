//! Looks for another board in the text around a matrix that has a header.

use super::faulty_row::Handwriting;
use crate::level::layout::line::Line;
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::symbols::{is_cell, is_head};
use crate::level::text::matrix::Matrix;
use crate::level::text::span::Span;

/// Lines of cells that follow each other and have one width.
#[derive(Clone, Copy)]
pub(in crate::level) struct Block<'a> {
    pub first: Span<'a>,
    pub rows: usize,
    pub cols: usize,
    has_head: bool,
    has_digit: bool,
}

impl<'a> Block<'a> {
    fn starting_at(first: Span<'a>) -> Self {
        Self {
            first,
            rows: 0,
            cols: first.width(),
            has_head: false,
            has_digit: false,
        }
    }

    fn add(&mut self, row: Span<'_>) {
        self.rows += 1;
        self.has_head |= row.text().contains(is_head);
        self.has_digit |= row.text().contains(|symbol: char| symbol.is_ascii_digit());
    }

    /// One line of digits is more likely a number than a board.
    pub fn is_board(&self) -> bool {
        self.has_head && (self.rows > 1 || !self.has_digit)
    }

    /// Whether it is one or more drawings of this size, as a game prints them.
    pub fn is_picture_of(&self, rows: usize, cols: usize) -> bool {
        !self.has_digit && self.cols == cols && self.rows.is_multiple_of(rows)
    }
}

/// Where the later of two boards starts. A drawing of the same size beside a board of digits is
/// its picture, and no board.
pub(super) fn second_board<'a>(source: Unwrapped<'a>, matrix: &Matrix<'a>) -> Option<Span<'a>> {
    let outside = matrix.lines_outside(source.lines());
    let blocks = blocks(outside, matrix.top().offset());
    let mut boards = blocks.filter(Block::is_board).peekable();
    boards.peek()?;
    let may_have_picture = !Handwriting::of(matrix).is_drawn;
    let other = boards
        .find(|board| !(may_have_picture && board.is_picture_of(matrix.rows, matrix.cols)))?;
    if other.first.offset() < matrix.top().offset() {
        Some(matrix.top())
    } else {
        Some(other.first.content())
    }
}

/// The blocks of cells in `lines`, none of which reaches across the offset `top`. A printed board
/// has `#` for the body, so that counts as a cell here.
pub(in crate::level) fn blocks<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    top: usize,
) -> impl Iterator<Item = Block<'a>> {
    let is_cells = |line: &Span<'_>| line.is_all(|symbol| is_cell(symbol) || symbol == '#');
    let mut lines = lines
        .filter(|&line| !matches!(Line::sort(line), Line::Blank))
        .peekable();
    std::iter::from_fn(move || {
        let first = lines.find(is_cells)?;
        let mut block = Block::starting_at(first);
        block.add(first);
        let cols = block.cols;
        let is_on_same_side = |line: &Span<'_>| (line.offset() < top) == (first.offset() < top);
        let goes_on =
            |line: &Span<'_>| is_cells(line) && line.width() == cols && is_on_same_side(line);
        while let Some(row) = lines.next_if(goes_on) {
            block.add(row);
        }
        Some(block)
    })
}
