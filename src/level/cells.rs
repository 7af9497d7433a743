//! Reads the matrix into a board, and checks its shape, its symbols and its one head.
//!
//! It notes each fault where it meets it, and reads on. `body.rs` goes on to check the arrows.

use std::collections::BTreeMap;

use super::layout::spreadsheet::{first_blank_cell, margin};
use super::model::fault::Fault;
use super::model::level::check_size;
use super::model::symbols::{basic_tile, is_cell, is_head, tile};
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use super::text::span::Span;
use crate::board::{Board, Position, Tile};

/// What a valid matrix holds.
pub(super) struct Cells<'a> {
    /// The head and each arrow of the body are a [`Tile::Snake`].
    pub board: Board,
    pub head: Position,
    pub arrows: usize,
    pub first_pieces: FirstPieces<'a>,
}

/// Where the first piece of each kind stands.
#[derive(Default)]
pub(super) struct FirstPieces<'a> {
    pub exit: Option<Span<'a>>,
    pub plate: Option<Span<'a>>,
    pub gate: Option<Span<'a>>,
}

/// The board, or every fault of the matrix.
pub(super) fn read_cells<'a>(
    matrix: &Matrix<'a>,
    text_between_rows: &Findings<Fault>,
) -> Result<Cells<'a>, Findings<Fault>> {
    let refusal = |fault| Err(Findings::single(matrix.top(), fault));
    if matrix.rows.max(matrix.cols) > Board::MAX_SIDE {
        return refusal(Fault::TooLarge);
    } else if matrix.rows.min(matrix.cols) == 0 {
        return refusal(Fault::ZeroSize);
    } else if matrix.lacks_header() {
        return refusal(Fault::NoHeader);
    }

    let mut reader = Reader::new(matrix);
    reader.faults.append(text_between_rows.clone());
    reader.check_shape();
    if check_size(matrix.rows, reader.cols).is_err() {
        return refusal(Fault::TooLarge);
    }
    let mut board = Board::empty(matrix.rows, reader.cols);
    for (row, &line) in matrix.lines.iter().enumerate() {
        let tiles = if row < board.rows() {
            board.row_mut(row)
        } else {
            // A row too many has no place on the board, but it may have faults of its own.
            &mut []
        };
        if !read_plain_row(line.text(), tiles) {
            reader.read_row(row, line, tiles);
        }
    }
    reader.finish(board)
}

