//! Saved games, written so that no slip of the name loses a file.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::Level;

use super::attempt::Attempt;
use crate::catalog::entry::{Aid, Entry};
use crate::os::files::{self, Destination};
use crate::text::counted;

#[derive(Debug, Default)]
pub struct Saver {
    /// The saved games that this run started from or wrote, which it may replace without a backup.
    own: HashMap<PathBuf, Level>,
}

/// What a save did.
#[derive(Debug)]
pub struct Saved {
    pub is_written: bool,
    /// What became of the game that was there before, if the player should know.
    pub remark: Option<String>,
}

impl Saver {
    pub fn note_start(&mut self, entry: &Entry) {
        let file = entry.file.as_ref().filter(|_| entry.level.is_saved());
        if let Some(Ok(path)) = file.map(fs::canonicalize) {
            self.own.insert(path, entry.level.clone());
        }
    }

    /// Saves the game, whole or not at all.
    pub fn save(&mut self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        self.try_save(attempt, path).with_context(|| failure(path))
    }

    fn try_save(&mut self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        let (destination, earlier) = place_for_saved_game(path)?;
        if earlier.is_some() && attempt.game.moves() == 0 {
            let remark = format!(
                "{} is kept: a game of no moves replaces no saved game",
                path.display()
            );
            return Ok(Saved {
                is_written: false,
                remark: Some(remark),
            });
        }
        let game = attempt.game.to_saved()?;
        let another = earlier.filter(|earlier| self.own.get(&destination.path) != Some(earlier));
        let remark = another.map(|another| back_up(path, &another));
        destination.write(format!("{game}{}", attempt.aid.comment()).as_bytes())?;
        self.own.insert(destination.path, game);
        Ok(Saved {
            is_written: true,
            remark,
        })
    }
}

/// Copies the saved `game` at `path` to `FILE.bak`, and says how that went.
fn back_up(path: &Path, game: &Level) -> String {
    let mut backup = path.as_os_str().to_owned();
    backup.push(".bak");
    let copy = || {
        let (destination, earlier) = place_for_saved_game(backup.as_ref())?;
        let is_longer = |earlier: Level| earlier.moves().len() > game.moves().len();
        ensure!(!earlier.is_some_and(is_longer), "it holds a longer game");
        Ok(destination.write(&fs::read(path)?)?)
    };
    let held = format!(
        "{} held another game, of {}",
        path.display(),
        counted(game.moves().len(), "move")
    );
    match copy() {
        Ok(()) => format!("{held}, which is kept as {}", backup.display()),
        Err(why) => format!(
            "{held}, which could not be kept as {}: {why}",
            backup.display()
        ),
    }
}

/// Saves a program's game in place of any earlier saved game, with no backup.
pub fn replace(game: &Level, path: &Path) -> Result<()> {
    save_bots_game(game, "", path)
}

pub fn save_bots_game(game: &Level, comment: &str, path: &Path) -> Result<()> {
    let text = format!("{game}{}{comment}", Aid::Program.comment());
    let written =
        place_for_saved_game(path).and_then(|(place, _)| Ok(place.write(text.as_bytes())?));
    written.with_context(|| failure(path))
}

/// Finds out whether a game could be saved to `path`, and changes nothing.
pub fn probe(path: &Path) -> Result<()> {
    let probed = place_for_saved_game(path).and_then(|(destination, _)| Ok(destination.probe()?));
    probed.with_context(|| failure(path))
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

/// The place, and the saved game that is there already. Any other file there is an error.
fn place_for_saved_game(path: &Path) -> Result<(Destination, Option<Level>)> {
    let destination = Destination::at(path)?;
    if !destination.exists() {
        return Ok((destination, None));
    }
    let earlier = files::read_level(&destination.path)?.parse().ok();
    let earlier = earlier
        .filter(Level::is_saved)
        .context("it exists and is not a saved game")?;
    Ok((destination, Some(earlier)))
}
