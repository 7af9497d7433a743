//! `snake check LEVEL...`: each level's faults, and whether it can be won.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use snake::Level;
use snake::grade::Grade;
use snake::level::{Key, Loaded, Place};

use crate::audit::explain::explanation;
use crate::audit::{About, Audit, Concern, Seeds, audit};
use crate::catalog::diagnostic::{Diagnostic, Refusal, Severity};
use crate::catalog::document::Reading;
use crate::catalog::folder::{any_level_files, subfolders};
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::deadline::seconds;
use crate::os::editable::{EditableFile, backup_notice};
use crate::os::progress::ProgressLine;
use crate::os::streams::{Reader, print, tell};
use crate::outcome::Outcome;
use crate::text::{counted, printable};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  snake check --strict my-levels/\n  snake check --explain --fix mine.txt"
)]
pub struct Args {
    /// Files, folders of .txt and .csv files, built-in names, `campaign`, `puzzles`, sizes, or - for standard input
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How long to search for a win, for each level
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    time_limit: Duration,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Also print a puzzle's grade, a shortest win, and what does not matter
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
    for warning in unchecked_subfolders(&args.levels, &sources) {
        tell(Diagnostic::general(Severity::Warning, warning));
        worst = worst.max(Outcome::no_if(args.strict));
    }
    for (checked, source) in (1..).zip(&sources) {
        let mut report = check(source, args).unwrap_or_else(|error| Report::invalid(source, error));
        let is_faulty =
            report.has(Severity::Error) || (args.strict && report.has(Severity::Warning));
        worst = worst.max(Outcome::no_if(is_faulty));
        let reader = report.show(args)?;
        if let Some(failure) = report.failure {
            worst = Outcome::report(failure);
        }
        if reader == Reader::Gone && checked < sources.len() {
            return Ok(worst.max(Outcome::No));
        }
    }
    Ok(worst)
}

/// A warning for each folder below the `arguments` that has levels which are not among `sources`.
fn unchecked_subfolders(arguments: &[PathBuf], sources: &[Source]) -> Vec<String> {
    let real_path = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let checked: HashSet<_> = sources
        .iter()
        .filter_map(Source::file)
        .map(real_path)
        .collect();
    let mut seen = HashSet::new();
    let mut warnings = Vec::new();
    for folder in arguments.iter().flat_map(|argument| subfolders(argument)) {
        if !seen.insert(real_path(&folder)) {
            continue;
        }
        match any_level_files(&folder) {
            Ok(mut files) => {
                files.retain(|file| !checked.contains(&real_path(file)));
                if !files.is_empty() {
                    warnings.push(format!(
                        "the subfolder {} has {} left unchecked; name it too",
                        folder.display(),
                        counted(files.len(), "level")
                    ));
                }
            }
            Err(error) => warnings.push(format!("a subfolder is left unchecked: {error:#}")),
        }
    }
    warnings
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
    seeds: Option<Seeds>,
    findings: Vec<Diagnostic>,
    /// What standard output gets without `--json`.
    #[serde(skip)]
    text: String,
    /// What kept the command from its job, such as a file that cannot be read or written.
    #[serde(skip)]
    failure: Option<anyhow::Error>,
}

impl Report {
    /// The report on a level that did not load.
    fn invalid(source: &Source, error: anyhow::Error) -> Self {
        let mut report = Self {
            level: source.name(),
            verdict: "invalid",
            ..Self::default()
        };
        match error.downcast() {
            // Finding a level's faults is this command's job, so they are no failure.
            Ok(Refusal(faults)) => report.findings = faults,
            Err(error) => report.failure = Some(error),
        }
        report
    }

    fn has(&self, severity: Severity) -> bool {
        self.findings.iter().any(|found| found.severity == severity)
    }

    /// Prints the report. A line of JSON lists the failure among its findings.
    fn show(&mut self, args: &Args) -> Result<Reader> {
        if !args.json {
            self.findings.iter().for_each(tell);
            return print(&self.text);
        }
        if let Some(failure) = &self.failure {
            let finding = Diagnostic::general(Severity::Error, format!("{failure:#}"));
            self.findings.push(finding);
        }
        print(serde_json::to_string(self)? + "\n")
    }
}

