//! `snake check LEVEL...`: each level's faults, and whether it can be won.

mod answer;
mod arena;
mod audit;
mod puzzle;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use snake::level::Loaded;

use super::{Outcome, Reader, print, report};
use crate::catalog::diagnostic::{Refusal, Severity};
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::printable::printable;
use crate::os::progress::{Progress, seconds};
use crate::os::tell;
use audit::Audit;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  snake check --strict my-levels/")]
pub struct Args {
    /// Files, folders of .txt and .csv files, built-in names or sizes
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How long to search for a win, for each level
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    time_limit: Duration,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut worst = Outcome::Done;
    let mut sources = args
        .levels
        .iter()
        .flat_map(|argument| sources_in(argument))
        .peekable();
    while let Some(open) = sources.next() {
        let (outcome, summary) = match open().and_then(|source| check(&source, args)) {
            Ok(checked) => checked,
            // Finding a level's faults is this command's job, so they are a no and not a failure.
            Err(error) if error.is::<Refusal>() => (report(&error).min(Outcome::No), String::new()),
            Err(error) => (report(&error), String::new()),
        };
        worst = worst.max(outcome);
        if print(summary)? == Reader::Gone && sources.peek().is_some() {
            return Ok(worst.max(Outcome::No));
        }
    }
    Ok(worst)
}

/// Reads a level when its turn comes, so that a pack is never in memory all at once.
type Opener<'a> = Box<dyn FnOnce() -> Result<Source> + 'a>;

fn sources_in(argument: &Path) -> Vec<Opener<'_>> {
    if !argument.is_dir() {
        return vec![Box::new(|| Source::find(argument))];
    }
    match pack::files_in(argument) {
        Ok(files) => files
            .into_iter()
            .map(|file| Box::new(move || Source::file(&file)) as Opener)
            .collect(),
        Err(error) => vec![Box::new(|| Err(error))],
    }
}

/// Reports on one level, and gives its line for standard output.
fn check(source: &Source, args: &Args) -> Result<(Outcome, String)> {
    let loaded = source.load(&args.rules)?;
    source.warn(&loaded);
    note_ignored_lines(source, &loaded);

    let audit = Audit::of(&loaded, Progress::start(args.time_limit));
    for remark in &audit.remarks {
        tell(
            source
                .document()
                .point_at(remark.place, remark.severity, &remark.message),
        );
    }
    let has = |severity| {
        audit
            .remarks
            .iter()
            .any(|remark| remark.severity == severity)
    };
    let has_warning = has(Severity::Warning) || !loaded.warnings.is_empty();
    let outcome = if has(Severity::Error) || (args.strict && has_warning) {
        Outcome::No
    } else {
        Outcome::Done
    };

    let (name, board) = (printable(&source.name), loaded.level.board());
    let summary = format!(
        "{name}: {}x{}, {}: {}\n",
        board.rows(),
        board.cols(),
        audit.objective,
        audit.answer
    );
    Ok((outcome, summary))
}

fn note_ignored_lines(source: &Source, loaded: &Loaded<'_>) {
    let document = source.document();
    let notes = loaded
        .ignored
        .listed()
        .iter()
        .map(|line| document.point_at(line.place, Severity::Note, "this line is ignored"));
    notes
        .chain(document.count_unlisted(&loaded.ignored, Severity::Note))
        .for_each(tell);
}
