//! Best results, and the file that keeps them: JSON Lines that are only ever appended to.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use snake::Rules;

use super::attempt::Attempt;
use crate::catalog::entry::{Aid, Entry};
use crate::os::files;
use crate::os::printable::{clipped, counted};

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
    fn of(entry: &Entry) -> Self {
        Self {
            board: format!("{:016x}", entry.fingerprint()),
            rules: entry.level.rules().into(),
        }
    }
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
#[derive(Debug, Serialize, Deserialize)]
struct Record {
    version: u32,
    /// Only for people who read the file.
    level: String,
    #[serde(flatten)]
    key: ScoreKey,
    #[serde(flatten)]
    result: Best,
    seed: u64,
}

/// The best result on each board under each set of rules. Nothing that goes wrong with the file
/// stops a game.
#[derive(Debug, Default)]
pub struct Scores {
    path: Option<PathBuf>,
    best: HashMap<ScoreKey, Best>,
}

impl Scores {
    pub fn open() -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        let path = folders.map(|folders| folders.data_dir().join("snake").join("scores.jsonl"));
        let file = path.as_ref().filter(|path| path.is_file()).map(File::open);
        let mut scores = Self {
            path,
            ..Self::default()
        };
        if let Some(Ok(file)) = file {
            let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
            // A torn line is passed over, and the others still count.
            for record in lines.filter_map(|line| serde_json::from_slice(&line).ok()) {
                scores.offer(&record);
            }
        }
        scores
    }

    pub fn best(&self, entry: &Entry) -> Option<Best> {
        // This spares a new player the fingerprint of a large board.
        let key = (!self.best.is_empty()).then(|| ScoreKey::of(entry))?;
        self.best.get(&key).copied()
    }

    /// Stores the result if it is the player's own and a new best, and then gives the news.
    pub fn submit(&mut self, Attempt { entry, game, aid }: &Attempt) -> Option<String> {
        if *aid != Aid::None || game.score() == 0 {
            return None;
        }
        let record = Record {
            version: 1,
            level: entry.name.clone(),
            key: ScoreKey::of(entry),
            result: Best {
                won: game.status() == snake::Status::Won,
                score: game.score(),
                moves: game.moves(),
            },
            seed: game.seed(),
        };
        self.offer(&record).then(|| match self.store(&record) {
            Ok(()) => "A new best!".to_owned(),
            Err(error) => format!("A new best, but it cannot be stored: {error}"),
        })
    }

    /// Keeps `record` if it beats the best so far, and says whether it did.
    fn offer(&mut self, record: &Record) -> bool {
        let best = self.best.get(&record.key);
        let beats = best.is_none_or(|best| record.result.rank() > best.rank());
        if beats {
            self.best.insert(record.key.clone(), record.result);
        }
        beats
    }

    fn store(&self, record: &Record) -> io::Result<()> {
        let no_home = || io::Error::other("there is no home folder");
        let path = self.path.as_ref().ok_or_else(no_home)?;
        files::append_line(path, &serde_json::to_string(record)?)
    }

    /// A level's row in a list: name, size, kind, par, title and best result.
    pub fn listing(&self, entry: &Entry) -> [String; 6] {
        let level = &entry.level;
        let kind = match level.rules().goal {
            _ if level.is_saved() => "saved".to_owned(),
            _ if entry.is_puzzle() => "puzzle".to_owned(),
            Some(goal) => format!("goal {goal}"),
            None => "arena".to_owned(),
        };
        [
            entry.name.clone(),
            format!("{}x{}", level.board().rows(), level.board().cols()),
            kind,
            String::from_iter(level.par().map(|par| format!("par {par}"))),
            clipped(level.title().unwrap_or_default(), 40),
            String::from_iter(self.best(entry).map(|best| format!("best: {best}"))),
        ]
    }
}
