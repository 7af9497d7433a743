//! Which way the body runs between two of its cells, for the screens that draw it joined.

use snake::{Direction, Position};

/// The side of `cell` on which its neighbour lies, across a wrapping edge too.
pub fn side_towards(cell: Position, neighbour: Position) -> Direction {
    let is_after = |from: usize, to: usize| to == from + 1 || to + 1 < from;
    if cell.row == neighbour.row {
        if is_after(cell.col, neighbour.col) {
            Direction::Right
        } else {
            Direction::Left
        }
    } else if is_after(cell.row, neighbour.row) {
        Direction::Down
    } else {
        Direction::Up
    }
}
