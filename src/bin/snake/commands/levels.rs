//! `snake levels [FOLDER]`: a table of levels.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use snake::playthrough::{Member, Results};

use crate::catalog::built_in::BuiltInPack;
use crate::catalog::columns::{Columns, under_chapters};
use crate::catalog::pack::OpenedPack;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::streams::{print, tell};
use crate::os::terminal_info::TerminalInfo;
use crate::outcome::Outcome;
use crate::player::stored_results;
use crate::text::{aligned, clipped, width_of};

const WIDEST_TITLE: usize = 40;

// The columns of the table that a terminal may get in another form.
const NUMBER_COLUMN: usize = 0;
const NAME_COLUMN: usize = 1;
const TITLE_COLUMN: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of .txt and .csv levels, `campaign` or `puzzles` [default: the built-in levels]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let opened = match &args.folder {
        Some(folder) => OpenedPack::to_list(folder)?,
        None => OpenedPack::built_in(BuiltInPack::All, &RuleFlags::default()),
    };
    let results = stored_results();
    opened.warnings.iter().flatten().for_each(tell);
    let members = opened.pack.members().iter();
    let rows: Vec<_> = members.map(|member| row(member, &results)).collect();
    // In a pipe every line starts with a level's name.
    let lines = if io::stdout().is_terminal() {
        for_terminal(rows, &opened, &results)
    } else {
        aligned(&rows)
    };
    let mut outcome = Outcome::Done;
    for (_, error) in opened.left_out {
        outcome = Outcome::report(error);
    }
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    print(text)?;
    Ok(outcome)
}

/// A level's line of the table. The first column is for its number, which only a terminal gets.
fn row(member: &Member, results: &Results) -> [String; 8] {
    let level = &member.summary;
    let Columns {
        size,
        kind,
        par,
        mark,
        best,
    } = Columns::of(level, results);
    let name = level.name.clone();
    let title = clipped(level.title.as_deref().unwrap_or_default(), WIDEST_TITLE);
    [String::new(), name, size, kind, par, title, mark, best]
}

/// The table with the number that `play` takes for each level, the chapters, and the count.
fn for_terminal(mut rows: Vec<[String; 8]>, opened: &OpenedPack, results: &Results) -> Vec<String> {
    // The list of all levels is no pack that can be opened, so its levels go by their names.
    let goes_by_names = opened.built_in == Some(BuiltInPack::All);
    if !goes_by_names {
        for (row, member) in rows.iter_mut().zip(opened.pack.members()) {
            row[NUMBER_COLUMN] = format!("{:>2}", member.number);
        }
    }
    // The name or the title gives way, so that the marks stay on the line.
    let width = TerminalInfo::now().width;
    if aligned(&rows).iter().any(|line| width_of(line) > width) {
        for (row, member) in rows.iter_mut().zip(opened.pack.members()) {
            row[TITLE_COLUMN].clear();
            if !goes_by_names {
                row[NAME_COLUMN] = clipped(&member.title, WIDEST_TITLE);
            }
        }
    }
    let mut lines = under_chapters(aligned(&rows), &opened.pack, results);
    if let Some(tally) = results.tally(opened.pack.members()) {
        lines.push(tally.to_string());
    }
    lines
}
