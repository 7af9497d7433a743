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
    /// A level, unless the whole file loads as one level without it.
    LevelInDoubt,
    /// It belongs to the level above it, or to the one below. It may also spoil that level.
    Above(Option<(usize, Fault)>),
    Below(Option<(usize, Fault)>),
    /// Cells that can only be a level which lacks its head.
    Headless,
    Prose,
}

/// What the sections of a file make.
pub(super) enum Division {
    Pack(Vec<Part>),
    /// One level. `doubt` is the line of a drawing that may have been meant as another.
    Whole {
        doubt: Option<usize>,
    },
}

/// Divides a file of `sections`. `loads_as_one` is asked only where the sections leave a doubt.
pub(super) fn divide(sections: &[Section<'_>], loads_as_one: impl Fn() -> bool) -> Division {
    let mut parts: Vec<Part> = Vec::new();
    let mut sure_levels = 0;
    let mut in_doubt = Vec::new();
    let mut waiting = Vec::new();
    let mut above = None;
    // A file with a second matrix is a pack in any case, so only the first can leave a doubt.
    let mut holdings = sections.iter().map(|section| section.holds);
    let matrix = holdings.find(|holds| matches!(holds, Holds::Matrix { .. }));
    for (index, section) in sections.iter().enumerate() {
        let below = sections.get(index + 1).map(|section| section.holds);
        let mut part = Part::of(section.extent.clone());
        part.is_line = matches!(
            section.holds,
            Holds::Code {
                is_one_of_many: true
            }
        );
        let role = role(section.holds, above, below, matrix);
        // A board may have several pictures below it.
        if !matches!(role, Role::Above(None)) {
            above = Some(section.holds);
        }
        match role {
            Role::Level | Role::LevelInDoubt | Role::Headless => {
                sure_levels += usize::from(matches!(role, Role::Level));
                in_doubt.extend(matches!(role, Role::LevelInDoubt).then_some(section.holds));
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
    if let Some(last) = parts.last_mut() {
        waiting.into_iter().for_each(|later| last.join(later));
    }
    let may_be_pack = !in_doubt.is_empty() && sure_levels + in_doubt.len() > 1;
    if sure_levels > 1 || (may_be_pack && !loads_as_one()) {
        return Division::Pack(parts);
    }
    let doubt = in_doubt.into_iter().find_map(|holds| match holds {
        Holds::Board { block, .. } => Some(block?.first.line_number()),
        _ => None,
    });
    Division::Whole { doubt }
}

fn role(
    holds: Holds<'_>,
    above: Option<Holds<'_>>,
    below: Option<Holds<'_>>,
    matrix: Option<Holds<'_>>,
) -> Role {
    match holds {
        Holds::Board {
            block: Some(block),
            has_options,
            walls,
        } => {
            // The walls of the digits that this drawing has the size of.
            let pictured = |beside| match beside {
                Some(Holds::Matrix {
                    rows,
                    cols,
                    is_digits: true,
                    walls,
                    ..
                }) => block.is_picture_of(rows, cols).then_some(walls),
                _ => None,
            };
            let lacks_rows = matches!(above, Some(Holds::Matrix { cols, is_complete: false, .. })
                if cols == block.cols);
            if lacks_rows {
                Role::Above(Some((block.first.line_number(), Fault::DividedBoard)))
            } else if !has_options && pictured(above) == Some(walls) {
                Role::Above(None)
            } else if !has_options && pictured(below) == Some(walls) {
                Role::Below(None)
            } else if pictured(matrix).is_some() {
                Role::LevelInDoubt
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
        Holds::Board { block: None, .. } | Holds::LikeCode => Role::LevelInDoubt,
        Holds::Matrix { .. } | Holds::Code { .. } => Role::Level,
    }
}

fn width(holds: Option<Holds<'_>>) -> Option<usize> {
    match holds? {
        Holds::Matrix { cols, .. } => Some(cols),
        Holds::Board { block, .. } => Some(block?.cols),
        Holds::Rows(_) | Holds::Code { .. } | Holds::LikeCode | Holds::Option(_) => None,
    }
}
