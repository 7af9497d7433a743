//! A level's text under its name, and what loading it gives.

use anyhow::{Context, Result};
use snake::Level;
use snake::level::Loaded;
use snake::playthrough::Entry;

use super::diagnostic::{Diagnostic, Reporter, Severity};
use super::rule_flags::RuleFlags;
use crate::os::streams::tell;
use crate::text::counted;

/// How many warnings share the first screen with the board.
const MOST_NOTICES: usize = 2;

#[derive(Debug)]
pub struct Document {
    pub name: String,
    pub text: String,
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
}

impl Document {
    pub fn new(name: String, text: String) -> Self {
        Self {
            name,
            text,
            ready_made: None,
        }
    }

    pub fn without_text(name: String, level: Level) -> Self {
        Self {
            name,
            text: String::new(),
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

    pub fn into_opened(self) -> Opened {
        let name = self.reporter.name;
        self.into_opened_as(name)
    }

    pub fn into_opened_as(self, name: &str) -> Opened {
        let warnings = self.warnings();
        let first_warnings = warnings.iter().take(MOST_NOTICES);
        let mut notices: Vec<_> = first_warnings.map(Diagnostic::headline).collect();
        let count = match &self.loaded {
            Some(loaded) => loaded.warnings.listed().len() + loaded.warnings.unlisted(),
            None => 0,
        };
        if let more @ 1.. = count.saturating_sub(MOST_NOTICES) {
            let more = counted(more, "more warning");
            notices.push(format!("`snake check` shows {more}"));
        }
        Opened {
            entry: Entry::from_text(name, self.level, self.reporter.text, &notices),
            warnings,
        }
    }
}

/// A level that is ready to be played.
#[derive(Debug)]
pub struct Opened {
    /// Its notices are the first warnings in a line each, for a screen that hides standard error.
    pub entry: Entry,
    pub warnings: Vec<Diagnostic>,
}

impl Opened {
    /// The level, once its warnings are on standard error.
    pub fn warned(self) -> Entry {
        self.warnings.iter().for_each(tell);
        self.entry
    }
}
