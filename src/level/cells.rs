//! The symbols for cells, and the fast way to read a row of them.

use crate::board::{Cell, Tile};

/// The tile that a digit, or a drawn symbol, stands for.
pub(super) fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        '0' | '_' | '.' => Some(Tile::Empty),
        '1' | '@' => Some(Tile::Snake),
        '2' | '$' => Some(Tile::Food),
        '3' | 'X' | 'x' => Some(Tile::Wall),
        _ => None,
    }
}

/// Whether `symbol` is a cell as the game prints it, rather than a digit.
pub(super) fn is_drawn(symbol: char) -> bool {
    tile(symbol).is_some() && !symbol.is_ascii_digit()
}

pub(super) fn digit(cell: Cell) -> char {
    match cell {
        Cell::Empty => '0',
        Cell::Snake => '1',
        Cell::Food => '2',
        Cell::Wall => '3',
    }
}

/// Reads a row of digits with no head and one space or comma between cells, and says whether the
/// row had that form. Nearly all of a large level does, and this loop compiles to vector code.
pub(super) fn read_plain_row(row: &str, tiles: &mut [Tile]) -> bool {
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
        *slot = tile(char::from(b'0' + digit % 4)).unwrap_or(Tile::Empty);
    };
    for (slot, &pair) in tiles.iter_mut().zip(pairs) {
        read(slot, pair);
    }
    read(last_tile, [last, b' ']);
    plain
}
