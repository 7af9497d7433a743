//! Saved games, written so that no slip of the name loses a file.

use std::path::Path;

use anyhow::{Context, Result};
use snake::Level;

use super::attempt::Attempt;
use crate::os::files::{self, Destination};
use crate::os::printable::printable;

/// What a save did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    Written,
    /// The game has no moves, so the earlier saved game stays.
    KeptEarlier,
}

impl Saved {
    pub fn describe(self, path: &Path) -> String {
        let path = printable(&path.to_string_lossy());
        match self {
            Self::Written => format!("saved to {path}"),
            Self::KeptEarlier => {
                format!("{path} is kept: a game of no moves replaces no saved game")
            }
        }
    }
}

#[derive(Debug)]
pub struct Saver;

impl Saver {
    /// Saves the game, whole or not at all.
    pub fn save(&mut self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        self.try_save(attempt, path).with_context(|| failure(path))
    }

    fn try_save(&mut self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        let (destination, earlier) = place_for_saved_game(path)?;
        if earlier.is_some() && attempt.game.moves() == 0 {
            return Ok(Saved::KeptEarlier);
        }
        let game = attempt.game.to_saved()?;
        destination.write(format!("{game}{}", attempt.aid.comment()).as_bytes())?;
        Ok(Saved::Written)
    }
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
        .context("it exists and is not a saved game; choose another name")?;
    Ok((destination, Some(earlier)))
}
