//! A level as the text of a level file.

use std::fmt;

use super::key::Key;
use super::level::Level;
use super::options::Options;
use super::symbols::{arrow, written};

const MOVES_PER_LINE: usize = 70;

/// The order in which options are written.
pub(in crate::level) const ORDER: [Key; Key::ALL.len()] = {
    use Key::*;
    [
        Title, Author, Chapter, Note, Hint, Saved, Food, Tail, Edges, Goal, Length, Seed, Par,
        Moves,
    ]
};

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board.rows(), self.board.cols())?;
        self.write_cells(f)?;
        for key in ORDER {
            for line in option_lines(&self.options, key) {
                writeln!(f, "{line}")?;
            }
        }
        Ok(())
    }
}

impl Level {
    /// Writes the matrix: digits, the pieces' letters and the body's arrows.
    pub(in crate::level) fn write_cells(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let symbols = self.arrows().into_iter().map(arrow);
        let mut arrows: Vec<_> = self.body.iter().copied().zip(symbols).collect();
        arrows.sort_unstable();
        self.board.write_matrix(out, written, &arrows)
    }
}

/// The lines that give an option. A default needs none, except in a saved game, which spells
/// out its rules so that it stands alone.
pub(in crate::level) fn option_lines(options: &Options, key: Key) -> Vec<String> {
    let Some(value) = options.value(key) else {
        return Vec::new();
    };
    let is_default = Options::default().value(key).as_ref() == Some(&value);
    if is_default && !options.saved {
        return Vec::new();
    }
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
