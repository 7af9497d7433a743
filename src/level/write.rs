//! A level as the text of a level file.

use std::fmt;

use super::cells::digit;
use super::key::Key;
use super::model::Level;
use super::options::Options;
use crate::board::Cell;

const MOVES_PER_LINE: usize = 70;

/// The order in which options are written.
pub(super) const ORDER: [Key; Key::ALL.len()] = {
    use Key::*;
    [
        Title, Author, Note, Saved, Food, Tail, Edges, Goal, Length, Seed, Par, Moves,
    ]
};

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board.rows(), self.board.cols())?;
        self.board
            .write_matrix(f, digit, (self.start, digit(Cell::Snake)))?;
        let mut lines = ORDER
            .iter()
            .flat_map(|&key| option_lines(&self.options, key));
        lines.try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The lines that give an option. A default needs none, except in a saved game, which spells
/// out its rules so that it stands alone.
pub(super) fn option_lines(options: &Options, key: Key) -> Vec<String> {
    let is_needed =
        |value: &String| options.saved || Options::default().value(key).as_ref() != Some(value);
    let value = options.value(key).filter(is_needed).unwrap_or_default();
    let line = |part: &str| format!("{key}: {part}");
    if key == Key::Moves {
        let parts = value.as_bytes().chunks(MOVES_PER_LINE);
        parts
            .map(|part| line(&String::from_utf8_lossy(part)))
            .collect()
    } else {
        value.lines().map(line).collect()
    }
}