fn check(source: &Source, args: &Args) -> Result<Report> {
    let document = source.read()?;
    let reading = document.load(&args.rules)?;
    let level = &reading.level;
    let progress = ProgressLine::start(args.time_limit);
    let mut audit = audit(level, &|stage| progress.keep_going(stage));
    let mut report = Report {
        level: document.name.clone(),
        verdict: audit.answer.verdict(),
        fewest: audit.answer.fewest(),
        seeds: audit.answer.seeds(),
        text: format!(
            "{}: {}x{}, {}: {}\n",
            printable(&document.name),
            level.board().rows(),
            level.board().cols(),
            audit.objective,
            audit.answer
        ),
        ..Report::default()
    };
    if args.fix {
        report.failure = fix_par(source.file(), level, &mut audit)
            .with_context(|| format!("cannot write the par into {}", document.name))
            .err();
    }
    let keep_going = || progress.keep_going("grading");
    if args.explain {
        for line in explanation(level, audit.solved.as_ref(), keep_going) {
            report.text += format!("  {line}").trim_end();
            report.text += "\n";
        }
    } else if args.json
        && let Some(solved) = &audit.solved
    {
        let analysis = solved.analyse(keep_going);
        report.ways = analysis.ways;
        report.grade = analysis.grade.map(Grade::name);
        report.detours = analysis.detours;
    }
    report.findings = findings(&reading, audit.concerns);
    Ok(report)
}

/// Writes a proven par into the level's file, and turns the concerns on the old one into a note.
fn fix_par(path: Option<&Path>, level: &Level, audit: &mut Audit) -> Result<()> {
    let Some(par) = audit.answer.fewest() else {
        return Ok(());
    };
    // After some moves, the fewest from there on says nothing of the level's par.
    if level.par() == Some(par) || !level.moves().is_empty() {
        return Ok(());
    }
    let about = About::Option(Key::Par);
    let message = match path {
        None => format!("par {par} is not written, because this level has no file"),
        Some(path) => match write_par(path, level, par)? {
            Fix::Written { backup } => {
                audit.concerns.retain(|concern| concern.about != about);
                match backup {
                    Some(backup) => format!("wrote `par: {par}`; {}", backup_notice(&backup)),
                    None => format!("wrote `par: {par}`"),
                }
            }
            Fix::OtherPuzzle => {
                format!("par {par} is not written, because it is for other rules than the file's")
            }
        },
    };
    audit.concerns.push(Concern {
        about,
        severity: Severity::Note,
        message,
    });
    Ok(())
}

/// What came of writing a par into a file.
enum Fix {
    Written { backup: Option<PathBuf> },
    OtherPuzzle,
}

/// Writes `par` into the file, if that holds the same puzzle as `level`.
fn write_par(path: &Path, level: &Level, par: u64) -> Result<Fix> {
    let mut file = EditableFile::open(path)?;
    let text = file.text();
    let Ok(loaded) = Level::load(&text) else {
        return Ok(Fix::OtherPuzzle);
    };
    let is_same_puzzle = loaded.level.rules() == level.rules()
        && loaded.level.board() == level.board()
        && loaded.level.body() == level.body();
    if !is_same_puzzle {
        return Ok(Fix::OtherPuzzle);
    }
    let backup = file.write(&loaded.rewrite(&loaded.level.clone().with_par(par)))?;
    Ok(Fix::Written { backup })
}

/// What the loader found, and then the `concerns` in the order of the text.
fn findings(reading: &Reading<'_>, concerns: Vec<Concern>) -> Vec<Diagnostic> {
    let reporter = reading.reporter;
    let mut from_audit = Vec::new();
    for concern in concerns {
        let loaded = reading.loaded.as_ref();
        let place = loaded.map(|loaded| place_of(concern.about, loaded));
        from_audit.push(reporter.report(place, concern.severity, concern.message));
    }
    from_audit.sort_by_key(|found| found.place.map(|place| place.offset));

    let mut notes = Vec::new();
    if let Some(loaded) = &reading.loaded {
        let ignored = |_: &()| "this line is ignored".to_owned();
        notes.extend(reporter.report_all(&loaded.remarks, Severity::Note, ToString::to_string));
        notes.extend(reporter.report_all(&loaded.ignored, Severity::Note, ignored));
    }
    // The audit's warning or error on a line replaces the loader's guess about it.
    let line_of = |found: &Diagnostic| found.place.map(|place| place.line);
    for found in &from_audit {
        if found.severity != Severity::Note {
            notes.retain(|note| line_of(note) != line_of(found));
        }
    }
    [reading.warnings(), notes, from_audit].concat()
}

/// Where the text has what a concern is about, or else its header.
fn place_of(about: About, loaded: &Loaded<'_>) -> Place {
    let place = match about {
        About::Level => None,
        About::Cell(position) => loaded.place_of_cell(position),
        About::Option(key) => loaded.place_of_option(key),
    };
    place.unwrap_or(loaded.place_of_header())
}
