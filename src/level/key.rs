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
    /// The level's idea, shown to the player.
    Note,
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
});

impl Key {
    /// Whether its value is free text, in which `#` starts no comment.
    pub(super) fn holds_text(self) -> bool {
        matches!(self, Self::Title | Self::Author | Self::Note)
    }

    /// Whether it may be given many times, with values that add up.
    pub(super) fn adds_up(self) -> bool {
        matches!(self, Self::Moves | Self::Note)
    }

    /// What its value may be, in words that follow "expected".
    pub fn expected(self) -> &'static str {
        match self {
            Self::Food => "`respawn` or `fixed`",
            Self::Tail => "`solid` or `vacates`",
            Self::Edges => "`solid` or `wrap`",
            Self::Goal => "a whole number from 1 to 4294967295, or `none`",
            Self::Length => "a whole number from 1 to the number of cells on the board",
            Self::Seed => "a whole number from 0 to 18446744073709551615",
            Self::Par => "a whole number, or `none`",
            Self::Title | Self::Author | Self::Note => "text",
            Self::Moves => "the letters w, a, s and d",
            Self::Saved => "`1`; a higher version needs a newer snake",
        }
    }
}
