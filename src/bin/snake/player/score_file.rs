//! The file that keeps results: JSON Lines that are only ever appended to.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use snake::playthrough::{Achievement, Best, LevelKey, Record, Store};

use crate::catalog::rule_names::RuleNames;
use crate::os::files;

#[derive(Debug)]
pub struct ScoreFile {
    /// `None` where the user has no home folder.
    path: Option<PathBuf>,
}

impl ScoreFile {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self {
            path: folder.map(|folder| folder.join("scores.jsonl")),
        }
    }
}

impl Store for ScoreFile {
    /// A torn line is passed over, and the others still count.
    fn records(&self) -> Vec<Record> {
        // Opening a named pipe in the file's place would wait for ever.
        let regular_file = self.path.as_ref().filter(|path| path.is_file());
        let Some(Ok(file)) = regular_file.map(File::open) else {
            return Vec::new();
        };
        let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
        lines
            .filter_map(|line| serde_json::from_slice(&line).ok())
            .filter_map(Line::into_record)
            .collect()
    }

    fn append(&mut self, record: &Record) -> io::Result<()> {
        match &self.path {
            Some(path) => files::append_line(path, &serde_json::to_string(&Line::of(record))?),
            None => Err(io::Error::other("there is no home folder")),
        }
    }
}

/// One line of the file.
#[derive(Debug, Serialize, Deserialize)]
struct Line {
    version: u32,
    level: String,
    board: String,
    rules: RuleNames,
    #[serde(flatten)]
    result: LineResult,
    seed: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum LineResult {
    Own {
        won: bool,
        score: u32,
        moves: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    },
    /// It has none of the fields above, so that no reader of version 1 takes it for a best result.
    Helped { helped_moves: u64 },
}

impl Line {
    fn of(record: &Record) -> Self {
        let (version, result) = match record.achievement.clone() {
            Achievement::Own(Best {
                won,
                score,
                moves,
                path,
            }) => (
                1,
                LineResult::Own {
                    won,
                    score,
                    moves,
                    path,
                },
            ),
            Achievement::Helped(helped_moves) => (2, LineResult::Helped { helped_moves }),
        };
        Self {
            version,
            level: record.name.clone(),
            board: format!("{:016x}", record.key.board),
            rules: record.key.rules.into(),
            result,
            seed: record.seed,
        }
    }

    fn into_record(self) -> Option<Record> {
        let achievement = match self.result {
            LineResult::Own {
                won,
                score,
                moves,
                path,
            } => Achievement::Own(Best {
                won,
                score,
                moves,
                path,
            }),
            LineResult::Helped { helped_moves } => Achievement::Helped(helped_moves),
        };
        Some(Record {
            name: self.level,
            key: LevelKey {
                board: u64::from_str_radix(&self.board, 16).ok()?,
                rules: self.rules.to_rules()?,
            },
            achievement,
            seed: self.seed,
        })
    }
}
