//! `snake check LEVEL...`: each level's faults, and whether it can be won.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use snake::grade::{Grade, analyse};
use snake::level::Key;
use snake::{Game, Level};

use crate::audit::explain::explanation;
use crate::audit::{About, Audit, Concern, audit};
use crate::catalog::diagnostic::{Diagnostic, Refusal, Severity};
use crate::catalog::document::Reading;
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::deadline::seconds;
use crate::os::editable::EditableFile;
use crate::os::progress::ProgressLine;
use crate::os::streams::{Reader, print, tell};
use crate::outcome::Outcome;
use crate::text::printable;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  snake check --strict my-levels/\n  snake check --explain --fix mine.txt"
)]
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
    /// Also print a puzzle's grade, its ways, and a shortest win drawn on its board
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// Print a line of JSON for each level in place of the text
    #[arg(long)]
    json: bool,
    /// Write each proven par into its file
    #[arg(long)]
    fix: bool,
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
        let report = match check(source, args).map_err(anyhow::Error::downcast) {
            Ok(report) => report,
            // Finding a level's faults is this command's job, so they are a no and not a failure.
            Err(Ok(Refusal(findings))) => Report {
                level: source.name(),
                verdict: "invalid",
                findings,
                ..Report::default()
            },
            Err(Err(error)) => {
                worst = Outcome::report(error);
                continue;
            }
        };
        let has = |severity| {
            report
                .findings
                .iter()
                .any(|found| found.severity == severity)
        };
        worst = worst.max(Outcome::no_if(
            has(Severity::Error) || (args.strict && has(Severity::Warning)),
        ));
        let reader = if args.json {
            print(serde_json::to_string(&report)? + "\n")
        } else {
            report.findings.iter().for_each(tell);
            print(report.text)
        };
        if reader? == Reader::Gone && checked < sources.len() {
            return Ok(worst.max(Outcome::No));
        }
    }
    Ok(worst)
}

/// What is found out about one level, with the fields of `--json`.
#[derive(Debug, Default, Serialize)]
struct Report {
    level: String,
    verdict: &'static str,
    fewest: Option<u64>,
    ways: Option<u64>,
    grade: Option<&'static str>,
    detours: Option<u32>,
    findings: Vec<Diagnostic>,
    /// What standard output gets without `--json`.
    #[serde(skip)]
    text: String,
}

fn check(source: &Source, args: &Args) -> Result<Report> {
    let document = source.read()?;
    let reading = document.load(&args.rules)?;
    let (level, progress) = (&reading.level, ProgressLine::start(args.time_limit));
    let mut audit = audit(level, &|stage| progress.keep_going(stage));
    if args.fix {
        fix_par(source.file(), level, &mut audit)
            .with_context(|| format!("cannot write the par into {}", document.name))?;
    }

    let (rows, cols) = (level.board().rows(), level.board().cols());
    let mut text = format!(
        "{}: {rows}x{cols}, {}: {}\n",
        printable(&document.name),
        audit.objective,
        audit.answer
    );
    let keep_going = || progress.keep_going("grading");
    let is_graded = (args.explain || args.json) && audit.win.is_some();
    let analysis = is_graded.then(|| analyse(&Game::new(level), keep_going));
    if args.explain {
        for line in explanation(level, &audit, analysis.as_ref(), keep_going) {
            text += format!("  {line}").trim_end();
            text += "\n";
        }
    }
    Ok(Report {
        level: document.name.clone(),
        verdict: audit.answer.verdict(),
        fewest: audit.answer.fewest(),
        ways: analysis.as_ref().and_then(|analysis| analysis.ways),
        grade: analysis
            .as_ref()
            .and_then(|analysis| analysis.grade.map(Grade::name)),
        detours: analysis.and_then(|analysis| analysis.detours),
        findings: findings(&reading, audit.concerns),
        text,
    })
}

/// Writes a proven par into the level's file, and turns the concerns on the old one into a note.
fn fix_par(path: Option<&Path>, level: &Level, audit: &mut Audit) -> Result<()> {
    // After some moves, the fewest from there on says nothing of the level's par.
    let is_news = |&par: &u64| level.par() != Some(par) && level.moves().is_empty();
    let Some(par) = audit.answer.fewest().filter(is_news) else {
        return Ok(());
    };
    let mut file = path.map(EditableFile::open).transpose()?;
    let text = file
        .as_ref()
        .and_then(EditableFile::text)
        .unwrap_or_default();
    let message = match (&mut file, Level::load(&text)) {
        (Some(file), Ok(loaded))
            if (loaded.level.rules(), loaded.level.board()) == (level.rules(), level.board()) =>
        {
            file.write(&loaded.rewrite(&loaded.level.clone().with_par(par)))?;
            audit
                .concerns
                .retain(|concern| !matches!(concern.about, About::Option(Key::Par)));
            format!("wrote `par: {par}`")
        }
        (Some(_), _) => {
            format!("par {par} is not written, because it is for other rules than the file's")
        }
        (None, _) => format!("par {par} is not written, because this level has no file"),
    };
    audit.concerns.push(Concern {
        about: About::Option(Key::Par),
        severity: Severity::Note,
        message,
    });
    Ok(())
}

/// What the loader found, and then the `concerns` in the order of the text.
fn findings(reading: &Reading<'_>, concerns: Vec<Concern>) -> Vec<Diagnostic> {
    let (reporter, mut findings) = (reading.reporter, reading.warnings());
    if let Some(loaded) = &reading.loaded {
        findings.extend(reporter.report_all(&loaded.remarks, Severity::Note, ToString::to_string));
        findings.extend(reporter.report_all(&loaded.ignored, Severity::Note, |_| {
            "this line is ignored".to_owned()
        }));
    }
    let place_of = |about| {
        let loaded = reading.loaded.as_ref()?;
        let place = match about {
            About::Level => None,
            About::Cell(position) => loaded.place_of_cell(position),
            About::Option(key) => loaded.place_of_option(key),
        };
        place.or(Some(loaded.place_of_header()))
    };
    let report = |concern: Concern| {
        reporter.report(place_of(concern.about), concern.severity, concern.message)
    };
    let mut concerns = Vec::from_iter(concerns.into_iter().map(report));
    // What the audit says of a line replaces the loader's guess about it.
    let line_of = |found: &Diagnostic| found.place.map(|place| place.line);
    let is_answered = |found: &Diagnostic| {
        concerns
            .iter()
            .any(|concern| concern.severity != Severity::Note && line_of(concern) == line_of(found))
    };
    findings.retain(|found| found.severity != Severity::Note || !is_answered(found));
    concerns.sort_by_key(|concern| concern.place.map(|place| place.offset));
    [findings, concerns].concat()
}
