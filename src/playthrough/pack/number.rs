//! The number of a level in its pack.

use std::fmt;

/// Where a level stands in its pack. A level that does not load is counted too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Number {
    /// Its place in the whole pack, from 1.
    pub place: usize,
    /// Its chapter and its place in that, where the pack's first level opens a chapter.
    pub in_chapter: Option<(usize, usize)>,
}

impl Number {
    /// Whether `typed` gives it, in either form: `10` or `2-3`.
    pub fn is(self, typed: &str) -> bool {
        match typed.split_once('-') {
            Some((chapter, place)) => {
                let typed = chapter.parse().ok().zip(place.parse().ok());
                typed.is_some() && typed == self.in_chapter
            }
            None => typed.parse() == Ok(self.place),
        }
    }
}

/// `2-3` in a pack of chapters, and otherwise the place.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.in_chapter {
            Some((chapter, place)) => f.pad(&format!("{chapter}-{place}")),
            None => f.pad(&self.place.to_string()),
        }
    }
}
