//! Everything that can be wrong with a level's text, and the words for it.

use std::fmt;

use thiserror::Error;

use super::key::Key;
use crate::board::Board;
use crate::level::text::findings::Findings;
use crate::level::text::span::{Place, Span};
use crate::text::counted;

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
    pub(in crate::level) fn single(at: Span<'_>, fault: Fault) -> Self {
        Self {
            faults: Findings::single(at, fault),
            warnings: Findings::new(),
        }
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
    #[error("a blank cell; write 0 or `_` for an empty cell")]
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
        "unknown cell `{}`{}; expected 0 or `_` (empty), 1 or `@` (the head), 2 or `$` (food), \
         3 or `X` (a wall), `E` (an exit), `P` (a plate), `G` (a gate), or an arrow (the body)",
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
    #[error("a second level starts here; to make a pack, add a line `---` between the two")]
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
    /// An option that may be given only once is given again.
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
    /// All the rows have one length, and the header gives another.
    #[error(
        "the header does not fit the matrix, which has {} of {}; expected the header `{rows} {cols}`",
        counted(*rows, "row"),
        counted(*cols, "cell")
    )]
    #[non_exhaustive]
    WrongHeader {
        /// The rows in the matrix.
        rows: usize,
        /// The columns in the matrix.
        cols: usize,
    },
    /// Text stands on the same line as a row.
    #[error(
        "text beside a row; expected only cells on this line, and text above or below the board"
    )]
    TextBesideRow,
    /// Text stands between two rows.
    #[error("text between two rows; expected it above or below the board")]
    TextBetweenRows,
    /// Beside a drawing without a header, a line such as `PEG` or `_____` could be a row or text.
    #[error(
        "this line may be a row or only text; remove it if it is text, \
         or put a header with the rows and columns above the board"
    )]
    RowOrText,
    /// A drawing leaves its floor as spaces.
    #[error("a space is no cell; write `_` for an empty cell")]
    SpaceAsFloor,
    /// A drawing of one row starts with `>`, and so does a line of text beside it.
    #[error(
        "this line and the board both start with `>`, which may be a quotation or the body; \
         remove the `>` of a quotation, or put a header with the rows and columns above the board"
    )]
    QuoteOrBody,
    /// An arrow of the body points at no part of the snake, or the arrows run in a circle.
    #[error(
        "this arrow does not lead to the head; expected it to point at the next cell of the snake"
    )]
    StrayArrow,
    /// An arrow of the body points off a board whose edges are solid.
    #[error(
        "this arrow points off the board and does not lead to the head; \
         expected it to point at the next cell of the snake, or `edges: wrap`"
    )]
    ArrowOffBoard,
    /// An earlier arrow points at the same cell.
    #[error(
        "two arrows point into one cell; expected the body to be one line from the tail to the head"
    )]
    TwoArrows,
    /// The board has a gate and no plate.
    #[error("a gate with no plate can never open; expected a plate `P` on the board")]
    GateWithoutPlate,
    /// Food respawns on a board with an exit, a plate or a gate.
    #[error("a level with an exit, a plate or a gate is a puzzle; expected `food: fixed`")]
    RespawnWithPieces,
    /// A code shares its line with other text, or its start is damaged.
    #[error(
        "this is no code; expected a code alone on its line and with no spaces, \
         such as `3x5:12030-000GE-2P030`"
    )]
    NotACode,
    /// A code ends before its cells.
    #[error("this code is cut short; expected the rows of cells after its last `:`")]
    CodeWithoutCells,
    /// A character in the rows of a code is no cell.
    #[error(
        "unknown cell `{}`; expected 0, 1, 2, 3, E, P or G, or w, a, s or d for the body, \
         with `-` between the rows",
        escaped(&.0.to_string())
    )]
    CodeCell(char),
    /// A field of a code is none of the options that a code can hold.
    #[error(
        "unknown option; expected `food`, `tail`, `edges`, `goal`, `length`, `seed`, `par` or \
         `moves`, then `=` and a value"
    )]
    CodeOption,
    /// In a pack, an option stands where no one board is beside it.
    #[error(
        "this option belongs to no board; move it to its board's side of the `---`, \
         or start it with `#`"
    )]
    OptionWithoutBoard,
    /// In a pack, a `---` line stands between the rows of one board.
    #[error(
        "these rows are only part of a board; remove the `---` between them and the rest of it"
    )]
    DividedBoard,
    /// A file holds more than [`PackFile::MOST_LEVELS`](crate::level::PackFile::MOST_LEVELS).
    #[error("too many levels; expected at most 100,000 in a file")]
    TooManyLevels,
}

impl Fault {
    pub(in crate::level) fn bad_value(key: Key, value: Span<'_>) -> Self {
        let found = value.excerpt();
        Self::BadValue { key, found }
    }
}

/// Something in a level's text that has no effect, though its author may believe that it has.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Warning {
    /// A `key: value` line whose key is no option.
    #[error("unknown option `{found}` is ignored; {}", advice_on_unknown(*nearest))]
    #[non_exhaustive]
    UnknownOption {
        /// The key as written, or its start.
        found: String,
        /// The option that it is most like, if any.
        nearest: Option<Key>,
    },
    /// Text that is no option, below the header or with the look of a rule.
    #[error("this text is ignored; expected {}, or `#` to start a comment", an_option(*nearest))]
    #[non_exhaustive]
    StrayText {
        /// The option that its first word is like, if any.
        nearest: Option<Key>,
    },
    /// A line of text holds rules, as `food fixed edges wrap` does.
    #[error(
        "the rules on this line are ignored; expected each on a line of its own, such as `food: fixed`"
    )]
    RulesInText,
    /// The board has a plate and no gate.
    #[error("a plate with no gate does nothing; a gate is `G`")]
    PlateWithoutGate,
    /// A drawing across a `---` line has the size of a board of digits, but its own walls or options.
    #[error(
        "this drawing is taken for a picture of the digits beside it; \
         to make it a level, put a header with its rows and columns above it"
    )]
    TakenForPicture,
    /// A code stands beside a board, with no `---` line between them.
    #[error("this code is ignored; to make it a level, set it apart with a line `---`")]
    CodeBesideBoard,
}

fn advice_on_unknown(nearest: Option<Key>) -> String {
    match nearest {
        Some(key) => format!("the nearest is `{key}`"),
        None => "start the line with `#` to make it a comment".to_owned(),
    }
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
