//! `snake levels [FOLDER]`: a table of levels.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::streams::{print, tell};
use crate::os::terminal_info::TerminalInfo;
use crate::outcome::Outcome;
use crate::playthrough::scores::Scores;
use crate::playthrough::tally::Tally;
use crate::text::{aligned, width_of};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels, or `puzzles` [default: the built-in levels]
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
    let mut rows = Vec::from_iter(pack.entries.iter().map(|entry| scores.listing(entry)));
    let mut lines = aligned(&rows);
    // In a pipe every line starts with a level's name, so only a terminal gets the count.
    if io::stdout().is_terminal() {
        // The titles give way, so that the marks stay on the line.
        if lines
            .iter()
            .any(|line| width_of(line) > TerminalInfo::now().width)
        {
            rows.iter_mut()
                .for_each(|[_, _, _, _, title, ..]| title.clear());
            lines = aligned(&rows);
        }
        lines.extend(Tally::of(&pack, &scores).map(|tally| tally.to_string()));
    }
    let outcome = pack
        .left_out
        .into_iter()
        .map(|(_, error)| Outcome::report(error))
        .max();
    print(String::from_iter(lines.into_iter().map(|line| line + "\n")))?;
    Ok(outcome.unwrap_or(Outcome::Done))
}
