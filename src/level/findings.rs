//! Lists of what was found in a level's text, kept short however bad the text is.

use std::fmt;

use super::lines::{Place, Span};

/// Something found at a place in a level's text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding<T> {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub what: T,
}

impl<T: fmt::Display> fmt::Display for Finding<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}: {}",
            self.place.line, self.place.column, self.what
        )
    }
}

/// The first findings of one kind, in the order of the text, and a count of the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Findings<T> {
    listed: Vec<Finding<T>>,
    unlisted: usize,
    limit: usize,
}

impl<T> Findings<T> {
    pub(super) fn up_to(limit: usize) -> Self {
        Self {
            listed: Vec::new(),
            unlisted: 0,
            limit,
        }
    }

    /// The first findings.
    pub fn listed(&self) -> &[Finding<T>] {
        &self.listed
    }

    /// How many more there are.
    pub fn unlisted(&self) -> usize {
        self.unlisted
    }

    /// Whether nothing was found.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Adds a finding. One that only counts is never built, as a file may hold millions.
    pub(super) fn add(&mut self, at: Span<'_>, what: impl FnOnce() -> T) {
        let index = self
            .listed
            .partition_point(|finding| finding.place.offset <= at.offset());
        if index < self.limit {
            self.listed.insert(
                index,
                Finding {
                    place: at.place(),
                    what: what(),
                },
            );
        }
        if index == self.limit || self.listed.len() > self.limit {
            self.listed.truncate(self.limit);
            self.unlisted += 1;
        }
    }
}
