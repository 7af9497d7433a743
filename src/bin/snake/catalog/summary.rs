//! What is known of a level without keeping its board.

use snake::{Food, Level, Position, Rules};

use crate::text::clipped;

/// The widest title that is shown.
pub const WIDEST_TITLE: usize = 60;

/// What a list shows of a level, and what its results are kept under.
#[derive(Debug, Clone)]
pub struct Summary {
    /// Control characters are already escaped, here and in the title.
    pub name: String,
    pub title: Option<String>,
    pub rows: usize,
    pub cols: usize,
    pub rules: Rules,
    pub par: Option<u64>,
    pub is_saved: bool,
    pub fingerprint: u64,
}

impl Summary {
    /// It takes a pass over the board.
    pub fn of(name: &str, level: &Level) -> Self {
        Self {
            name: name.to_owned(),
            title: level.title().map(|title| clipped(title, WIDEST_TITLE)),
            rows: level.board().rows(),
            cols: level.board().cols(),
            rules: level.rules(),
            par: level.par(),
            is_saved: level.is_saved(),
            fingerprint: fingerprint(level),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.rules.food == Food::Fixed
    }
}

/// A hash of the count of columns, each cell's symbol and, where a body is drawn, the snake's
/// cells in order. Stored scores depend on it.
fn fingerprint(level: &Level) -> u64 {
    let board = level.board();
    let mut hash = Fnv1a::new();
    hash.add_number(board.cols());
    for row in 0..board.rows() {
        for cell in (0..board.cols()).filter_map(|col| board.get(Position::new(row, col))) {
            hash.add(cell.symbol() as u8);
        }
    }
    if !level.body().is_empty() {
        for position in [level.start()].iter().chain(level.body()) {
            hash.add_number(position.row);
            hash.add_number(position.col);
        }
    }
    hash.0
}

/// The 64-bit Fowler-Noll-Vo hash, which unlike the standard library's is the same in every release.
struct Fnv1a(u64);

impl Fnv1a {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, byte: u8) {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }

    /// Adds a side or a coordinate of a board, which fits two bytes, low byte first.
    fn add_number(&mut self, number: usize) {
        for byte in (number as u16).to_le_bytes() {
            self.add(byte);
        }
    }
}
