//! The layout that level files and drawn boards share.

use std::fmt;

use super::{Board, Cell, Position};

impl Board {
    /// Writes a line for each row: an ASCII `symbol` for each cell, with one space between them,
    /// and `head_symbol` at `head`.
    pub(crate) fn write_matrix(
        &self,
        out: &mut impl fmt::Write,
        symbol: impl Fn(Cell) -> char,
        (head, head_symbol): (Position, char),
    ) -> fmt::Result {
        let mut line = vec![b' '; 2 * self.cols];
        line[2 * self.cols - 1] = b'\n';
        for row in 0..self.rows {
            for (pair, &tile) in line.chunks_exact_mut(2).zip(self.row(row)) {
                pair[0] = symbol(tile.into()) as u8;
            }
            if row == head.row {
                line[2 * head.col] = head_symbol as u8;
            }
            out.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
