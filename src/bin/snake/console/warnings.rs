//! Which of a script's warnings are shown, so that a bad script does not flood the screen.

use super::notation::Notation;

/// How many warnings of a kind are shown before the rest are only counted.
const MOST_SHOWN: u64 = 10;

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// About one word.
    Word,
    /// About a line that has both moves and unknown words. These have a count of their own, so
    /// that a remark's many words cannot hide them.
    MixedLine,
    /// About another notation, which is named only once.
    Notation(Notation),
}

#[derive(Debug, Default)]
pub struct Warnings {
    words: u64,
    mixed_lines: u64,
    notations: Vec<Notation>,
}

impl Warnings {
    /// Counts a warning, and says whether it is to be shown.
    pub fn admit(&mut self, kind: Kind) -> bool {
        let count = match kind {
            Kind::Word => &mut self.words,
            Kind::MixedLine => &mut self.mixed_lines,
            Kind::Notation(notation) if self.notations.contains(&notation) => return false,
            Kind::Notation(notation) => {
                self.notations.push(notation);
                return true;
            }
        };
        *count += 1;
        *count <= MOST_SHOWN
    }

    /// How many were counted and not shown.
    pub fn hidden(&self) -> u64 {
        self.words.saturating_sub(MOST_SHOWN) + self.mixed_lines.saturating_sub(MOST_SHOWN)
    }
}
