//! The line that ends the check of a pack.

use std::fmt;

use super::report::Report;
use crate::catalog::diagnostic::Severity;
use crate::text::counted;

/// What is counted of levels and of games, in the order of the line.
const VERDICTS: [&str; 4] = ["winnable", "unwinnable", "unknown", "invalid"];
const RESULTS: [&str; 4] = ["won", "lost", "unfinished", "of no known level"];

#[derive(Debug, Default)]
pub struct Totals {
    levels: Vec<&'static str>,
    games: Vec<&'static str>,
    errors: usize,
    warnings: usize,
}

impl Totals {
    pub fn add(&mut self, report: &Report) {
        self.errors += report.count(Severity::Error) + usize::from(report.failure.is_some());
        self.warnings += report.count(Severity::Warning);
        if !report.is_game {
            self.levels.push(report.verdict);
            return;
        }
        self.games.push(match report.status {
            _ if report.same_as.is_none() => "of no known level",
            Some("won") => "won",
            Some("dead") => "lost",
            _ => "unfinished",
        });
    }
}

/// Such as "3 levels: 2 winnable, 1 invalid; 1 error".
impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        parts.extend(breakdown(&self.levels, "level", VERDICTS));
        parts.extend(breakdown(&self.games, "game", RESULTS));
        for (count, noun) in [(self.errors, "error"), (self.warnings, "warning")] {
            if count > 0 {
                parts.push(counted(count, noun));
            }
        }
        f.write_str(&parts.join("; "))
    }
}

fn breakdown(found: &[&str], noun: &str, kinds: [&str; 4]) -> Option<String> {
    if found.is_empty() {
        return None;
    }
    let mut counts = Vec::new();
    for kind in kinds {
        let count = found.iter().filter(|&&one| one == kind).count();
        if count > 0 {
            counts.push(format!("{count} {kind}"));
        }
    }
    Some(format!(
        "{}: {}",
        counted(found.len(), noun),
        counts.join(", ")
    ))
}
