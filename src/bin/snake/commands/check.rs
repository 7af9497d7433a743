//! `snake check LEVEL...`: each level's faults, and whether it can be won.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::audit::{About, audit};
use crate::catalog::diagnostic::{Refusal, Severity};
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::deadline::seconds;
use crate::os::printable::printable;
use crate::os::progress::Progress;
use crate::os::streams::{Reader, print, tell};
use crate::outcome::Outcome;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  snake check --strict my-levels/")]
pub struct Args {
    /// Files, folders of .txt and .csv files, built-in names, `puzzles`, sizes, or - for standard input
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
    let mut sources = Vec::new();
    for argument in &args.levels {
        match pack::sources_in(argument, Source::find_or_input) {
            Ok(found) => sources.extend(found),
            Err(error) => worst = Outcome::report(error),
        }
    }
    for (checked, source) in (1..).zip(&sources) {
        let (outcome, summary) = match check(source, args) {
            Ok(checked) => checked,
            // Finding a level's faults is this command's job, so they are a no and not a failure.
            Err(error) if error.is::<Refusal>() => {
                (Outcome::report(error).min(Outcome::No), String::new())
            }
            Err(error) => (Outcome::report(error), String::new()),
        };
        worst = worst.max(outcome);
        if print(summary)? == Reader::Gone && checked < sources.len() {
            return Ok(worst.max(Outcome::No));
        }
    }
    Ok(worst)
}

/// Reports on one level, and gives its line for standard output.
fn check(source: &Source, args: &Args) -> Result<(Outcome, String)> {
    let document = source.read()?;
    let reading = document.load(&args.rules)?;
    let (reporter, warnings) = (reading.reporter, reading.warnings());
    warnings.iter().for_each(tell);
    if let Some(loaded) = &reading.loaded {
        reporter
            .report_all(&loaded.ignored, Severity::Note, |_| {
                "this line is ignored".to_owned()
            })
            .iter()
            .for_each(tell);
    }

    let progress = Progress::start(args.time_limit);
    let mut audit = audit(&reading.level, &|stage| progress.keep_going(stage));
    progress.wipe();
    let place_of = |about| {
        let loaded = reading.loaded.as_ref()?;
        let place = match about {
            About::Level => None,
            About::Cell(position) => loaded.place_of_cell(position),
            About::Option(key) => loaded.place_of_option(key),
        };
        place.or(Some(loaded.place_of_header()))
    };
    audit
        .remarks
        .sort_by_key(|remark| place_of(remark.about).map(|place| place.offset));
    let (name, board) = (printable(&document.name), reading.level.board());
    for remark in &audit.remarks {
        tell(reporter.report(place_of(remark.about), remark.severity, &remark.message));
    }
    let has = |severity| {
        audit
            .remarks
            .iter()
            .any(|remark| remark.severity == severity)
    };
    let has_warning = has(Severity::Warning) || !warnings.is_empty();
    let outcome = Outcome::no_if(has(Severity::Error) || (args.strict && has_warning));
    let summary = format!(
        "{name}: {}x{}, {}: {}\n",
        board.rows(),
        board.cols(),
        audit.objective,
        audit.answer
    );
    Ok((outcome, summary))
}
