//! How a refereed game ended, and the comment that keeps this in its saved game.

use crate::text::clipped;
use snake::playthrough::RESULT_LABEL;

/// A comment that was edited by hand is cut to this many columns.
const WIDEST: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Won,
    Dead,
    MaxMoves,
    Hunger,
    Timeout,
    Exit,
    Illegal,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Dead => "dead",
            Self::MaxMoves => "max-moves",
            Self::Hunger => "hunger",
            Self::Timeout => "timeout",
            Self::Exit => "exit",
            Self::Illegal => "illegal",
        }
    }

    /// Whether the bot broke down, and did not merely play badly.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Timeout | Self::Exit | Self::Illegal)
    }
}

#[derive(Debug, Clone)]
pub struct Verdict {
    pub end: End,
    /// Why the referee ended the game, on one printable line. A win or a death needs no reason.
    pub reason: Option<String>,
}

impl Verdict {
    pub fn sentence(&self) -> String {
        let end = self.end.name();
        match &self.reason {
            Some(reason) => format!("{RESULT_LABEL}{end}; {reason}."),
            None => format!("{RESULT_LABEL}{end}."),
        }
    }

    /// The last line of the saved game. It is empty where the moves alone show the end.
    pub(super) fn comment(&self) -> String {
        match self.reason {
            Some(_) => format!("# {}\n", self.sentence()),
            None => String::new(),
        }
    }
}

/// The sentence on why the referee ended the game that is saved as `text`, if it did.
pub fn in_saved_game(text: &str) -> Option<String> {
    let comment = text.trim_end().lines().next_back()?.strip_prefix("# ")?;
    comment
        .starts_with(RESULT_LABEL)
        .then(|| clipped(comment, WIDEST))
}
