//! Saving a game to a file, and keeping the saved game that was there before.
//!
//! A save replaces only an earlier saved game. If a person played that one, it gets a backup of
//! its own. A script's games share one backup, so that a loop does not fill the folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::Level;

use super::Player;
use super::attempt::Attempt;
use crate::catalog::entry::{Aid, Entry};
use crate::os::files::{self, Destination};
use crate::os::streams::tell;
use crate::text::{counted, printable};

/// Follows the comment of [`Aid::Program`] in a game that a person played with a program's help,
/// which would otherwise look like a script's.
const PLAYED_BY_PERSON: &str = "# A person played it too.";

/// Saves the games of one run.
#[derive(Debug)]
pub struct Saver {
    player: Player,
    /// The saved games that this run started from or wrote.
    own: Vec<Level>,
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
    game: Level,
    player: Player,
}

impl Saver {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            own: Vec::new(),
        }
    }

    /// Notes the level that play starts from, so that a resumed game can be saved over itself.
    pub fn note_start(&mut self, entry: &Entry) {
        if entry.level.is_saved() && !self.own.contains(&entry.level) {
            self.own.push(entry.level.clone());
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
        let remark = match &earlier {
            Some(earlier) if self.needs_backup(earlier, &game) => {
                Some(back_up(earlier, &destination, path)?)
            }
            _ => None,
        };
        let mut text = format!("{game}{}", attempt.aid.comment());
        if self.player == Player::Person && attempt.aid == Aid::Program {
            text += &format!("{PLAYED_BY_PERSON}\n");
        }
        destination.write(text.as_bytes())?;
        if let Some(earlier) = earlier {
            self.forget(&earlier.game);
        }
        self.own.push(game);
        Ok(Saved {
            is_written: true,
            remark,
        })
    }

    fn forget(&mut self, replaced: &Level) {
        if let Some(index) = self.own.iter().position(|own| own == replaced) {
            self.own.swap_remove(index);
        }
    }

    fn needs_backup(&self, earlier: &Earlier, game: &Level) -> bool {
        if !self.own.contains(&earlier.game) {
            return true;
        }
        earlier.player == Player::Person && !goes_on_from(game, &earlier.game)
    }
}

/// Whether `game` is `earlier` played on. Taking back a few moves does not make it another game,
/// so it need only begin with the first half of them.
fn goes_on_from(game: &Level, earlier: &Level) -> bool {
    let first_half = &earlier.moves()[..earlier.moves().len().div_ceil(2)];
    game.board() == earlier.board()
        && game.seed() == earlier.seed()
        && game.moves().starts_with(first_half)
}

/// Copies the `earlier` game at `original`, which the user knows as `path`, and says how that
/// went. It fails only if a person's game would be lost.
fn back_up(earlier: &Earlier, original: &Destination, path: &Path) -> Result<String> {
    let moves = counted(earlier.game.moves().len(), "move");
    let held = format!("{} held another game, of {moves}", path.display());
    let backup = match earlier.player {
        Player::Person => copy_to_free_name(original, path).with_context(|| {
            format!("it holds another game, of {moves}, which could not be backed up")
        })?,
        Player::Program => {
            let backup = backup_names(path).next().unwrap_or_default();
            if let Err(why) = copy_over_backup(&earlier.game, original, &backup) {
                let backup = backup.display();
                return Ok(format!(
                    "{held}, which could not be kept as {backup}: {why}"
                ));
            }
            backup
        }
    };
    Ok(format!("{held}, which is kept as {}", backup.display()))
}

fn backup_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    files::numbered_names(path, "bak")
}

/// Copies `original` to the first backup name that is free, unless a backup holds it already.
fn copy_to_free_name(original: &Destination, path: &Path) -> io::Result<PathBuf> {
    let contents = fs::read(&original.path)?;
    for name in backup_names(path) {
        match fs::symlink_metadata(&name) {
            Ok(file) if file.is_file() && file.len() == contents.len() as u64 => {
                if fs::read(&name).is_ok_and(|kept| kept == contents) {
                    return Ok(name);
                }
            }
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let backup = Destination::at(&name)?.with_access_of(original);
                backup.write(&contents)?;
                return Ok(name);
            }
            Err(error) => return Err(error),
        }
    }
    Err(io::Error::other("no name is free"))
}

/// Copies a script's `game` at `original` to `backup`, unless what is there is worth more.
fn copy_over_backup(game: &Level, original: &Destination, backup: &Path) -> Result<()> {
    let (destination, kept) = place_for_saved_game(backup)?;
    if let Some(kept) = kept {
        let is_longer = kept.game.moves().len() > game.moves().len();
        ensure!(!is_longer, "it holds a longer game");
        ensure!(kept.player == Player::Program, "it holds a person's game");
    }
    let contents = fs::read(&original.path)?;
    Ok(destination.with_access_of(original).write(&contents)?)
}

/// Saves a bot's game, with `comment` as its last lines. Only a person's game gets a backup.
pub fn save_bots_game(game: &Level, comment: &str, path: &Path) -> Result<()> {
    let text = format!("{game}{}{comment}", Aid::Program.comment());
    let save = || {
        let (destination, earlier) = place_for_saved_game(path)?;
        if let Some(earlier) = earlier.filter(|earlier| earlier.player == Player::Person) {
            let remark = back_up(&earlier, &destination, path)?;
            tell(format_args!("warning: {}", printable(&remark)));
        }
        anyhow::Ok(destination.write(text.as_bytes())?)
    };
    save().with_context(|| failure(path))
}

/// Finds out whether a game could be saved to `path`, and changes nothing.
pub fn probe(path: &Path) -> Result<()> {
    let (destination, _) = place_for_saved_game(path).with_context(|| failure(path))?;
    destination.probe().with_context(|| failure(path))
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

/// The place, and the saved game that is there already. Any other file there is an error.
fn place_for_saved_game(path: &Path) -> Result<(Destination, Option<Earlier>)> {
    let destination = Destination::at(path)?;
    if !destination.exists() {
        return Ok((destination, None));
    }
    let text = files::read_level(&destination.path)?;
    let game = text.parse().ok().filter(Level::is_saved);
    let game = game.context("it exists and is not a saved game")?;
    let player = player_of(&game, &text);
    Ok((destination, Some(Earlier { game, player })))
}

/// Who played the saved `game`, by the comments in its `text`. Nobody played a game of no moves,
/// and that counts as a program's.
fn player_of(game: &Level, text: &str) -> Player {
    let had_program = Aid::in_saved_game(game, text) == Aid::Program;
    if game.moves().is_empty() || (had_program && !text.contains(PLAYED_BY_PERSON)) {
        Player::Program
    } else {
        Player::Person
    }
}