struct Reader<'a, 'm> {
    matrix: &'m Matrix<'a>,
    /// The length that each row must have.
    cols: usize,
    /// How many blank columns of a spreadsheet every row starts with.
    margin: usize,
    faults: Findings<Fault>,
    /// Each symbol that is no cell, with its first place and its count.
    unknown: BTreeMap<char, (Span<'a>, usize)>,
    heads: usize,
    first_head: Option<(Span<'a>, Position)>,
    second_head: Option<(Span<'a>, char)>,
    arrows: usize,
    first_pieces: FirstPieces<'a>,
}

impl<'a, 'm> Reader<'a, 'm> {
    fn new(matrix: &'m Matrix<'a>) -> Self {
        Self {
            matrix,
            cols: matrix.cols,
            margin: margin(&matrix.lines),
            faults: Findings::new(),
            unknown: BTreeMap::new(),
            heads: 0,
            first_head: None,
            second_head: None,
            arrows: 0,
            first_pieces: FirstPieces::default(),
        }
    }

    /// Checks the count of rows, and settles the length that each row must have.
    fn check_shape(&mut self) {
        let matrix = self.matrix;
        let Some(header) = matrix.header else {
            self.cols = median_width(&matrix.lines);
            return;
        };
        let found = matrix.rows_found;
        let expected = matrix.rows;
        let wrong_count = || Fault::RowCount { found, expected };
        if let Some((cols, fault)) = self.header_fault() {
            self.faults.add(header, || fault);
            self.cols = cols;
        } else if let Some(first_extra) = matrix.lines.get(expected) {
            self.faults.add(first_extra.content(), wrong_count);
        } else if found < expected {
            let last = matrix.lines.last().copied().unwrap_or(header);
            self.faults.add(last.content().end(), wrong_count);
        }
    }

    /// Where all the rows agree on a length that the header does not give, the header is at
    /// fault and not each row. This gives that length and the fault.
    fn header_fault(&self) -> Option<(usize, Fault)> {
        let matrix = self.matrix;
        let &first = matrix.lines.first()?;
        let rows = matrix.rows_found;
        let cols = first.width();
        if cols == matrix.cols || matrix.lines.iter().any(|row| row.width() != cols) {
            return None;
        }
        if rows == matrix.cols && cols == matrix.rows {
            return Some((cols, Fault::Swapped { rows, cols }));
        }
        let is_sound = |&row: &Span<'_>| {
            row.is_all(is_cell) && first_blank_cell(row, self.margin, cols, false).is_none()
        };
        let could_be_board = check_size(rows, cols).is_ok() && matrix.lines.iter().all(is_sound);
        (rows > 1 && could_be_board).then_some((cols, Fault::WrongHeader { rows, cols }))
    }

    fn read_row(&mut self, row: usize, line: Span<'a>, tiles: &mut [Tile]) {
        let mut width = 0;
        let mut has_unknown = false;
        for (at, symbol) in self.matrix.symbols_of(line) {
            if let Some(tile) = tile(symbol) {
                self.count_cell(at, symbol, tile, Position::new(row, width));
                if let Some(slot) = tiles.get_mut(width) {
                    *slot = tile;
                }
            } else {
                let (_, count) = self.unknown.entry(symbol).or_insert((at, 0));
                *count += 1;
                has_unknown = true;
            }
            width += 1;
        }
        // With `-1` in the row, its length would be a second report of one mistake.
        if !has_unknown || self.matrix.header.is_none() {
            self.check_row_length(line, width);
        }
    }

    fn count_cell(&mut self, at: Span<'a>, symbol: char, tile: Tile, position: Position) {
        let first = &mut self.first_pieces;
        match tile {
            Tile::Snake if is_head(symbol) => {
                self.heads += 1;
                match self.heads {
                    1 => self.first_head = Some((at, position)),
                    2 => self.second_head = Some((at, symbol)),
                    _ => {}
                }
            }
            Tile::Snake => self.arrows += 1,
            Tile::Exit if first.exit.is_none() => first.exit = Some(at),
            Tile::Plate if first.plate.is_none() => first.plate = Some(at),
            Tile::Gate if first.gate.is_none() => first.gate = Some(at),
            _ => {}
        }
    }

    fn check_row_length(&mut self, row: Span<'_>, found: usize) {
        let expected = self.cols;
        let has_header = self.matrix.header.is_some();
        let wrong_length = || Fault::RowLength { found, expected };
        if has_header && found > expected {
            let first_extra = row.symbols().nth(expected).map_or(row, |(at, _)| at);
            self.faults.add(first_extra, wrong_length);
        } else if let Some(blank) = first_blank_cell(row, self.margin, expected, found < expected) {
            // Even in a row of the right length a blank is a fault: it shifts the cells after it.
            self.faults.add(blank, || Fault::BlankCell);
        } else if has_header && found < expected {
            self.faults.add(row.content().end(), wrong_length);
        } else if found != expected {
            self.faults
                .add(row.content(), || Fault::UnevenRow { found, expected });
        }
    }

    fn finish(self, board: Board) -> Result<Cells<'a>, Findings<Fault>> {
        let mut faults = Findings::new();
        let is_drawing = || {
            self.matrix
                .lines
                .iter()
                .any(|row| row.text().contains(['@', '$']))
        };
        for (&symbol, &(at, count)) in &self.unknown {
            faults.add(at, || match count {
                1 if !is_drawing() => Fault::UnknownCell(symbol),
                _ => Fault::UnknownSymbol { symbol, count },
            });
        }
        self.check_heads(&mut faults);
        faults.append(self.faults);
        match self.first_head {
            Some((_, head)) if faults.is_empty() => Ok(Cells {
                board,
                head,
                arrows: self.arrows,
                first_pieces: self.first_pieces,
            }),
            _ => Err(faults),
        }
    }

    fn check_heads(&self, faults: &mut Findings<Fault>) {
        let count = self.heads;
        match (self.first_head, self.second_head) {
            (Some(_), None) => {}
            (Some((first, _)), Some((at, _))) if count == 2 => {
                faults.add(at, || Fault::SecondHead(first.place()));
            }
            (_, Some((at, symbol))) => faults.add(at, || Fault::ManyHeads { symbol, count }),
            (None, None) => {
                // A matrix with no rows at all has been reported as too short.
                if let Some(first_row) = self.matrix.lines.first() {
                    faults.add(first_row.content(), || Fault::NoHead);
                }
            }
        }
    }
}

/// Without a header, the rows are held to the median length.
fn median_width(rows: &[Span<'_>]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Reads a row of digits with no head and one space or comma between cells, and says whether the
/// row had that form. Nearly all of a large level does, and this loop compiles to vector code.
fn read_plain_row(row: &str, tiles: &mut [Tile]) -> bool {
    let (pairs, &[last]) = row.trim_ascii_end().as_bytes().as_chunks::<2>() else {
        return false;
    };
    let Some((last_tile, tiles)) = tiles.split_last_mut() else {
        return false;
    };
    let mut plain = tiles.len() == pairs.len();
    let mut read = |slot: &mut Tile, [digit, gap]: [u8; 2]| {
        plain &=
            ((digit == b'0') | (digit == b'2') | (digit == b'3')) & ((gap == b' ') | (gap == b','));
        *slot = basic_tile(char::from(b'0' + digit % 4)).unwrap_or(Tile::Empty);
    };
    for (slot, &pair) in tiles.iter_mut().zip(pairs) {
        read(slot, pair);
    }
    read(last_tile, [last, b' ']);
    plain
}
