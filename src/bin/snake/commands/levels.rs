//! `snake levels [PACK]`: a table of levels.

use std::io::{self, IsTerminal};
use std::mem;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use snake::playthrough::{Member, Results, Standing};

use crate::catalog::built_in::BuiltInPack;
use crate::catalog::columns::{Columns, numbers, under_chapters};
use crate::catalog::named::Named;
use crate::catalog::pack::OpenedPack;
use crate::catalog::pack_source::PackSource;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::streams::{print, tell};
use crate::os::terminal_info::TerminalInfo;
use crate::outcome::Outcome;
use crate::player::stored_results;
use crate::text::{aligned, clipped, width_of};

/// The width of the table in a pipe or a file.
const USUAL_WIDTH: usize = 80;
const WIDEST_TITLE: usize = 40;
/// A title that would be cut shorter than this is left out.
const NARROWEST_TITLE: usize = 12;

// The columns of the table that give way where it is too wide.
const NUMBER: usize = 0;
const NAME: usize = 1;
const KIND: usize = 3;
const PAR: usize = 4;
const TITLE: usize = 5;

type Row = [String; 8];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder, a file of levels, `campaign`, `puzzles` or `arenas` [default: the built-in levels]
    pack: Option<PathBuf>,
    /// Print a line of JSON for each level in place of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let source = match &args.pack {
        Some(pack) => Named::find(pack, &RuleFlags::default())?.into_pack(),
        None => PackSource::BuiltIn(BuiltInPack::All),
    };
    let opened = OpenedPack::to_list(&source);
    let results = stored_results();
    opened.warnings.iter().flatten().for_each(tell);
    let lines = if args.json {
        json_lines(&opened, &results)?
    } else if io::stdout().is_terminal() {
        for_terminal(&opened, &results)
    } else {
        for_pipe(&opened, &results)
    };
    let mut outcome = Outcome::Done;
    for level in opened.left_out {
        outcome = Outcome::report(level.error);
    }
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    print(text)?;
    Ok(outcome)
}

/// A level's line of `--json`.
#[derive(Serialize)]
struct Listed<'a> {
    level: &'a str,
    number: Option<String>,
    title: Option<&'a str>,
    chapter: Option<&'a str>,
    rows: usize,
    cols: usize,
    par: Option<u64>,
    standing: &'static str,
    best_moves: Option<u64>,
}

fn json_lines(opened: &OpenedPack, results: &Results) -> Result<Vec<String>> {
    let pack = &opened.pack;
    let mut lines = Vec::new();
    for (index, (member, name)) in pack.members().iter().zip(&opened.names).enumerate() {
        let level = &member.summary;
        let chapter = pack.chapter_of(index).map(|index| &pack.chapters()[index]);
        lines.push(serde_json::to_string(&Listed {
            level: name,
            number: member.number.map(|number| number.to_string()),
            title: level.title.as_deref(),
            chapter: chapter.map(|chapter| chapter.name.as_str()),
            rows: level.rows,
            cols: level.cols,
            par: level.par,
            standing: match results.standing(level) {
                Standing::Unsolved => "unsolved",
                Standing::Helped => "helped",
                Standing::Solved => "solved",
                Standing::InPar => "par",
            },
            best_moves: results.best_win(level),
        })?);
    }
    Ok(lines)
}

/// In a pipe every line starts with a level's whole name.
fn for_pipe(opened: &OpenedPack, results: &Results) -> Vec<String> {
    let members = opened.pack.members().iter();
    let mut rows: Vec<_> = members.map(|member| row(member, results)).collect();
    fit(&mut rows, USUAL_WIDTH);
    aligned(&rows)
}

/// The table with each level's number, the chapters, and the count.
fn for_terminal(opened: &OpenedPack, results: &Results) -> Vec<String> {
    let members = opened.pack.members();
    let width = TerminalInfo::now().width;
    let mut rows = Vec::new();
    for (member, number) in members.iter().zip(numbers(&opened.pack)) {
        let mut row = row(member, results);
        row[NUMBER] = format!("{number:>2}");
        rows.push(row);
    }
    // A number opens a level as well as its name does, so the title can stand in for that.
    if overflow(&rows, width) > 0 {
        for (row, member) in rows.iter_mut().zip(members) {
            row[TITLE].clear();
            if member.number.is_some() {
                row[NAME] = clipped(&member.title, WIDEST_TITLE);
            }
        }
        fit(&mut rows, width);
        narrow(&mut rows, NAME, width);
    }
    let mut lines = under_chapters(aligned(&rows), &opened.pack, results);
    lines.extend(results.tally(members).map(|tally| tally.to_string()));
    lines
}

fn row(member: &Member, results: &Results) -> Row {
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

/// Makes room for the marks. First the par takes the place of the kind, and then the title shrinks.
fn fit(rows: &mut [Row], width: usize) {
    if overflow(rows, width) > 0 {
        for row in rows.iter_mut().filter(|row| !row[PAR].is_empty()) {
            row[KIND] = mem::take(&mut row[PAR]);
        }
    }
    narrow(rows, TITLE, width);
    if overflow(rows, width) > 0 {
        rows.iter_mut().for_each(|row| row[TITLE].clear());
    }
}

/// Cuts the texts in `column` by as much as the table is too wide, as long as they can be read.
fn narrow(rows: &mut [Row], column: usize, width: usize) {
    let widest = rows.iter().map(|row| width_of(&row[column])).max();
    let room = widest.unwrap_or(0).saturating_sub(overflow(rows, width));
    for row in rows {
        row[column] = clipped(&row[column], room.max(NARROWEST_TITLE));
    }
}

/// By how many columns the table is wider than `width`.
fn overflow(rows: &[Row], width: usize) -> usize {
    let widest = aligned(rows).iter().map(|line| width_of(line)).max();
    widest.unwrap_or(0).saturating_sub(width)
}
