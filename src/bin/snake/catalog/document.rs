//! A level's text under its name, and what loading it gives.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use snake::Level;
use snake::level::{Loaded, PackFile};
use snake::playthrough::{Entry, Series};

use super::diagnostic::{Diagnostic, Reporter, Severity};
use super::rule_flags::RuleFlags;
use crate::os::streams::tell;
use crate::text::counted;

/// How many warnings share the first screen with the board.
const MOST_NOTICES: usize = 2;

/// The text of one level: a whole file, one level of a pack in a file, or a code.
#[derive(Debug, Clone)]
pub struct Document {
    /// The argument that names the level.
    pub name: String,
    /// What messages call the text whose lines they count.
    text_name: String,
    /// The file that was read, if one was.
    pub path: Option<PathBuf>,
    file: Arc<PackFile>,
    /// Which level of the file it is.
    pub index: usize,
    /// A level that has no text, such as `20x30` or `daily`.
    ready_made: Option<Box<Level>>,
    pub series: Option<Series>,
}

/// A document that loaded.
#[derive(Debug)]
pub struct Reading<'a> {
    name: &'a str,
    series: Option<Series>,
    pub reporter: Reporter<'a>,
    /// With the flags applied.
    pub level: Level,
    /// What the loader found in the text, if there is a text.
    pub loaded: Option<Loaded<'a>>,
}

impl Document {
    /// The first level in `text`.
    pub fn new(name: String, text: String) -> Self {
        Self {
            text_name: name.clone(),
            name,
            path: None,
            file: Arc::new(PackFile::new(text)),
            index: 0,
            ready_made: None,
            series: None,
        }
    }

    /// Each level in `text`. If there are several, they are called `NAME/1`, `NAME/2` and so on.
    pub fn all_in(name: &str, path: Option<&Path>, text: String) -> Vec<Self> {
        let first = Self {
            path: path.map(Path::to_owned),
            ..Self::new(name.to_owned(), text)
        };
        if !first.is_in_pack_file() {
            return vec![first];
        }
        let level_at = |index: usize| Self {
            name: format!("{name}/{}", index + 1),
            index,
            ..first.clone()
        };
        (0..first.file.level_count()).map(level_at).collect()
    }

    pub fn of_code(code: &str) -> Self {
        Self {
            text_name: "code".to_owned(),
            ..Self::new(code.to_owned(), code.to_owned())
        }
    }

    pub fn without_text(name: String, level: Level) -> Self {
        Self {
            ready_made: Some(Box::new(level)),
            ..Self::new(name, String::new())
        }
    }

    pub fn text(&self) -> &str {
        self.file.text_of(self.index)
    }

    /// Whether its file holds other levels too.
    pub fn is_in_pack_file(&self) -> bool {
        self.file.level_count() > 1
    }

    /// The chapter that it opens, even if it does not load.
    pub fn chapter(&self) -> Option<String> {
        self.file.chapter(self.index)
    }

    /// Loads the level, with `flags` in place of its own options.
    pub fn load(&self, flags: &RuleFlags) -> Result<Reading<'_>> {
        let reporter = Reporter {
            name: &self.text_name,
            text: self.text(),
        };
        let (level, loaded) = match self.ready_made.as_deref() {
            Some(level) => (level.clone(), None),
            None => {
                let loaded = self.file.load(self.index);
                let loaded = loaded.map_err(|error| reporter.refusal(&error))?;
                (loaded.level.clone(), Some(loaded))
            }
        };
        let level = flags
            .apply(level)
            .with_context(|| format!("the flags do not fit {}", self.name))?;
        Ok(Reading {
            name: &self.name,
            series: self.series,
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
        let name = self.name;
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
        let entry = match self.series {
            // Its whole name holds its date or its seed.
            Some(series) => Entry::new(self.name, self.level).in_series(series),
            None => Entry::from_text(name, self.level, self.reporter.text, &notices),
        };
        Opened { entry, warnings }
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
