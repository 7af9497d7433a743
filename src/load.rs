//! Loading a level: parse its text, then play the `moves` that it holds.
//!
//! The moves must not go past the game's end. Only the engine can tell, so this file stands above
//! both `level/parse.rs` and the engine.

use std::str::FromStr;

use crate::engine::Game;
use crate::level::{self, Level, LevelBuilder, LevelError, LoadError, Loaded, PackFile};

impl Level {
    /// Reads the text of a level file or a [code](Self::code), and keeps its warnings and the place of each part.
    ///
    /// # Errors
    ///
    /// All of the text's faults together, each with its line and column.
    pub fn load(text: &str) -> Result<Loaded<'_>, LoadError> {
        check_moves(level::parse(text)?)
    }
}

impl PackFile {
    /// [`Level::load`] for the level at `index`.
    ///
    /// # Errors
    ///
    /// All of that level's faults together, each with its line in the whole file.
    pub fn load(&self, index: usize) -> Result<Loaded<'_>, LoadError> {
        check_moves(self.parse(index)?)
    }
}

fn check_moves(loaded: Loaded<'_>) -> Result<Loaded<'_>, LoadError> {
    match early_end(&loaded.level) {
        Some(played) => Err(loaded.refuse_moves_after(played)),
        None => Ok(loaded),
    }
}

/// [`Level::load`] for callers that want the level alone.
impl FromStr for Level {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        Self::load(text).map(|loaded| loaded.level)
    }
}

impl LevelBuilder {
    /// Checks the level as the loader would. Its text then loads as the same level.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn build(&self) -> Result<Level, LevelError> {
        let level = self.build_without_playing()?;
        match early_end(&level) {
            Some(played) => Err(LevelError::MoveAfterEnd { played }),
            None => Ok(level),
        }
    }
}

/// How many of the level's moves are played, if the game ends before they do.
fn early_end(level: &Level) -> Option<usize> {
    if level.moves().is_empty() {
        return None;
    }
    let played = Game::new(level).moves() as usize;
    (played < level.moves().len()).then_some(played)
}
