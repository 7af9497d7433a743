//! Everything that can be wrong with a level, and the words for it.

use std::fmt;

use thiserror::Error;

use super::findings::Findings;
use super::key::Key;
use super::span::{Place, Span};
use crate::board::Board;

/// A level's text was refused. It holds all of the text's faults together.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub struct LoadError {
    /// Why it was refused. Never empty.
    pub faults: Findings<Fault>,
    /// What else deserves a look.
    pub warnings: Findings<Warning>,
}

impl LoadError {
    pub(super) fn single(at: Span<'_>, fault: Fault) -> Self {
        let (mut faults, warnings) = (Findings::new(), Findings::new());
        faults.add(at, || fault);
        Self { faults, warnings }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults = self.faults.listed().iter().map(ToString::to_string);
        f.write_str(&faults.collect::<Vec<_>>().join("\n"))
    }
}

/// A reason to refuse a level's text.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// The text holds a NUL character.
    #[error(
        "not a text file: it holds a NUL byte; expected plain text or CSV, \
         as UTF-8 or as UTF-16 with a byte order mark"
    )]
    NotText,
    /// No line holds just two whole numbers.
    #[error("no header; expected a line with the number of rows and columns, such as `6 7`")]
    NoHeader,
    /// The header gives a side of 0.
    #[error(
        "a size of zero; expected a header with at least 1 row and 1 column, such as `6 7`, above the cells"
    )]
    ZeroSize,
    /// The header gives a side above [`Board::MAX_SIDE`].
    #[error(
        "the board is too large; expected at most {0} rows and {0} columns",
        Board::MAX_SIDE
    )]
    TooLarge,
    /// A row is shorter or longer than the header says.
    #[error(
        "this row is too {} with {}; expected {expected}, as the header says",
        if found < expected { "short" } else { "long" },
        counted(*found, "cell")
    )]
    #[non_exhaustive]
    RowLength {
        /// The cells in the row.
        found: usize,
        /// The columns in the header.
        expected: usize,
    },
    /// A spreadsheet's cell was left blank.
    #[error("a blank cell; write 0 for an empty cell")]
    BlankCell,
    /// The matrix has fewer or more rows than the header says.
    #[error(
        "too {} rows: the matrix has {found}; expected {expected}, as the header says",
        if found < expected { "few" } else { "many" }
    )]
    #[non_exhaustive]
    RowCount {
        /// The rows in the matrix.
        found: usize,
        /// The rows in the header.
        expected: usize,
    },
    /// The header gives the columns first.
    #[error(
        "rows and columns are swapped: the matrix has {} of {}; expected the header `{rows} {cols}`",
        counted(*rows, "row"),
        counted(*cols, "cell")
    )]
    #[non_exhaustive]
    Swapped {
        /// The rows in the matrix.
        rows: usize,
        /// The columns in the matrix.
        cols: usize,
    },
    /// A character in the matrix is no cell.
    #[error(
        "unknown cell `{}`{}; expected 0 (empty), 1 (the head), 2 (food) or 3 (a wall)",
        escaped(&.0.to_string()),
        if *.0 == char::REPLACEMENT_CHARACTER { ", a byte that is not UTF-8" } else { "" }
    )]
    UnknownCell(char),
    /// A character that is no cell stands in the matrix many times, or in a drawn board.
    #[error(
        "unknown cell `{}`{}; expected 0 or `_` (empty), 1 or `@` (the head), 2 or `$` (food), or 3 or `X` (a wall)",
        escaped(&symbol.to_string()),
        if *count > 1 { format!(", {count} times") } else { String::new() }
    )]
    #[non_exhaustive]
    UnknownSymbol {
        /// The character.
        symbol: char,
        /// How often it stands in the matrix.
        count: usize,
    },
    /// A `#` stands where a cell belongs.
    #[error(
        "`#` is no cell: it starts a comment, which cannot stand inside a row; a wall is `3` or `X`"
    )]
    HashCell,
    /// A cell is written as a number with a decimal point, as a spreadsheet may do.
    #[error("a number with a decimal point; expected each cell as one digit: 0, 1, 2 or 3")]
    DecimalPoint,
    /// The rows of a drawn board without a header differ in length.
    #[error("this row has {}; expected {expected}, like the other rows", counted(*found, "cell"))]
    #[non_exhaustive]
    UnevenRow {
        /// The cells in the row.
        found: usize,
        /// The cells in most of the rows.
        expected: usize,
    },
    /// So many cells are heads that they are probably meant as walls.
    #[error(
        "`{symbol}` is the head, and {count} cells hold it; expected one head; a wall is `3` or `X`"
    )]
    #[non_exhaustive]
    ManyHeads {
        /// `1` or `@`.
        symbol: char,
        /// How many heads there are.
        count: usize,
    },
    /// Another board follows the first.
    #[error("a second level starts here; expected one level to a file")]
    SecondLevel,
    /// No cell is a `1`.
    #[error("no head; expected exactly one cell `1` or `@` in the matrix")]
    NoHead,
    /// Another cell, at this place, is already a `1`.
    #[error("a second head, after the one at line {}, column {}; expected exactly one cell `1` or `@`", .0.line, .0.column)]
    SecondHead(Place),
    /// An option has a value that it cannot take.
    #[error("{}; expected {}", describe_value(*key, found), key.expected())]
    #[non_exhaustive]
    BadValue {
        /// The option.
        key: Key,
        /// The value, or its start.
        found: String,
    },
    /// An option other than `moves` and `note` is given again.
    #[error("`{key}` is given twice, first on line {first_line}; expected it once")]
    #[non_exhaustive]
    Repeated {
        /// The option.
        key: Key,
        /// The line that gave it first.
        first_line: usize,
    },
    /// The `moves` go on after the game has ended.
    #[error("a move after the game's end; expected no more than {}", counted(*played, "move"))]
    #[non_exhaustive]
    MoveAfterEnd {
        /// The moves up to the end.
        played: usize,
    },
}

