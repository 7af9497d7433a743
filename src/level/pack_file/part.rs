//! Joins a file's sections into its levels.

use super::section::{Extent, Holds, Section};
use crate::level::model::fault::Fault;

/// The text of one level.
#[derive(Debug, Clone)]
pub(super) struct Part {
    pub extent: Extent,
    /// What is wrong with the way that the file is divided here, and on which line.
    pub fault: Option<(usize, Fault)>,
    /// Whether it is a line among other codes, with no `---` to set it apart.
    pub is_line: bool,
}

impl Part {
    pub fn of(extent: Extent) -> Self {
        Self {
            extent,
            fault: None,
            is_line: false,
        }
    }

    /// Takes in `other`, which lies beside it.
    fn join(&mut self, other: Self) {
        let range = &mut self.extent.range;
        range.start = range.start.min(other.extent.range.start);
        range.end = range.end.max(other.extent.range.end);
        self.extent.first_line = self.extent.first_line.min(other.extent.first_line);
        self.fault = self.fault.take().or(other.fault);
    }
}

/// What a section is to the levels of its file.
enum Role {
    Level,
    /// A drawing that fits the digits beside it, and has options of its own.
    LevelOrPicture,
    /// It belongs to the level above it, or to the one below. It may also spoil that level.
    Above(Option<(usize, Fault)>),
    Below(Option<(usize, Fault)>),
    /// Cells that can only be a level which lacks its head.
    Headless,
    Prose,
}

/// The levels that `sections` make, or `None` if they make no pack. `loads_as_one` is asked
/// only where that is in doubt.
pub(super) fn parts(
    sections: &[Section<'_>],
    loads_as_one: impl Fn() -> bool,
) -> Option<Vec<Part>> {
    let mut parts: Vec<Part> = Vec::new();
    let mut boards = 0;
    let mut is_in_doubt = false;
    let mut waiting = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let above = sections[..index].last().map(|section| section.holds);
        let below = sections.get(index + 1).map(|section| section.holds);
        let mut part = Part::of(section.extent.clone());
        part.is_line = matches!(
            section.holds,
            Holds::Code {
                is_one_of_many: true
            }
        );
        match role(section.holds, above, below) {
            role @ (Role::Level | Role::LevelOrPicture | Role::Headless) => {
                is_in_doubt |= matches!(role, Role::LevelOrPicture);
                boards += usize::from(matches!(role, Role::Level));
                waiting.drain(..).for_each(|earlier| part.join(earlier));
                parts.push(part);
            }
            Role::Above(fault) => match parts.last_mut() {
                Some(last) if waiting.is_empty() => last.join(Part { fault, ..part }),
                _ => waiting.push(Part { fault, ..part }),
            },
            Role::Below(fault) => waiting.push(Part { fault, ..part }),
            Role::Prose => {}
        }
    }
    let last = parts.last_mut()?;
    waiting.into_iter().for_each(|later| last.join(later));
    let is_pack = boards > 1 || (is_in_doubt && !loads_as_one());
    is_pack.then_some(parts)
}

fn role(holds: Holds<'_>, above: Option<Holds<'_>>, below: Option<Holds<'_>>) -> Role {
    match holds {
        Holds::Board {
            block: Some(block),
            has_options,
        } => {
            let is_pictured = |beside| {
                matches!(beside, Some(Holds::Matrix { rows, cols, is_digits: true, .. })
                    if block.is_picture_of(rows, cols))
            };
            let lacks_rows = matches!(above, Some(Holds::Matrix { cols, is_complete: false, .. })
                if cols == block.cols);
            if lacks_rows {
                Role::Above(Some((block.first.line_number(), Fault::DividedBoard)))
            } else if has_options && (is_pictured(above) || is_pictured(below)) {
                Role::LevelOrPicture
            } else if is_pictured(above) {
                Role::Above(None)
            } else if is_pictured(below) {
                Role::Below(None)
            } else {
                Role::Level
            }
        }
        Holds::Rows(block) => {
            let fault = Some((block.first.line_number(), Fault::DividedBoard));
            if width(above) == Some(block.cols) {
                Role::Above(fault)
            } else if width(below) == Some(block.cols) {
                Role::Below(fault)
            } else if block.rows > 1 || block.first.is_spaced() {
                Role::Headless
            } else {
                Role::Prose
            }
        }
        Holds::Option(line) => Role::Below(Some((line, Fault::OptionWithoutBoard))),
        Holds::Matrix { .. } | Holds::Board { block: None, .. } | Holds::Code { .. } => Role::Level,
    }
}

fn width(holds: Option<Holds<'_>>) -> Option<usize> {
    match holds? {
        Holds::Matrix { cols, .. } => Some(cols),
        Holds::Board { block, .. } => Some(block?.cols),
        Holds::Rows(_) | Holds::Code { .. } | Holds::Option(_) => None,
    }
}
