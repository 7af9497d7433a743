//! A level together with the text that it came from.

use super::Level;
use super::fault::{Fault, LoadError, Warning};
use super::findings::Findings;
use super::key::Key;
use super::lines::{Place, Span, lines};
use super::option_line::OptionLine;
use super::options::{first_non_move, moves_in};
use super::parse::MOST_FAULTS;
use crate::board::Position;

/// A level that has loaded, with its warnings and the place of each part in its text.
#[derive(Debug, Clone)]
pub struct Loaded<'a> {
    /// The level.
    pub level: Level,
    /// Ignored text that may have been meant as a rule.
    pub warnings: Findings<Warning>,
    /// The other lines that were ignored, such as a title above the header.
    pub ignored: Findings<()>,
    pub(super) text: &'a str,
    pub(super) header: Span<'a>,
    pub(super) rows: Vec<Span<'a>>,
    pub(super) given: Vec<(Key, Span<'a>)>,
}

impl Loaded<'_> {
    /// Where the header stands.
    pub fn place_of_header(&self) -> Place {
        self.header.place()
    }

    /// Where the cell at `position` stands, if the board has one there.
    pub fn place_of_cell(&self, position: Position) -> Option<Place> {
        let (cell, _) = self.rows.get(position.row)?.symbols().nth(position.col)?;
        Some(cell.place())
    }

    /// Where the value of an option stands, if the text gives it.
    pub fn place_of_option(&self, key: Key) -> Option<Place> {
        self.given
            .iter()
            .find(|(given, _)| *given == key)
            .map(|(_, value)| value.place())
    }

    /// The refusal of a level whose game ends after `played` of its moves.
    pub(crate) fn refuse_moves_after(self, played: usize) -> LoadError {
        let first_extra = lines(self.text)
            .filter_map(OptionLine::split)
            .filter(|line| line.key() == Some(Key::Moves) && first_non_move(line.value()).is_none())
            .flat_map(|line| moves_in(line.value()))
            .nth(played);
        let mut faults = Findings::up_to(MOST_FAULTS);
        faults.add(first_extra.map_or(self.header, |(at, _)| at), || {
            Fault::MoveAfterEnd { played }
        });
        LoadError {
            faults,
            warnings: self.warnings,
        }
    }
}
