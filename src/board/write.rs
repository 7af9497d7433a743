//! Writes a board as rows of symbols, for level files and for the screen.

use std::fmt;

use super::geometry::Position;
use super::grid::Board;
use super::tile::{Cell, Tile};

impl Board {
    /// Writes a line for each row: an ASCII `symbol` for each cell, with one space between them.
    /// `marks` are cells that get an ASCII symbol of their own, in reading order.
    pub(crate) fn write_matrix(
        &self,
        out: &mut impl fmt::Write,
        symbol: impl Fn(Cell) -> char,
        marks: &[(Position, char)],
    ) -> fmt::Result {
        let pairs = Tile::ALL.map(|tile| [symbol(tile.into()) as u8, b' ']);
        let mut line = vec![[0; 2]; self.cols()];
        let mut marks = marks.iter().peekable();
        for row in 0..self.rows() {
            for (pair, &tile) in line.iter_mut().zip(self.row(row)) {
                *pair = pairs[tile as usize];
            }
            while let Some(&(position, mark)) = marks.next_if(|(position, _)| position.row == row) {
                line[position.col][0] = mark as u8;
            }
            line[self.cols() - 1][1] = b'\n';
            out.write_str(str::from_utf8(line.as_flattened()).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
