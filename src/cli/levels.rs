//! `snake levels [FOLDER]`: a table of levels.

use std::path::PathBuf;

use anyhow::Result;
use snake::Level;

use super::pack::{self, BUILT_IN};
use super::rule_flags::RuleFlags;
use super::source::Source;
use super::{Outcome, print, report};
use crate::platform::score_file::ScoreFile;
use crate::playthrough::kind_of;
use crate::printable::{clipped, printable, width_of};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels [default: the built-in levels]
    folder: Option<PathBuf>,
}

type Row = [String; 6];

pub fn run(args: &Args) -> Result<Outcome> {
    let scores = ScoreFile::open();
    let mut outcome = Outcome::Done;
    let mut rows = Vec::new();
    let mut list = |name: &str, source: Result<Source>| match source
        .and_then(|source| Ok(source.load(&RuleFlags::default())?.level))
    {
        Ok(level) => rows.push(row(name, &level, &scores)),
        Err(error) => outcome = report(&error),
    };
    match &args.folder {
        None => BUILT_IN
            .iter()
            .for_each(|level| list(level.0, Ok(Source::built_in(level)))),
        Some(folder) => {
            for path in pack::files_in(folder)? {
                list(
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    Source::file(&path),
                );
            }
        }
    }
    print(table(&rows))?;
    Ok(outcome)
}

fn row(name: &str, level: &Level, scores: &ScoreFile) -> Row {
    [
        printable(name),
        format!("{}x{}", level.board().rows(), level.board().cols()),
        kind_of(level),
        level
            .par()
            .map(|par| format!("par {par}"))
            .unwrap_or_default(),
        clipped(level.title().unwrap_or_default(), 40),
        scores
            .best(level)
            .map(|best| format!("best: {best}"))
            .unwrap_or_default(),
    ]
}

/// There is no heading, so that every line starts with a level's name.
fn table(rows: &[Row]) -> String {
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| width_of(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let line = |row: &Row| {
        let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let line: String = cells
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - width_of(cell)))
            .collect();
        format!("{}\n", line.trim_end())
    };
    rows.iter().map(line).collect()
}
