//! `snake check LEVEL...`: each level's faults, whether it can be won, and how a game went.

mod fix;
mod known;
mod level;
mod report;
mod totals;
mod unchecked;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::catalog::diagnostic::{Diagnostic, Severity};
use crate::catalog::named::Named;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::deadline::seconds;
use crate::os::streams::{Reader, print, tell};
use crate::outcome::Outcome;
use level::Checker;
use report::{Report, make_fixes};
use totals::Totals;
use unchecked::{unchecked_games, unchecked_subfolders};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  snake check --strict my-levels/
  snake check --explain --fix mine.txt
  snake check week1.txt handins/")]
pub struct Args {
    /// Levels and packs, or - for standard input
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How long to search for a win, for each level
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    time_limit: Duration,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Also print a puzzle's grade, a shortest win, and what does not matter
    #[arg(long)]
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
    let mut run = Run {
        args,
        checker: Checker::new(args),
        totals: Totals::default(),
        worst: Outcome::Done,
        reader: Reader::Present,
    };
    for warning in unchecked_subfolders(&args.levels) {
        tell(Diagnostic::general(Severity::Warning, warning));
        run.worst = Outcome::no_if(args.strict);
    }
    for note in unchecked_games(&args.levels) {
        tell(Diagnostic::general(Severity::Note, note));
    }
    let mut has_pack = false;
    for argument in &args.levels {
        match Named::find_or_input(argument, &args.rules) {
            Ok(named) => {
                has_pack |= named.is_pack();
                run.check_all(named)?;
            }
            Err(error) => run.worst = Outcome::report(error),
        }
    }
    if has_pack && !args.json {
        print(format_args!("{}\n", run.totals))?;
    }
    Ok(run.worst)
}

struct Run<'a> {
    args: &'a Args,
    checker: Checker<'a>,
    totals: Totals,
    worst: Outcome,
    reader: Reader,
}

impl Run<'_> {
    /// Checks the levels that one argument names.
    fn check_all(&mut self, named: Named) -> Result<()> {
        let is_in_pack = named.is_pack();
        self.checker.known.begin_argument();
        let pack = named.into_pack();
        let mut sources = pack.levels().peekable();
        let mut reports = Vec::new();
        while let Some(source) = sources.next() {
            if self.reader == Reader::Gone {
                // The levels that are left go unchecked, so they cannot be called sound.
                self.worst = self.worst.max(Outcome::No);
                break;
            }
            let checked = self.checker.check(&source, is_in_pack);
            reports.push(checked.unwrap_or_else(|error| Report::invalid(&source, error)));
            // The reports on a file of many levels wait for each other, so that it is written once.
            if self.args.fix && sources.peek().is_some_and(Source::is_later_in_file) {
                continue;
            }
            make_fixes(&mut reports);
            reports.drain(..).try_for_each(|report| self.show(report))?;
        }
        Ok(())
    }

    fn show(&mut self, mut report: Report) -> Result<()> {
        let is_faulty = report.is_faulty(self.args.strict);
        self.worst = self.worst.max(Outcome::no_if(is_faulty));
        self.totals.add(&report);
        self.reader = report.show(self.args.json)?;
        if let Some(failure) = report.failure {
            self.worst = Outcome::report(failure);
        }
        Ok(())
    }
}
