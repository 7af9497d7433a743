//! What is known of a level without keeping its board.

use crate::playthrough::series::Series;
use crate::playthrough::store::LevelKey;
use crate::text::shortened;
use crate::{Cell, Food, Level, Position};

/// More characters of a title than any screen shows.
const LONGEST_TITLE: usize = 400;

/// What a list shows of a level, and what its results are kept under.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Summary {
    /// What the level is called.
    pub name: String,
    /// Its title, or the start of a very long one.
    pub title: Option<String>,
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub cols: usize,
    /// The fewest moves known to win.
    pub par: Option<u64>,
    /// Whether it is a saved game.
    pub is_saved: bool,
    /// Its board and its rules.
    pub key: LevelKey,
    /// The food and the pieces that it starts with.
    pub census: Census,
    /// Whether the snake ever has a tail to move onto.
    pub has_tail: bool,
    /// The series that it is a puzzle of, if it is one.
    pub series: Option<Series>,
}

impl Summary {
    /// It takes a pass over the board.
    pub(super) fn of(name: &str, level: &Level, census: Census, series: Option<Series>) -> Self {
        Self {
            census,
            has_tail: has_tail(level, census),
            series,
            name: name.to_owned(),
            title: level.title().map(|title| shortened(title, LONGEST_TITLE)),
            rows: level.board().rows(),
            cols: level.board().cols(),
            par: level.par(),
            is_saved: level.is_saved(),
            key: LevelKey {
                board: fingerprint(level),
                rules: level.rules(),
            },
        }
    }

    /// Whether its food is fixed.
    pub fn is_puzzle(&self) -> bool {
        self.key.rules.food == Food::Fixed
    }
}

/// How much of each thing a level starts with.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Census {
    /// The cells with food.
    pub food: usize,
    /// The exits.
    pub exits: usize,
    /// The gates.
    pub gates: usize,
    /// The plates.
    pub plates: usize,
}

impl Census {
    /// It takes a few passes over the board.
    pub fn of(level: &Level) -> Self {
        let count = |cell| level.board().positions_of(cell).count();
        Self {
            food: count(Cell::Food),
            exits: count(Cell::Exit),
            gates: count(Cell::Gate),
            plates: count(Cell::Plate),
        }
    }

    /// Whether there is an exit, a plate or a gate.
    pub fn has_pieces(&self) -> bool {
        self.exits + self.plates + self.gates > 0
    }
}

/// Whether the snake can be longer than its head before the winning move.
fn has_tail(level: &Level, census: Census) -> bool {
    let rules = level.rules();
    let goal = rules.goal.map_or(usize::MAX, |goal| goal as usize);
    let meals_before_win = match rules.food {
        Food::Fixed if census.exits > 0 => census.food,
        Food::Fixed => census.food.min(goal).saturating_sub(1),
        Food::Respawn => goal - 1,
    };
    rules.length > 1 || !level.body().is_empty() || meals_before_win > 0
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
