//! Lists of faults or warnings, with a limit on their length.

use std::fmt;

use super::span::{Place, Span};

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
        let Place { line, column, .. } = self.place;
        write!(f, "{line}:{column}: {}", self.what)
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
    /// An empty list with the usual limit.
    pub(super) fn new() -> Self {
        Self::up_to(20)
    }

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

    pub(super) fn remove_at(&mut self, at: Span<'_>) {
        self.listed
            .retain(|finding| finding.place.offset != at.offset());
    }

    /// Adds a finding. Past the limit, counts it without building it, as a file may hold millions.
    pub(super) fn add(&mut self, at: Span<'_>, what: impl FnOnce() -> T) {
        let is_earlier = |finding: &Finding<T>| finding.place.offset <= at.offset();
        if self.listed.get(self.limit - 1).is_some_and(is_earlier) {
            self.unlisted += 1;
            return;
        }
        let index = self.listed.partition_point(is_earlier);
        let (place, what) = (at.place(), what());
        self.listed.insert(index, Finding { place, what });
        if self.listed.len() > self.limit {
            self.listed.pop();
            self.unlisted += 1;
        }
    }
}
