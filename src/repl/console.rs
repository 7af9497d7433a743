//! The two things that differ between the typed and the piped game: where words come from, and
//! how a result is shown.

use super::command::Command;
use crate::playthrough::{Reply, View};

/// The input and the output of [`run`](super::run).
pub trait Console {
    /// What ends the loop early.
    type Error;

    /// Appends the next piece of input to `text`, or returns `false` at the end of the input.
    /// A piece may end anywhere, even inside a word.
    ///
    /// Every whole word so far has been answered, so this is the place to prompt or to flush.
    fn read(&mut self, view: View<'_>, text: &mut String) -> Result<bool, Self::Error>;

    /// Shows what came of a word.
    fn show(&mut self, answer: Answer<'_>, view: View<'_>) -> Result<(), Self::Error>;
}

/// What came of a word.
#[derive(Debug)]
pub enum Answer<'a> {
    /// A move was made or, in a [quiet](super::Mode::is_quiet) game, several.
    Moved,
    /// A move was not made, because the game has ended.
    MoveRefused,
    /// The word was an action, which had this reply.
    Applied(&'a Command, Reply),
    /// Something to tell the player beside the reply to their word.
    Remark(&'static str),
    /// The player asks for the list of words.
    Help(&'a Command),
    /// The player asks for the list of the pack's levels.
    Levels,
    /// The player asks to see the game again.
    Replay,
    /// The player asks for the line that shares their result.
    Share,
    /// The player asks to save the game to this file.
    Save(&'a str),
    /// The word's argument is missing or wrong, as the text says.
    Misused(&'a Command, &'static str),
    /// The word means nothing in this [`Mode`](super::Mode).
    Skipped(&'a Command),
    /// This line has both moves and words that mean nothing, so it may be a remark.
    MixedLine(u64),
    /// The word came after a script's game had ended, and is the last that is read.
    Unplayed(&'a Command),
}
