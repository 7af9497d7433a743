//! The symbols that stand for cells in a level file.

use crate::board::{Cell, Direction, Tile};

/// The tile that a symbol stands for. The head and the body's arrows are all [`Tile::Snake`].
pub(in crate::level) fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        'E' | 'e' => Some(Tile::Exit),
        'P' | 'p' => Some(Tile::Plate),
        'G' | 'g' => Some(Tile::Gate),
        _ if arrow_direction(symbol).is_some() => Some(Tile::Snake),
        _ => basic_tile(symbol),
    }
}

/// [`tile`] for the four basic cells, which have a digit and a drawn symbol each.
///
/// Only these are taken as a sign that a line is a row, because the letters of the pieces are
/// common in prose.
pub(in crate::level) fn basic_tile(symbol: char) -> Option<Tile> {
    match symbol {
        '0' | '_' | '.' => Some(Tile::Empty),
        '1' | '@' => Some(Tile::Snake),
        '2' | '$' => Some(Tile::Food),
        '3' | 'X' | 'x' => Some(Tile::Wall),
        _ => None,
    }
}

pub(in crate::level) fn is_cell(symbol: char) -> bool {
    tile(symbol).is_some()
}

pub(in crate::level) fn is_head(symbol: char) -> bool {
    basic_tile(symbol) == Some(Tile::Snake)
}

/// Whether `symbol` is a basic cell as the game prints it, rather than a digit.
pub(in crate::level) fn is_drawn(symbol: char) -> bool {
    basic_tile(symbol).is_some() && !symbol.is_ascii_digit()
}

/// The symbol that is written for a cell: its digit, or a piece's letter.
pub(in crate::level) fn written(cell: Cell) -> char {
    match cell {
        Cell::Empty => '0',
        Cell::Snake => '1',
        Cell::Food => '2',
        Cell::Wall => '3',
        Cell::Exit | Cell::Plate | Cell::Gate => cell.symbol(),
    }
}

/// The arrow that points in `direction`.
pub(in crate::level) fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Down => 'v',
        Direction::Right => '>',
    }
}

/// Where `symbol` points, if it is an arrow.
pub(in crate::level) fn arrow_direction(symbol: char) -> Option<Direction> {
    match symbol {
        '^' => Some(Direction::Up),
        '<' => Some(Direction::Left),
        'v' | 'V' => Some(Direction::Down),
        '>' => Some(Direction::Right),
        _ => None,
    }
}
