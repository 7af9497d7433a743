//! How the loader read text that could have meant something else.

use std::fmt;

use super::layout::option_line::OptionLine;
use super::model::key::Key;
use super::model::level::Level;
use super::model::rules::Food;
use super::text::findings::Findings;
use crate::board::Tile;

/// Something that loads, but that its author may want to look at.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// A line without a colon, such as `Title Fight`, was read as this option.
    ReadAsOption(Key),
    /// A level has walls, food and a par, like a puzzle, but its food respawns by default.
    ParWithoutFixedFood,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ReadAsOption(key) => write!(
                f,
                "this line is read as `{key}:`, so the {key} is what follows its first word; \
                 put `{key}: ` in front to keep that word"
            ),
            Self::ParWithoutFixedFood => f.write_str(
                "this level has a par, but its food respawns; is `food: fixed` missing?",
            ),
        }
    }
}

/// The remarks on a level whose options were `given` on these lines.
pub(super) fn remarks(level: &Level, given: &[(Key, OptionLine<'_>)]) -> Findings<Remark> {
    let is_given = |wanted| given.iter().any(|&(key, _)| key == wanted);
    let has = |tile| level.board().count(tile) > 0;
    let mut remarks = Findings::new();
    for &(key, line) in given {
        if line.may_be_prose() && level.options.value(key).is_some() {
            remarks.add(line.word, || Remark::ReadAsOption(key));
        } else if key == Key::Par
            && level.par().is_some()
            && level.rules().food == Food::Respawn
            && !is_given(Key::Food)
            && !is_given(Key::Goal)
            && has(Tile::Wall)
            && has(Tile::Food)
        {
            remarks.add(line.word, || Remark::ParWithoutFixedFood);
        }
    }
    remarks
}
