//! Saving a game to a file, and keeping the saved game that was there before.
//!
//! A save replaces only an earlier saved game, and backs that up unless the new one
//! [goes on from it](SavedGame::goes_on_from). A person's game gets a backup of its own. Scripts'
//! games share one, so that a loop does not fill the folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::attempt::Attempt;
use super::saved_game::SavedGame;
use crate::os::files::{self, Destination};
use crate::os::streams::tell;
use crate::text::{counted, printable};

/// Saves the games of one run.
#[derive(Debug)]
pub struct Saver {
    /// Whether the moves come from a keyboard. They may even where the output is a script's.
    pub is_typed: bool,
}

/// What a save did.
#[derive(Debug)]
pub struct Saved {
    pub is_written: bool,
    /// What became of the game that was there before, if the player should know.
    pub remark: Option<String>,
}

/// The saved game that a file holds.
struct Earlier {
    saved: SavedGame,
    bytes: Vec<u8>,
    /// Whether its text has lost bytes that are in another encoding, which only a backup keeps.
    is_garbled: bool,
}

impl Saver {
    /// Saves the game, whole or not at all.
    pub fn save(&self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        self.try_save(attempt, path).with_context(|| failure(path))
    }

    /// Saves a game that is about to end. If that fails, a typed game is printed, because its
    /// moves are nowhere else.
    pub fn save_or_print(&self, attempt: &Attempt, path: &Path) -> Result<Saved> {
        let saved = self.save(attempt, path);
        if saved.is_err()
            && self.is_typed
            && attempt.game.moves() > 0
            && let Ok(game) = self.saved_game(attempt)
            && let Ok(text) = game.text(attempt.aid)
        {
            tell("The save failed. To keep the game, copy these lines into a file:");
            text.lines().map(printable).for_each(tell);
        }
        saved
    }

    fn try_save(&self, attempt: &Attempt, path: &Path) -> Result<Saved> {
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
        let mut game = self.saved_game(attempt)?;
        let mut remark = None;
        if let Some(earlier) = earlier {
            if game.goes_on_from(&earlier.saved) && !earlier.is_garbled {
                game.inherit_from(earlier.saved);
            } else {
                remark = Some(back_up(&earlier, &destination, path)?);
            }
        }
        destination.write(game.text(attempt.aid)?.as_bytes())?;
        Ok(Saved {
            is_written: true,
            remark,
        })
    }

    /// The game as it stands, with what it inherits from the saved game that was resumed.
    fn saved_game(&self, attempt: &Attempt) -> Result<SavedGame> {
        let mut game = SavedGame::new(attempt.game.to_saved()?, self.is_typed);
        let resumed_text = attempt.entry.saved_text.as_deref();
        if let Some(resumed) = resumed_text.and_then(SavedGame::parse) {
            game.inherit_from(resumed);
        }
        Ok(game)
    }
}

/// Copies the `earlier` game at `original`, which the user knows as `path`, and says where to.
fn back_up(earlier: &Earlier, original: &Destination, path: &Path) -> Result<String> {
    let moves = counted(earlier.saved.game.moves().len(), "move");
    let backup = write_backup(earlier, original, path).with_context(|| {
        format!("it holds another game, of {moves}, which could not be backed up")
    })?;
    Ok(format!(
        "{} held another game, of {moves}, which is kept as {}",
        path.display(),
        backup.display()
    ))
}

fn write_backup(earlier: &Earlier, original: &Destination, path: &Path) -> Result<PathBuf> {
    let names = || files::numbered_names(path, "bak");
    if !earlier.saved.is_persons
        && let Some(shared) = backup_of_scripts(names())
    {
        let shared = shared.with_access_of(original);
        shared.write(&earlier.bytes)?;
        return Ok(shared.path);
    }
    let backup = files::keep_under_free_name(names(), &earlier.bytes, Some(original))?;
    Ok(backup)
}

/// The first of the backups under `names` that holds a script's game, and so may be replaced.
fn backup_of_scripts(names: impl Iterator<Item = PathBuf>) -> Option<Destination> {
    let backups = names.take_while(|name| name.exists());
    for name in backups.filter(|name| files::is_unlinked_file(name)) {
        if let Ok((destination, Some(kept))) = place_for_saved_game(&name)
            && !kept.saved.is_persons
        {
            return Some(destination);
        }
    }
    None
}

/// Finds out whether a game could be saved to `path`, and changes nothing.
pub fn probe(path: &Path) -> Result<()> {
    let (destination, _) = place_for_saved_game(path).with_context(|| failure(path))?;
    destination.probe().with_context(|| failure(path))
}

/// What the error of a save to `path` begins with.
pub fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

/// The place, and the saved game that is there already. Any other file there is an error.
fn place_for_saved_game(path: &Path) -> Result<(Destination, Option<Earlier>)> {
    let destination = Destination::at(path)?;
    if !destination.exists() {
        return Ok((destination, None));
    }
    let text = files::read_level(&destination.path)?;
    let saved = SavedGame::parse(&text).context("it exists and is not a saved game")?;
    let bytes = fs::read(&destination.path)?;
    let is_garbled = text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(&bytes).is_err();
    let earlier = Earlier {
        saved,
        bytes,
        is_garbled,
    };
    Ok((destination, Some(earlier)))
}
