//! `snake levels [FOLDER]`: a table of levels.

use std::path::PathBuf;

use anyhow::Result;

use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::printable::aligned;
use crate::os::streams::{print, tell};
use crate::outcome::Outcome;
use crate::playthrough::scores::Scores;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels [default: the built-in levels]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (pack, scores) = (
        Pack::open(args.folder.as_deref(), &RuleFlags::default())?,
        Scores::open(),
    );
    pack.entries
        .iter()
        .flat_map(|entry| &entry.warnings)
        .for_each(tell);
    let rows: Vec<_> = pack
        .entries
        .iter()
        .map(|entry| scores.listing(entry))
        .collect();
    let outcome = pack.left_out.into_iter().map(Outcome::report).max();
    // There is no heading, so that every line starts with a level's name.
    print(String::from_iter(
        aligned(&rows).into_iter().map(|line| line + "\n"),
    ))?;
    Ok(outcome.unwrap_or(Outcome::Done))
}