impl Fault {
    pub(super) fn bad_value(key: Key, value: Span<'_>) -> Self {
        let found = value.excerpt();
        Self::BadValue { key, found }
    }
}

/// Ignored text that the author may believe to be a rule in force.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Warning {
    /// A `key: value` line whose key is no option.
    #[error("unknown option `{found}` is ignored; the nearest is `{nearest}`")]
    #[non_exhaustive]
    UnknownOption {
        /// The key as written, or its start.
        found: String,
        /// The option that it is most like.
        nearest: Key,
    },
    /// A `key: value` line whose key is not like any option.
    #[error("unknown option `{found}` is ignored; start the line with `#` to make it a comment")]
    #[non_exhaustive]
    UnrelatedOption {
        /// The key as written, or its start.
        found: String,
    },
    /// Text that is no option, below the header or with the look of a rule.
    #[error("this text is ignored; expected {}, or `#` to start a comment", an_option(*nearest))]
    #[non_exhaustive]
    StrayText {
        /// The option that its first word is like, if any.
        nearest: Option<Key>,
    },
}

/// Why a level cannot be made or changed as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LevelError {
    /// A side is 0 or above [`Board::MAX_SIDE`].
    #[error("a board has 1 to {0} rows and 1 to {0} columns", Board::MAX_SIDE)]
    Size,
    /// The goal is 0.
    #[error("the goal must be at least 1")]
    Goal,
    /// The starting length is 0 or more than the board holds.
    #[error("the length must be from 1 to {cells}, the number of cells on the board")]
    #[non_exhaustive]
    Length {
        /// The cells on the board.
        cells: usize,
    },
    /// The level holds moves, which other rules or another seed would make another game.
    #[error("its moves were played under its own rules and seed, so those cannot change")]
    HasMoves,
    /// A position, row or column is not on the board.
    #[error("that place is outside the board")]
    Outside,
    /// No cell holds the head.
    #[error("the board has no head")]
    NoHead,
    /// The text of this option holds a character that a level file cannot hold there.
    #[error("the {0} cannot hold a line break or a NUL character")]
    Text(Key),
    /// The moves go on after the game has ended.
    #[error("the game ends after {}, before its `moves` do", counted(*played, "move"))]
    #[non_exhaustive]
    MoveAfterEnd {
        /// The moves up to the end.
        played: usize,
    },
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn an_option(nearest: Option<Key>) -> String {
    match nearest {
        Some(key) => format!("`{key}:` and {}", key.expected()),
        None => "an option such as `title: ...`".to_owned(),
    }
}

/// `text` with all that is not printable spelled out.
fn escaped(text: &str) -> String {
    let spell = |symbol: char| match symbol {
        '\'' | '"' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

fn describe_value(key: Key, found: &str) -> String {
    match found {
        "" => format!("`{key}` has no value"),
        _ => format!("bad value `{}` for `{key}`", escaped(found)),
    }
}
