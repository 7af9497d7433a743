//! Loading a level: parsing its text, then holding its moves against the engine.

use std::str::FromStr;

use crate::engine::Game;
use crate::level::{self, Level, LoadError, Loaded};

impl Level {
    /// Reads the text of a level file, and keeps its warnings and the place of each part.
    ///
    /// # Errors
    ///
    /// All of the text's faults together, each with its line and column.
    pub fn load(text: &str) -> Result<Loaded<'_>, LoadError> {
        let loaded = level::parse(text)?;
        let moves = loaded.level.moves();
        if !moves.is_empty() {
            let played = Game::new(&loaded.level).moves() as usize;
            if played < moves.len() {
                return Err(loaded.refuse_moves_after(played));
            }
        }
        Ok(loaded)
    }
}

/// [`Level::load`] for callers that want the level alone.
impl FromStr for Level {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        Self::load(text).map(|loaded| loaded.level)
    }
}
