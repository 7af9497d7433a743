//! Best results, and the file that keeps them: JSON Lines that are only ever appended to.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use crate::catalog::entry::{Aid, Entry};
use crate::catalog::rule_names::RuleNames;
use crate::os::files;
use crate::text::{clipped, counted};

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
    result: Achievement,
    seed: u64,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum Achievement {
    Own(Best),
    /// A win with a hint. It has none of the fields of [`Best`], so that no reader of version 1
    /// takes it for one.
    Helped {
        helped_moves: u64,
    },
}

/// How well a level has been solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unsolved,
    Helped,
    Solved,
    InPar,
}

impl Standing {
    pub fn mark(self) -> &'static str {
        match self {
            Self::Unsolved => "",
            Self::Helped => "~ solved with help",
            Self::Solved => "+ solved",
            Self::InPar => "* solved in par",
        }
    }
}

/// The best result on each board under each set of rules. Nothing that goes wrong with the file
/// stops a game.
#[derive(Debug, Default)]
pub struct Scores {
    path: Option<PathBuf>,
    best: HashMap<ScoreKey, Best>,
    /// The moves of the shortest win with a hint.
    helped: HashMap<ScoreKey, u64>,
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
        look_up(&self.best, entry)
    }

    /// The moves of the player's own shortest win, or else of their shortest with a hint.
    pub fn best_win(&self, entry: &Entry) -> Option<u64> {
        let own = self.best(entry).filter(|best| best.won);
        own.map(|best| best.moves)
            .or_else(|| look_up(&self.helped, entry))
    }

    pub fn standing(&self, entry: &Entry) -> Standing {
        match (self.best(entry).filter(|best| best.won), entry.level.par()) {
            (Some(best), Some(par)) if best.moves <= par => Standing::InPar,
            (Some(_), _) => Standing::Solved,
            (None, _) if self.best_win(entry).is_some() => Standing::Helped,
            (None, _) => Standing::Unsolved,
        }
    }

    /// Stores the result if it is the best of its kind, and then gives any news for the player.
    pub fn submit(&mut self, attempt: &Attempt) -> Option<String> {
        let (entry, game, won) = (&attempt.entry, &attempt.game, attempt.is_won());
        let (score, moves) = (game.score(), game.moves());
        let (version, result, news) = match attempt.aid {
            Aid::None if score > 0 => (
                1,
                Achievement::Own(Best { won, score, moves }),
                "A new best",
            ),
            Aid::Hint if won && !self.best(entry).is_some_and(|best| best.won) => (
                2,
                Achievement::Helped {
                    helped_moves: moves,
                },
                "Solved with help",
            ),
            _ => return None,
        };
        let record = Record {
            version,
            level: entry.name.clone(),
            key: ScoreKey::of(entry),
            result,
            seed: game.seed(),
        };
        let stored = self.offer(&record).then(|| self.store(&record))?;
        // On a puzzle only a win is worth praise.
        (won || !entry.is_puzzle()).then(|| match stored {
            Ok(()) => format!("{news}!"),
            Err(error) => format!("{news}, but it cannot be stored: {error}"),
        })
    }

    /// Keeps `record` if it beats the best so far, and says whether it did.
    fn offer(&mut self, Record { key, result, .. }: &Record) -> bool {
        match *result {
            Achievement::Own(new)
                if self.best.get(key).is_none_or(|old| new.rank() > old.rank()) =>
            {
                self.best.insert(key.clone(), new);
            }
            Achievement::Helped { helped_moves }
                if self.helped.get(key).is_none_or(|&old| helped_moves < old) =>
            {
                self.helped.insert(key.clone(), helped_moves);
            }
            _ => return false,
        }
        true
    }

    fn store(&self, record: &Record) -> io::Result<()> {
        let no_home = || io::Error::other("there is no home folder");
        let path = self.path.as_ref().ok_or_else(no_home)?;
        files::append_line(path, &serde_json::to_string(record)?)
    }

    /// A level's row in a list: name, size, kind, par, title, mark and best result.
    pub fn listing(&self, entry: &Entry) -> [String; 7] {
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
            self.standing(entry).mark().to_owned(),
            String::from_iter(self.best(entry).map(|best| format!("best: {best}"))),
        ]
    }
}

fn look_up<T: Copy>(results: &HashMap<ScoreKey, T>, entry: &Entry) -> Option<T> {
    // This spares a new player the fingerprint of a large board.
    let key = (!results.is_empty()).then(|| ScoreKey::of(entry))?;
    results.get(&key).copied()
}
