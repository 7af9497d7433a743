//! A level together with the text that it came from.

use super::given::Given;
use super::layout::option_line::OptionLine;
use super::layout::wrapping::Unwrapped;
use super::model::fault::{Fault, LoadError, Warning};
use super::model::key::Key;
use super::model::level::Level;
use super::remark::Remark;
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use super::text::span::{Place, Span};
use crate::board::Position;

/// A level that has loaded, with its warnings and the place of each part in its text.
#[derive(Debug, Clone)]
pub struct Loaded<'a> {
    /// The level.
    pub level: Level,
    /// What has no effect, though it may have been meant to, such as a misspelt rule.
    pub warnings: Findings<Warning>,
    /// The other lines that were ignored, such as a title above the header.
    pub ignored: Findings<()>,
    /// How text that could have meant something else was read.
    pub remarks: Findings<Remark>,
    pub(super) source: Unwrapped<'a>,
    pub(super) matrix: Matrix<'a>,
    pub(super) given: Given<'a>,
}

impl<'a> Loaded<'a> {
    /// Where the header stands, or the first row of a drawn board that has none.
    pub fn place_of_header(&self) -> Place {
        self.matrix.top().place()
    }

    /// Where the cell at `position` stands, if the board has one there.
    pub fn place_of_cell(&self, position: Position) -> Option<Place> {
        self.matrix.cell(position).map(Span::place)
    }

    /// Where the value of an option stands, if the text gives it.
    pub fn place_of_option(&self, key: Key) -> Option<Place> {
        let line = self.given.line_of(key)?;
        Some(line.value_span().place())
    }

    /// Whether the level was written as a code.
    pub fn is_code(&self) -> bool {
        self.matrix.code.is_some()
    }

    /// Every line that gives the option `key`.
    pub(super) fn lines_of(&self, key: Key) -> impl Iterator<Item = OptionLine<'a>> {
        let options = self.source.lines().filter_map(OptionLine::split);
        options.filter(move |line| line.key == Some(key))
    }

    /// The error for a level whose game ends after `played` of its moves.
    pub(crate) fn refuse_moves_after(self, played: usize) -> LoadError {
        let in_code = self.given.line_of(Key::Moves).filter(|_| self.is_code());
        let lines = in_code.into_iter().chain(self.lines_of(Key::Moves));
        let letters = lines.flat_map(|line| line.value_span().symbols());
        let first_extra = letters.map(|(at, _)| at).nth(played);
        let at = first_extra.unwrap_or(self.matrix.top());
        LoadError {
            warnings: self.warnings,
            ..LoadError::single(at, Fault::MoveAfterEnd { played })
        }
    }
}
