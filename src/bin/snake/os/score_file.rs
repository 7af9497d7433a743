//! The scores file: JSON Lines in the user's data folder, only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use snake::Level;

use crate::playthrough::{Best, Playthrough, Record, Scores};

/// The player's best results. Nothing that goes wrong with the file stops a game.
#[derive(Debug, Default)]
pub struct ScoreFile {
    path: Option<PathBuf>,
    scores: Scores,
}

impl ScoreFile {
    pub fn open() -> Self {
        let folder = etcetera::choose_base_strategy()
            .ok()
            .map(|folders| folders.data_dir());
        let path = folder.map(|folder| folder.join("snake").join("scores.jsonl"));
        let mut scores = Scores::default();
        if let Some(file) = path
            .as_ref()
            .filter(|path| path.is_file())
            .and_then(|path| File::open(path).ok())
        {
            let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
            // A torn line is passed over, and the others still count.
            for record in lines.filter_map(|line| serde_json::from_slice(&line).ok()) {
                scores.offer(&record);
            }
        }
        Self { path, scores }
    }

    pub fn best(&self, level: &Level) -> Option<Best> {
        self.scores.best(level)
    }

    /// Stores the game's result if it is a new best, and then gives the news for the player.
    pub fn submit(&mut self, play: &Playthrough) -> Option<String> {
        let record = play.record().filter(|record| self.scores.offer(record))?;
        let path = self
            .path
            .as_deref()
            .ok_or_else(|| io::Error::other("there is no home folder"));
        Some(match path.and_then(|path| append(path, &record)) {
            Ok(()) => "A new best!".to_owned(),
            Err(error) => format!("A new best, but it cannot be stored: {error}"),
        })
    }
}

fn append(path: &Path, record: &Record) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut last_byte = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
    }
    let end_of_torn_line = if last_byte == [b'\n'] { "" } else { "\n" };
    // One write, so that two games at once cannot interleave their lines.
    file.write_all(format!("{end_of_torn_line}{}\n", serde_json::to_string(record)?).as_bytes())
}
