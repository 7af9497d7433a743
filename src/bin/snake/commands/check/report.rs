//! What is found out about one level.

use anyhow::Result;
use serde::Serialize;

use super::fix::{Fix, write_pars};
use crate::audit::Seeds;
use crate::catalog::diagnostic::{Diagnostic, Refusal, Severity};
use crate::catalog::source::Source;
use crate::os::streams::{Reader, print, tell};

/// It has the fields of `--json`.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub level: String,
    pub verdict: &'static str,
    pub fewest: Option<u64>,
    pub ways: Option<u64>,
    pub grade: Option<&'static str>,
    pub detours: Option<u32>,
    pub seeds: Option<Seeds>,
    pub status: Option<&'static str>,
    pub moves: Option<u64>,
    pub code: Option<String>,
    pub same_as: Option<String>,
    pub idle: Option<Vec<String>>,
    pub findings: Vec<Diagnostic>,
    /// What standard output gets without `--json`.
    #[serde(skip)]
    pub text: String,
    /// Whether it is a game that was played, and not a level to play.
    #[serde(skip)]
    pub is_game: bool,
    #[serde(skip)]
    pub fix: Option<Fix>,
    /// What kept the command from its job, such as a file that cannot be read or written.
    #[serde(skip)]
    pub failure: Option<anyhow::Error>,
}

impl Report {
    /// The report on a level that did not load.
    pub fn invalid(source: &Source, error: anyhow::Error) -> Self {
        let mut report = Self {
            level: source.name(),
            verdict: "invalid",
            ..Self::default()
        };
        match error.downcast() {
            // Finding a level's faults is this command's job, so they are no failure.
            Ok(Refusal(faults)) => report.findings = faults,
            Err(error) => report.failure = Some(error),
        }
        report
    }

    fn note_fix(&mut self, backup_notice: Option<String>) {
        if let Some(Fix { mut note, .. }) = self.fix.take() {
            if let Some(notice) = backup_notice {
                note.message += &format!("; {notice}");
            }
            self.findings.push(note);
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        let findings = self.findings.iter();
        findings.filter(|found| found.severity == severity).count()
    }

    pub fn is_faulty(&self, is_strict: bool) -> bool {
        self.count(Severity::Error) > 0 || (is_strict && self.count(Severity::Warning) > 0)
    }

    /// Prints the report. A line of JSON lists the failure among its findings.
    pub fn show(&mut self, as_json: bool) -> Result<Reader> {
        if !as_json {
            self.findings.iter().for_each(tell);
            return print(&self.text);
        }
        if let Some(failure) = &self.failure {
            let finding = Diagnostic::general(Severity::Error, format!("{failure:#}"));
            self.findings.push(finding);
        }
        print(serde_json::to_string(self)? + "\n")
    }
}

/// Writes the pars of `reports`, which are all on one file, and notes in them what came of that.
pub fn make_fixes(reports: &mut [Report]) {
    let fixes: Vec<_> = reports
        .iter()
        .filter_map(|report| report.fix.as_ref())
        .collect();
    let Some(path) = fixes.first().map(|fix| fix.path.clone()) else {
        return;
    };
    let written = write_pars(&path, &fixes);
    let mut fixed = reports.iter_mut().filter(|report| report.fix.is_some());
    match written {
        Ok(mut backup_notice) => {
            for report in fixed {
                report.note_fix(backup_notice.take());
            }
        }
        Err(error) => {
            if let Some(first) = fixed.next() {
                let context = format!("cannot write the par into {}", path.display());
                first.failure = Some(error.context(context));
            }
        }
    }
}
