//! Saving a game to a file, and keeping the saved game that was there before.
//!
//! A save replaces only an earlier saved game, and backs that up unless the new one
//! [goes on from it](SavedGame::goes_on_from). A person's game gets a backup of its own. Scripts'
//! games share one, so that a loop does not fill the folder.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use snake::playthrough::{Action, Playthrough, SavedGame, View};

use crate::os::files::{self, Destination};
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::text::{counted, printable};

/// What a save did.
struct Saved {
    is_written: bool,
    /// What became of the game that was there before, if the player should know.
    remark: Option<String>,
}

/// The saved game that a file holds.
struct Earlier {
    saved: SavedGame,
    bytes: Vec<u8>,
    /// Whether its text has lost bytes that are in another encoding, which only a backup keeps.
    is_garbled: bool,
}

/// Saves the game as it stands, and says what came of that.
pub fn save_now(view: View<'_>, path: &Path) -> String {
    let game = view.saved_game(is_typed()).with_context(|| failure(path));
    let message = match game.and_then(|mut game| save(&mut game, path)) {
        Ok(saved) => {
            let written = saved
                .is_written
                .then(|| format!("saved to {}", path.display()));
            let parts: Vec<String> = written.into_iter().chain(saved.remark).collect();
            parts.join("; ")
        }
        Err(error) if path.starts_with("~") => format!("{error:#}; only a shell expands `~`"),
        Err(error) => format!("{error:#}"),
    };
    printable(&message)
}

/// Ends a playthrough: stores its result and its attempt and, if there is a `path`, saves its last game there.
pub fn finish(play: &mut Playthrough, path: Option<&Path>) -> Outcome {
    play.apply(Action::Leave);
    if let Some(news) = play.view().news() {
        tell(news);
    }
    match path.map(|path| save_last_game(play, path)) {
        Some(Err(error)) => Outcome::report(error),
        _ => Outcome::Done,
    }
}

/// If the save fails, a typed game is printed, because its moves are nowhere else.
fn save_last_game(play: &Playthrough, path: &Path) -> Result<()> {
    let mut game = play.last_game(is_typed()).with_context(|| failure(path))?;
    let saved = save(&mut game, path);
    if saved.is_err()
        && is_typed()
        && !game.game.moves().is_empty()
        && let Ok(text) = game.text()
    {
        tell("The save failed. To keep the game, copy these lines into a file:");
        text.lines().map(printable).for_each(tell);
    }
    if let Some(remark) = saved?.remark {
        tell(format_args!("warning: {}", printable(&remark)));
    }
    Ok(())
}

/// Whether the moves come from a keyboard. They may even where the output is a script's.
fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Saves the game, whole or not at all.
fn save(game: &mut SavedGame, path: &Path) -> Result<Saved> {
    try_save(game, path).with_context(|| failure(path))
}

fn try_save(game: &mut SavedGame, path: &Path) -> Result<Saved> {
    let (destination, earlier) = place_for_saved_game(path)?;
    if earlier.is_some() && game.game.moves().is_empty() {
        let remark = format!(
            "{} is kept: a game of no moves replaces no saved game",
            path.display()
        );
        return Ok(Saved {
            is_written: false,
            remark: Some(remark),
        });
    }
    let mut remark = None;
    if let Some(earlier) = earlier {
        if game.goes_on_from(&earlier.saved) && !earlier.is_garbled {
            game.inherit_from(earlier.saved);
        } else {
            remark = Some(back_up(&earlier, &destination, path)?);
        }
    }
    destination.write(game.text()?.as_bytes())?;
    Ok(Saved {
        is_written: true,
        remark,
    })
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
