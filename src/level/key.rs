//! The names of the options.

use std::fmt;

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
}

const NAMES: [(Key, &str); 11] = [
    (Key::Food, "food"),
    (Key::Tail, "tail"),
    (Key::Edges, "edges"),
    (Key::Goal, "goal"),
    (Key::Length, "length"),
    (Key::Seed, "seed"),
    (Key::Par, "par"),
    (Key::Title, "title"),
    (Key::Author, "author"),
    (Key::Moves, "moves"),
    (Key::Saved, "saved"),
];

/// What authors may call an option from memory. These are suggested, never accepted.
const OTHER_WORDS: [(Key, &str); 7] = [
    (Key::Edges, "wrap"),
    (Key::Edges, "walls"),
    (Key::Edges, "border"),
    (Key::Goal, "target"),
    (Key::Goal, "score"),
    (Key::Title, "name"),
    (Key::Author, "by"),
];

impl Key {
    /// The key that `word` names, in any letter case.
    pub(super) fn named(word: &str) -> Option<Self> {
        NAMES
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(word))
            .map(|&(key, _)| key)
    }

    /// The key that `word` most likely stands for: by its meaning, else by the fewest slips.
    pub(super) fn nearest(word: &str) -> Self {
        Self::nearest_with_slips(word).0
    }

    /// [`Self::nearest`], if `word` is close enough to be a slip of the pen.
    pub(super) fn near(word: &str) -> Option<Self> {
        let (key, slips) = Self::nearest_with_slips(word);
        (3 * slips <= word.len()).then_some(key)
    }

    fn nearest_with_slips(word: &str) -> (Self, usize) {
        let word = word.to_lowercase();
        let known = NAMES.iter().chain(&OTHER_WORDS);
        let distances = known.map(|&(key, name)| (key, slips(name.as_bytes(), word.as_bytes())));
        distances
            .min_by_key(|&(_, slips)| slips)
            .unwrap_or((Self::Food, usize::MAX))
    }

    /// What its value may be, in words that follow "expected".
    pub(super) fn expected(self) -> &'static str {
        match self {
            Self::Food => "`respawn` or `fixed`",
            Self::Tail => "`solid` or `vacates`",
            Self::Edges => "`solid` or `wrap`",
            Self::Goal => "a whole number from 1 to 4294967295, or `none`",
            Self::Length => "a whole number from 1 to the number of cells on the board",
            Self::Seed => "a whole number from 0 to 18446744073709551615",
            Self::Par => "a whole number, or `none`",
            Self::Title | Self::Author => "text",
            Self::Moves => "the letters w, a, s and d",
            Self::Saved => "`1`; a higher version needs a newer snake",
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize].1)
    }
}

/// The edit distance, where swapping two neighbouring letters is one slip.
fn slips(meant: &[u8], typed: &[u8]) -> usize {
    let mut table = vec![vec![0; typed.len() + 1]; meant.len() + 1];
    for i in 0..=meant.len() {
        for j in 0..=typed.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let replace = table[i - 1][j - 1] + usize::from(meant[i - 1] != typed[j - 1]);
                replace.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
            };
            if i > 1 && j > 1 && meant[i - 1] == typed[j - 2] && meant[i - 2] == typed[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[meant.len()][typed.len()]
}
