//! Other ways to write moves, which a script is warned about and never read in.
//!
//! The commonest cannot be read, because they share letters with `wasd`: `D` is down in one of
//! them and right here.

use snake::Direction;
use snake::repl::Keyword;

const COMPASS_POINTS: [&str; 4] = ["north", "west", "south", "east"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `U D L R`
    Initials,
    /// `N S W E`
    CompassLetters,
    /// `north south west east`
    CompassWords,
    /// `^ v < >`
    Carets,
    /// `3d2s`, or `right 3`
    Counts,
}

impl Notation {
    /// The notation that `word`, which is not a move, seems to be written in.
    pub fn of(word: &str) -> Option<Self> {
        let word = word.trim_matches(|symbol| "[]()\"'".contains(symbol));
        let word = word.to_ascii_lowercase();
        // `new` is spelled with the letters of the compass.
        if word.is_empty() || Keyword::of(&word) == Some(Keyword::New) {
            return None;
        }
        if word.contains(|symbol: char| symbol.is_ascii_digit()) {
            let is_in_count = |symbol: char| symbol.is_ascii_digit() || "x×*:".contains(symbol);
            return word
                .split(is_in_count)
                .all(could_be_moves)
                .then_some(Self::Counts);
        }
        Self::without_counts(&word)
    }

    fn without_counts(word: &str) -> Option<Self> {
        if is_spelled_with("wasd", word) {
            None
        } else if is_spelled_with("udlr", word) {
            Some(Self::Initials)
        } else if is_spelled_with("nswe", word) {
            Some(Self::CompassLetters)
        } else if is_spelled_with("^v<>", word) {
            Some(Self::Carets)
        } else if COMPASS_POINTS.contains(&word) {
            Some(Self::CompassWords)
        } else {
            None
        }
    }

    /// Whether one of its letters is played here as another move.
    pub fn is_misread(self) -> bool {
        matches!(self, Self::Initials | Self::CompassLetters)
    }

    /// What the notation is, and what to write in its place.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Initials => {
                "this looks like UDLR notation, but here `d` means right, not down. Write w s a d \
                 for U D L R, as `tr UDLRudlr wsadwsad` does"
            }
            Self::CompassLetters => {
                "this looks like compass notation (NSWE), but here `w` means up, not west. Write \
                 w s a d for N S W E, as `tr NSWEnswe wsadwsad` does"
            }
            Self::CompassWords => {
                "compass points are not read. Write up, down, left and right for north, south, \
                 west and east"
            }
            Self::Carets => {
                "this looks like ^v<> notation. Write w s a d for ^ v < >, as `tr '^v<>' wsad` does"
            }
            Self::Counts => {
                "counts are not read. Write each move out: 3 right and 2 down is `dddss`"
            }
        }
    }
}

fn is_spelled_with(letters: &str, word: &str) -> bool {
    word.chars().all(|letter| letters.contains(letter))
}

/// Whether `word` is empty, or is moves in our notation or in another.
fn could_be_moves(word: &str) -> bool {
    is_spelled_with("wasd↑←↓→", word)
        || Direction::ALL
            .iter()
            .any(|direction| direction.name() == word)
        || Notation::without_counts(word).is_some()
}
