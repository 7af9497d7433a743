//! `snake levels [FOLDER]`: a table of levels.

use std::path::PathBuf;

use anyhow::Result;

use super::{Outcome, print, report};
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::printable::aligned;
use crate::os::score_file::ScoreFile;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels [default: the built-in levels]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let scores = ScoreFile::open();
    let mut outcome = Outcome::Done;
    let mut rows = Vec::new();
    for entry in pack::load(args.folder.as_deref(), &RuleFlags::default())? {
        match entry {
            Ok(entry) => rows.push(entry.listing(scores.best(&entry.level))),
            Err(error) => outcome = report(&error),
        }
    }
    // There is no heading, so that every line starts with a level's name.
    print(
        aligned(&rows)
            .iter()
            .map(|line| format!("{line}\n"))
            .collect::<String>(),
    )?;
    Ok(outcome)
}
