//! `snake levels [FOLDER]`: a table of levels.

use std::path::PathBuf;

use anyhow::Result;

use super::rule_flags::RuleFlags;
use super::{Outcome, pack, print, report};
use crate::platform::score_file::ScoreFile;
use crate::printable::aligned;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels [default: the built-in levels]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let scores = ScoreFile::open();
    let mut outcome = Outcome::Done;
    let mut rows = Vec::new();
    for setup in pack::load(args.folder.as_deref(), &RuleFlags::default())? {
        match setup {
            Ok(setup) => rows.push(setup.listing(scores.best(&setup.level))),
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
