//! A message about a place in a level, with the line and a caret under it.

use std::fmt::{self, Display};

use snake::level::{Findings, LoadError, Place};

use crate::os::printable::{counted, printable, width_of};

/// How many characters of a long line are shown before the place, and how many in all.
const SHOWN_BEFORE: usize = 48;
const SHOWN: usize = 68;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

/// A refused level's faults, ready to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Writes the messages about one level's text.
#[derive(Debug, Clone, Copy)]
pub struct Reporter<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Reporter<'_> {
    /// `FILE:LINE:COLUMN: severity: message`.
    fn headline(self, place: Place, severity: Severity, message: impl Display) -> String {
        printable(&format!(
            "{}:{}:{}: {severity}: {message}",
            self.name, place.line, place.column
        ))
    }

    /// The headline, then the line with a caret under the place.
    pub fn point_at(self, place: Place, severity: Severity, message: impl Display) -> String {
        let (before, after) = self.text.split_at(place.offset);
        let shown_before = (place.column - 1).min(SHOWN_BEFORE);
        let start = before
            .char_indices()
            .rev()
            .take(shown_before)
            .last()
            .map_or(before.len(), |(at, _)| at);
        let mut rest = after
            .chars()
            .take_while(|symbol| !matches!(symbol, '\n' | '\r'));
        let after: String = rest.by_ref().take(SHOWN - shown_before).collect();

        let cut = |is_cut: bool| if is_cut { "..." } else { "" };
        let before = format!(
            "{}{}",
            cut(shown_before < place.column - 1),
            printable(&before[start..])
        );
        let after = format!(
            "{}{}",
            printable(&after),
            cut(after.chars().count() == SHOWN - shown_before && rest.next().is_some())
        );
        let number = place.line.to_string();
        format!(
            "{}\n {number} | {before}{after}\n {} | {}^",
            self.headline(place, severity, message),
            " ".repeat(number.len()),
            " ".repeat(width_of(&before)),
        )
    }

    /// Each of `findings` pointed at, then a count of those that are not listed.
    pub fn point_at_all<T: Display>(
        self,
        findings: &Findings<T>,
        severity: Severity,
    ) -> Vec<String> {
        let listed = findings
            .listed()
            .iter()
            .map(|found| self.point_at(found.place, severity, &found.what));
        listed
            .chain(self.count_unlisted(findings, severity))
            .collect()
    }

    pub fn count_unlisted<T>(self, findings: &Findings<T>, severity: Severity) -> Option<String> {
        let more = findings.unlisted();
        (more > 0).then(|| {
            printable(&format!(
                "{}: {} not shown",
                self.name,
                counted(more, &format!("more {severity}"))
            ))
        })
    }

    pub fn refusal(self, error: &LoadError) -> Refusal {
        let mut messages = self.point_at_all(&error.faults, Severity::Error);
        messages.extend(self.point_at_all(&error.warnings, Severity::Warning));
        Refusal(messages.join("\n"))
    }
}
