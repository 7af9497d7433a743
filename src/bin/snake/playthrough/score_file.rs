//! The file that keeps results: JSON Lines that are only ever appended to.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::catalog::rule_names::RuleNames;
use crate::catalog::summary::Summary;
use crate::os::files;

/// One line of the file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// Only for people who read the file.
    level: String,
    #[serde(flatten)]
    pub key: ScoreKey,
    #[serde(flatten)]
    pub achievement: Achievement,
    seed: u64,
}

impl Record {
    pub fn new(level: &Summary, achievement: Achievement, seed: u64) -> Self {
        let version = match achievement {
            Achievement::Own(_) => 1,
            Achievement::Helped { .. } => 2,
        };
        Self {
            version,
            level: level.name.clone(),
            key: ScoreKey::of(level),
            achievement,
            seed,
        }
    }
}

/// What results are compared within: a board and its rules, whatever the file is called.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScoreKey {
    board: String,
    rules: RuleNames,
}

impl ScoreKey {
    pub fn of(level: &Summary) -> Self {
        Self {
            board: format!("{:016x}", level.fingerprint),
            rules: level.rules.into(),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Achievement {
    Own(Best),
    /// A win with a hint. It has none of the fields of [`Best`], so that no reader of version 1
    /// takes it for one.
    Helped {
        helped_moves: u64,
    },
}

/// How well a game went.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Best {
    pub won: bool,
    pub score: u32,
    pub moves: u64,
    /// The moves of a win on a puzzle, as letters. Older lines have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

/// By default there is no file: it reads as empty, and cannot be written.
#[derive(Debug, Default)]
pub struct ScoreFile {
    path: Option<PathBuf>,
}

impl ScoreFile {
    pub fn in_data_folder() -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        Self {
            path: folders.map(|folders| folders.data_dir().join("snake").join("scores.jsonl")),
        }
    }

    /// The lines that can be read. A torn line is passed over, and the others still count.
    pub fn records(&self) -> Vec<Record> {
        // Opening a named pipe in the file's place would wait for ever.
        let regular_file = self.path.as_ref().filter(|path| path.is_file());
        let Some(Ok(file)) = regular_file.map(File::open) else {
            return Vec::new();
        };
        let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
        lines
            .filter_map(|line| serde_json::from_slice(&line).ok())
            .collect()
    }

    pub fn append(&self, record: &Record) -> io::Result<()> {
        match &self.path {
            Some(path) => files::append_line(path, &serde_json::to_string(record)?),
            None => Err(io::Error::other("there is no home folder")),
        }
    }
}
