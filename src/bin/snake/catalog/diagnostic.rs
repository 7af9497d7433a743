//! A message about a place in a level, with the line and a caret under it.

use std::fmt::{self, Display};

use serde::ser::{Serialize, SerializeMap, Serializer};
use snake::level::{Findings, LoadError, Place};

use crate::text::{counted, printable, width_of};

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

/// One message, ready to print.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    /// The level's name, or nothing.
    level: String,
    pub place: Option<Place>,
    pub severity: Severity,
    /// It may hold control characters.
    pub message: String,
    /// The line of the text, and a caret under the place.
    excerpt: String,
}

impl Diagnostic {
    /// A message that is about no one level.
    pub fn general(severity: Severity, message: impl Display) -> Self {
        Reporter { name: "", text: "" }.report(None, severity, message)
    }

    /// `FILE:LINE:COLUMN: severity: message`.
    pub fn headline(&self) -> String {
        let origin = match self.place {
            Some(place) => format!("{}:{}:{}", self.level, place.line, place.column),
            None => self.level.clone(),
        };
        let separator = if origin.is_empty() { "" } else { ": " };
        printable(&format!(
            "{origin}{separator}{}: {}",
            self.severity, self.message
        ))
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.headline(), self.excerpt)
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("severity", &self.severity.to_string())?;
        fields.serialize_entry("line", &self.place.map(|place| place.line))?;
        fields.serialize_entry("column", &self.place.map(|place| place.column))?;
        fields.serialize_entry("message", &printable(&self.message))?;
        fields.end()
    }
}

/// Why a level is refused.
#[derive(Debug, thiserror::Error)]
pub struct Refusal(pub Vec<Diagnostic>);

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<String> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&messages.join("\n"))
    }
}

/// Writes the messages about one level's text.
#[derive(Debug, Clone, Copy)]
pub struct Reporter<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Reporter<'_> {
    pub fn report(
        self,
        place: Option<Place>,
        severity: Severity,
        message: impl Display,
    ) -> Diagnostic {
        Diagnostic {
            level: self.name.to_owned(),
            place,
            severity,
            message: message.to_string(),
            excerpt: place.map(|place| self.excerpt(place)).unwrap_or_default(),
        }
    }

    /// Each of `findings` as `describe` puts it, then a count of those that are not listed.
    pub fn report_all<T>(
        self,
        findings: &Findings<T>,
        severity: Severity,
        describe: impl Fn(&T) -> String,
    ) -> Vec<Diagnostic> {
        let mut all = Vec::new();
        for found in findings.listed() {
            all.push(self.report(Some(found.place), severity, describe(&found.what)));
        }
        if findings.unlisted() > 0 {
            let more = counted(findings.unlisted(), &format!("more {severity}"));
            all.push(self.report(None, Severity::Note, format!("{more} not shown")));
        }
        all
    }

    pub fn refusal(self, error: &LoadError) -> Refusal {
        let mut all = self.report_all(&error.faults, Severity::Error, ToString::to_string);
        all.extend(self.report_all(&error.warnings, Severity::Warning, ToString::to_string));
        Refusal(all)
    }

    /// The line of `place`, shortened if it is long, and a caret under the place.
    fn excerpt(self, place: Place) -> String {
        let (above, below) = self.text.split_at(place.offset);
        let shown_before = (place.column - 1).min(SHOWN_BEFORE);
        let last_symbols = above.chars().rev().take(shown_before);
        let bytes_before: usize = last_symbols.map(char::len_utf8).sum();
        let mut before = printable(&above[above.len() - bytes_before..]);
        if shown_before < place.column - 1 {
            before.insert_str(0, "...");
        }

        let mut rest_of_line = below
            .chars()
            .take_while(|symbol| !matches!(symbol, '\n' | '\r'));
        let room = SHOWN - shown_before;
        let shown: String = rest_of_line.clone().take(room).collect();
        let mut after = printable(&shown);
        if rest_of_line.nth(room).is_some() {
            after += "...";
        }

        let number = place.line.to_string();
        let margin = " ".repeat(number.len());
        let indent = " ".repeat(width_of(&before));
        format!("\n {number} | {before}{after}\n {margin} | {indent}^")
    }
}
