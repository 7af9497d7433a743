//! What a `LEVEL` argument means: a file, else a built-in name, else a size.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use snake::Level;
use snake::level::Loaded;

use super::diagnostic::{Document, Severity};
use super::pack::{self, BUILT_IN};
use super::rule_flags::RuleFlags;
use crate::os::printable::counted;
use crate::os::{self, level_file};
use crate::playthrough::Entry;

/// How many warnings share the first screen with the board.
const MOST_NOTICES: usize = 2;
const DEFAULT_FILE: &str = "data.txt";
const DEFAULT_LEVEL: &str = "classic";

/// A level's text, and where it came from.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    text: String,
    built_in: bool,
}

impl Source {
    /// The level that a command plays when it is given none.
    pub fn find_or_default(argument: Option<&Path>) -> Result<Self> {
        let default = if Path::new(DEFAULT_FILE).is_file() {
            DEFAULT_FILE
        } else {
            DEFAULT_LEVEL
        };
        Self::find(argument.unwrap_or(Path::new(default)))
    }

    pub fn find(argument: &Path) -> Result<Self> {
        let name = argument.to_string_lossy();
        if !argument.is_dir() && argument.try_exists().unwrap_or(true) {
            Self::file(argument)
        } else if let Some(level) = BUILT_IN
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
        {
            Ok(Self::built_in(level))
        } else if let Some(board) = Self::open_board(&name) {
            board
        } else if argument.is_dir() {
            bail!("{name} is a folder, not a level; `snake levels {name}` lists the levels in it")
        } else {
            Err(not_found(&name))
        }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let text = level_file::read(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self {
            name,
            text,
            built_in: false,
        })
    }

    /// The empty board that `name` asks for, if it is a size.
    pub fn open_board(name: &str) -> Option<Result<Self>> {
        let (rows, cols) = size(name)?;
        let level =
            Level::open(rows, cols).with_context(|| format!("cannot make the board {name}"));
        Some(level.map(|level| Self {
            name: name.to_owned(),
            text: level.to_string(),
            built_in: false,
        }))
    }

    pub fn built_in(&(name, text): &(&str, &str)) -> Self {
        Self {
            name: name.to_owned(),
            text: text.to_owned(),
            built_in: true,
        }
    }

    pub fn document(&self) -> Document<'_> {
        Document {
            name: &self.name,
            text: &self.text,
        }
    }

    /// Loads the level, with `flags` in place of its own options.
    pub fn load(&self, flags: &RuleFlags) -> Result<Loaded<'_>> {
        let mut loaded =
            Level::load(&self.text).map_err(|error| self.document().refusal(&error))?;
        loaded.level = flags
            .apply(loaded.level)
            .with_context(|| format!("the flags do not fit {}", self.name))?;
        Ok(loaded)
    }

    /// Prints the loader's warnings.
    pub fn warn(&self, loaded: &Loaded<'_>) {
        self.document()
            .point_at_all(&loaded.warnings, Severity::Warning)
            .iter()
            .for_each(os::tell);
    }

    pub fn entry(&self, loaded: Loaded<'_>) -> Entry {
        let mut entry = Entry::new(&self.name, loaded.level, &self.text);
        let (warnings, document) = (loaded.warnings.listed(), self.document());
        let shown = &warnings[..warnings.len().min(MOST_NOTICES)];
        entry.notices.extend(
            shown
                .iter()
                .map(|found| document.headline(found.place, Severity::Warning, &found.what)),
        );
        if let more @ 1.. = warnings.len() - shown.len() + loaded.warnings.unlisted() {
            entry.notices.push(format!(
                "`snake check` shows {}",
                counted(more as u64, "more warning")
            ));
        }
        if self.built_in && entry.is_puzzle() {
            entry.next = pack::next_puzzle(&self.name).map(str::to_owned);
        }
        entry
    }
}

/// Reads `20x30`. A side too long to hold is refused later, for its size.
fn size(name: &str) -> Option<(usize, usize)> {
    let side = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (rows, cols) = name.split_once(['x', 'X', '×'])?;
    side(rows).zip(side(cols))
}

fn not_found(name: &str) -> anyhow::Error {
    let typed = name.to_lowercase();
    // A puzzle may be remembered by its number alone, or by its name without it.
    let likeness = |known: &str| {
        let (number, words) = known.split_once('-').unwrap_or((known, known));
        let parts = [known, number, number.trim_start_matches('0'), words];
        parts
            .map(|part| strsim::normalized_damerau_levenshtein(part, &typed))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let commands = crate::commands::command_names();
    let names = BUILT_IN
        .iter()
        .map(|&(known, _)| known)
        .chain(commands.iter().map(String::as_str));
    let nearest = names
        .map(|known| (likeness(known), known))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let advice = match nearest {
        Some((likeness, known)) if likeness >= 0.5 => format!("did you mean `{known}`?"),
        _ => "`snake levels` lists the built-in ones".to_owned(),
    };
    anyhow!(
        "no file or built-in level is called `{name}`, and it is no size such as 20x30; {advice}"
    )
}
