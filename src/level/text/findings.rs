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
    pub(in crate::level) fn new() -> Self {
        Self::up_to(20)
    }

    pub(in crate::level) fn up_to(limit: usize) -> Self {
        Self {
            listed: Vec::new(),
            unlisted: 0,
            limit,
        }
    }

    /// A list of one finding.
    pub(in crate::level) fn single(at: Span<'_>, what: T) -> Self {
        let mut findings = Self::new();
        findings.add(at, || what);
        findings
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

    /// Adds a finding. Past the limit, counts it without building it, as a file may hold millions.
    pub(in crate::level) fn add(&mut self, at: Span<'_>, what: impl FnOnce() -> T) {
        let last = self.listed.get(self.limit - 1);
        if last.is_some_and(|last| last.place.offset <= at.offset()) {
            self.unlisted += 1;
        } else {
            self.insert(Finding {
                place: at.place(),
                what: what(),
            });
        }
    }

    /// Adds all the findings of `other`.
    pub(in crate::level) fn append(&mut self, other: Self) {
        self.unlisted += other.unlisted;
        for finding in other.listed {
            self.insert(finding);
        }
    }

    fn insert(&mut self, new: Finding<T>) {
        let is_earlier = |finding: &Finding<T>| finding.place.offset <= new.place.offset;
        let index = self.listed.partition_point(is_earlier);
        self.listed.insert(index, new);
        if self.listed.len() > self.limit {
            self.listed.pop();
            self.unlisted += 1;
        }
    }
}
