//! Best results: one line of the scores file, and the best of many.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use snake::{Cell, Game, Level, Position, Rules, Status};

use crate::os::printable::counted;

/// The rules as the JSON output and the scores file spell them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleNames {
    food: String,
    tail: String,
    edges: String,
    goal: Option<u32>,
    length: u32,
}

impl From<Rules> for RuleNames {
    fn from(rules: Rules) -> Self {
        Self {
            food: rules.food.name().to_owned(),
            tail: rules.tail.name().to_owned(),
            edges: rules.edges.name().to_owned(),
            goal: rules.goal,
            length: rules.length,
        }
    }
}

/// What results are compared within: a board and its rules, whatever the file is called.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct ScoreKey {
    board: String,
    rules: RuleNames,
}

impl ScoreKey {
    fn of(level: &Level) -> Self {
        Self {
            board: format!("{:016x}", fingerprint(level)),
            rules: level.rules().into(),
        }
    }
}

/// FNV-1a over the columns' count and each cell's symbol. Stored scores depend on it.
fn fingerprint(level: &Level) -> u64 {
    let board = level.board();
    let positions =
        (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Position::new(row, col)));
    let symbols = positions
        .filter_map(|position| board.get(position))
        .map(Cell::symbol);
    let bytes = (board.cols() as u16)
        .to_le_bytes()
        .into_iter()
        .chain(symbols.map(|symbol| symbol as u8));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// How well a game went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    won: bool,
    score: u32,
    moves: u64,
}

impl Best {
    /// A win beats all else, a shorter win a longer one, and otherwise a higher score a lower.
    fn rank(self) -> (Option<Reverse<u64>>, u32) {
        (self.won.then_some(Reverse(self.moves)), self.score)
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.won {
            f.write_str(&counted(self.moves, "move"))
        } else {
            write!(f, "score {}", self.score)
        }
    }
}

/// One line of the scores file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// Only for people who read the file.
    level: String,
    #[serde(flatten)]
    contest: ScoreKey,
    #[serde(flatten)]
    result: Best,
    seed: u64,
}

impl Record {
    pub(super) fn of(name: &str, game: &Game) -> Self {
        Self {
            version: 1,
            level: name.to_owned(),
            contest: ScoreKey::of(game.level()),
            result: Best {
                won: game.status() == Status::Won,
                score: game.score(),
                moves: game.moves(),
            },
            seed: game.seed(),
        }
    }
}

/// The best result on each board under each set of rules.
#[derive(Debug, Default)]
pub struct Scores {
    best: HashMap<ScoreKey, Best>,
}

impl Scores {
    pub fn best(&self, level: &Level) -> Option<Best> {
        // Spares a new player the fingerprint of a large board.
        if self.best.is_empty() {
            None
        } else {
            self.best.get(&ScoreKey::of(level)).copied()
        }
    }

    /// Keeps `record` if it beats the best so far, and says whether it did.
    pub fn offer(&mut self, record: &Record) -> bool {
        let beats = self
            .best
            .get(&record.contest)
            .is_none_or(|best| record.result.rank() > best.rank());
        if beats {
            self.best.insert(record.contest.clone(), record.result);
        }
        beats
    }
}
