//! A word of the input that is not a move.

use std::fmt::Display;

/// A word that is not a run of moves is cut at this many characters.
pub(super) const LONGEST_WORD: usize = 128;

/// A word that is not a move, with its place in the input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Command {
    /// The word as it was written, or the start of a very long one. A `z` inside a run of moves
    /// is a word by itself. It may hold control characters.
    pub word: String,
    /// The rest of the line, trimmed, if the word takes an argument.
    pub argument: String,
    /// The word's line, from 1.
    pub line: u64,
    /// The word's column, in characters from 1.
    pub column: u64,
}

impl Command {
    /// `message` with the word's place before it: `line 2, column 7: message`.
    pub fn locate(&self, message: impl Display) -> String {
        format!("line {}, column {}: {message}", self.line, self.column)
    }

    /// Whether the word is nothing but `[`, `]`, `"` and `'`, like the first line of a list that
    /// is printed one move to a line. A script skips such a word without a warning.
    pub fn is_punctuation(&self) -> bool {
        // A word that was cut may have gone on with anything.
        self.word.len() < LONGEST_WORD && self.word.chars().all(is_bracket_or_quote)
    }
}

/// Whether `symbol` is one of those that Python and JSON print around the items of a list.
pub(super) fn is_bracket_or_quote(symbol: char) -> bool {
    matches!(symbol, '[' | ']' | '"' | '\'')
}
