//! A level's text under its name, and what loading it gives.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use snake::Level;
use snake::level::Loaded;

use super::diagnostic::{Diagnostic, Reporter, Severity};
use super::entry::{Aid, Entry};
use super::rule_flags::RuleFlags;
use crate::text::counted;

/// How many warnings share the first screen with the board.
const MOST_NOTICES: usize = 2;

#[derive(Debug)]
pub struct Document {
    pub name: String,
    pub text: String,
    pub file: Option<PathBuf>,
    /// The level of a size such as `20x30`, which has no text.
    ready_made: Option<Level>,
}

/// A document that loaded.
#[derive(Debug)]
pub struct Reading<'a> {
    pub reporter: Reporter<'a>,
    /// With the flags applied.
    pub level: Level,
    /// What the loader found in the text, if there is a text.
    pub loaded: Option<Loaded<'a>>,
    file: Option<&'a Path>,
}

impl Document {
    pub fn new(name: String, text: String, file: Option<PathBuf>) -> Self {
        Self {
            name,
            text,
            file,
            ready_made: None,
        }
    }

    pub fn without_text(name: String, level: Level) -> Self {
        Self {
            name,
            text: String::new(),
            file: None,
            ready_made: Some(level),
        }
    }

    /// Loads the level, with `flags` in place of its own options.
    pub fn load(&self, flags: &RuleFlags) -> Result<Reading<'_>> {
        let reporter = Reporter {
            name: &self.name,
            text: &self.text,
        };
        let (level, loaded) = match &self.ready_made {
            Some(level) => (level.clone(), None),
            None => {
                let loaded = Level::load(&self.text).map_err(|error| reporter.refusal(&error))?;
                (loaded.level.clone(), Some(loaded))
            }
        };
        let level = flags
            .apply(level)
            .with_context(|| format!("the flags do not fit {}", self.name))?;
        Ok(Reading {
            reporter,
            level,
            loaded,
            file: self.file.as_deref(),
        })
    }
}

impl Reading<'_> {
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let Some(loaded) = &self.loaded else {
            return Vec::new();
        };
        self.reporter
            .report_all(&loaded.warnings, Severity::Warning, ToString::to_string)
    }

    pub fn into_entry(self) -> Entry {
        let warnings = self.warnings();
        let mut entry = Entry::new(self.reporter.name, self.level);
        entry.aid = Aid::in_saved_game(&entry.level, self.reporter.text);
        if entry.level.is_saved() {
            entry.saved_text = Some(self.reporter.text.to_owned());
        }
        entry.file = self.file.map(Path::to_owned);
        let first_warnings = warnings.iter().take(MOST_NOTICES);
        entry.notices = first_warnings.map(Diagnostic::headline).collect();
        let count = match &self.loaded {
            Some(loaded) => loaded.warnings.listed().len() + loaded.warnings.unlisted(),
            None => 0,
        };
        if let more @ 1.. = count.saturating_sub(MOST_NOTICES) {
            let more = counted(more, "more warning");
            entry.notices.push(format!("`snake check` shows {more}"));
        }
        entry.warnings = warnings;
        entry
    }
}
