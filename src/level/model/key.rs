//! The names of the options.

use crate::board::named_values;

/// An option of a level file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// Whether food respawns.
    Food,
    /// Whether the tail's cell kills.
    Tail,
    /// Whether the edges wrap.
    Edges,
    /// The score that wins.
    Goal,
    /// The starting length.
    Length,
    /// Where new food lands.
    Seed,
    /// The fewest moves known to win.
    Par,
    /// The level's title.
    Title,
    /// The level's author.
    Author,
    /// Moves already played.
    Moves,
    /// The mark and version of a saved game.
    Saved,
    /// What the player is told before the first move.
    Note,
    /// The author's nudge, for a player who asks for a hint.
    Hint,
    /// The name of the chapter that this level opens in its pack.
    Chapter,
}

named_values!(Key {
    Food => "food",
    Tail => "tail",
    Edges => "edges",
    Goal => "goal",
    Length => "length",
    Seed => "seed",
    Par => "par",
    Title => "title",
    Author => "author",
    Moves => "moves",
    Saved => "saved",
    Note => "note",
    Hint => "hint",
    Chapter => "chapter",
});

impl Key {
    /// Whether its value is free text, in which `#` starts no comment.
    pub(in crate::level) fn holds_text(self) -> bool {
        matches!(self, Self::Title | Self::Author) || self.needs_colon()
    }

    /// Whether a line that starts with its name but has no colon is prose, as `Chapter 2` is.
    pub(in crate::level) fn needs_colon(self) -> bool {
        matches!(self, Self::Note | Self::Hint | Self::Chapter)
    }

    /// Whether it may be given many times, with values that add up.
    pub(in crate::level) fn adds_up(self) -> bool {
        matches!(self, Self::Moves | Self::Note | Self::Hint)
    }

    /// Whether it may be given many times. Of several chapters the last counts.
    pub(in crate::level) fn may_repeat(self) -> bool {
        self.adds_up() || self == Self::Chapter
    }

    /// What its value may be, in words that follow "expected".
    pub(in crate::level) fn expected(self) -> &'static str {
        match self {
            Self::Food => "`respawn` or `fixed`",
            Self::Tail => "`solid` or `vacates`",
            Self::Edges => "`solid` or `wrap`",
            Self::Goal => "a whole number from 1 to 4294967295, or `none`",
            Self::Length => "a whole number from 1 to the number of cells on the board",
            Self::Seed => "a whole number from 0 to 18446744073709551615",
            Self::Par => "a whole number, or `none`",
            Self::Title | Self::Author | Self::Note | Self::Hint | Self::Chapter => "text",
            Self::Moves => "the letters w, a, s and d",
            Self::Saved => "`1`; a higher version needs a newer snake",
        }
    }
}
