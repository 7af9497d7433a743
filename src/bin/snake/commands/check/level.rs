//! The check of one level, or of one game.

use anyhow::Result;
use snake::grade::Grade;
use snake::level::{Key, Loaded, Place};
use snake::playthrough::result_in_words;
use snake::{Food, Game, Level, Status};

use super::Args;
use super::fix::plan_fix;
use super::known::{Known, KnownLevels};
use super::report::Report;
use crate::audit::explain::explanation;
use crate::audit::idle::idle_names;
use crate::audit::{About, Audit, Concern, audit};
use crate::catalog::diagnostic::{Diagnostic, Severity};
use crate::catalog::document::Reading;
use crate::catalog::source::Source;
use crate::os::progress::ProgressLine;
use crate::text::printable;

/// A larger board has no code in its report.
const MOST_CELLS_IN_CODE: usize = 4096;

pub struct Checker<'a> {
    args: &'a Args,
    pub known: KnownLevels,
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a Args) -> Self {
        let known = KnownLevels::new();
        Self { args, known }
    }

    pub fn check(&mut self, source: &Source, is_in_pack: bool) -> Result<Report> {
        let document = source.read()?;
        let reading = document.load(&self.args.rules)?;
        let level = &reading.level;
        let game = Game::new(level);
        let is_game = !level.moves().is_empty() || level.is_saved();
        // Nothing is left to judge in a won game, so its level is judged.
        let judged = match game.status() {
            Status::Won => level.without_moves(),
            _ => level.clone(),
        };
        let progress = ProgressLine::start(self.args.time_limit);
        let mut audit = audit(&judged, &|stage| progress.keep_going(stage));

        let identity = self.known.identify(level);
        let same_as = self.known.same_as(identity, &document.name).cloned();
        let cells = level.board().rows() * level.board().cols();
        let mut report = Report {
            level: document.name.clone(),
            verdict: audit.answer.verdict(),
            fewest: audit.answer.fewest(),
            seeds: audit.answer.seeds(),
            status: Some(game.status().name()),
            moves: Some(game.moves()),
            code: (cells <= MOST_CELLS_IN_CODE)
                .then(|| level.code_without(&[Key::Par, Key::Moves])),
            same_as: same_as.as_ref().map(|known| known.name.clone()),
            text: headline(&document.name, &game, is_game, &audit, same_as.as_ref()),
            is_game,
            ..Report::default()
        };
        // A game is somebody's work, and the fewest moves after it say nothing of the par.
        if self.args.fix && level.moves().is_empty() {
            report.fix = plan_fix(&document, &reading, &mut audit);
        }
        self.grade(&judged, &audit, &mut report, || {
            progress.keep_going("grading")
        });

        let mut concerns = audit.concerns;
        if is_game && same_as.is_some() {
            // The par that counts is that of the level that was set.
            concerns.retain(|concern| concern.about != About::Option(Key::Par));
        }
        concerns.extend(pasted_solution(&reading, &game));
        if !is_game {
            if is_in_pack {
                concerns.extend(self.known.twin(identity).map(stands_twice));
                if !self.args.fix {
                    concerns.extend(lacks_par(level, report.fewest));
                }
            }
            self.known.add(identity, &document.name, level.par());
        }
        report.findings = findings(&reading, concerns);
        Ok(report)
    }

    /// Adds what `--explain` and `--json` ask for.
    fn grade(
        &self,
        level: &Level,
        audit: &Audit,
        report: &mut Report,
        keep_going: impl Fn() -> bool,
    ) {
        let solved = audit.solved.as_ref();
        if !self.args.json {
            if self.args.explain {
                for line in explanation(level, solved, keep_going) {
                    report.text += format!("  {line}").trim_end();
                    report.text += "\n";
                }
            }
            return;
        }
        if let Some(solved) = solved {
            let analysis = solved.analyse(&keep_going);
            report.ways = analysis.ways;
            report.grade = analysis.grade.map(Grade::name);
            report.detours = analysis.detours;
        }
        if self.args.explain {
            report.idle = idle_names(level, solved, keep_going);
        }
    }
}

/// The level's line: its size, how it is won, and its verdict or how the game went.
fn headline(
    name: &str,
    game: &Game,
    is_game: bool,
    audit: &Audit,
    same_as: Option<&Known>,
) -> String {
    let board = game.board();
    let size = format!("{}x{}", board.rows(), board.cols());
    let start = format!("{name}: {size}, {}", audit.objective);
    let line = match same_as {
        Some(known) if is_game => {
            let result = result(game, known.par, audit);
            format!("{start}: {result}; a game of {}", known.name)
        }
        None if is_game => {
            let result = result(game, game.level().par(), audit);
            format!("{start}: {result}; a game of no known level")
        }
        Some(known) => format!("{start}: {}; the same as {}", audit.answer, known.name),
        None => format!("{start}: {}", audit.answer),
    };
    printable(&line) + "\n"
}

fn result(game: &Game, par: Option<u64>, audit: &Audit) -> String {
    let result = result_in_words(game.status(), game.moves(), par);
    match game.status() {
        Status::Playing => format!("{result}; {}", audit.answer),
        _ => result,
    }
}

/// Notes a solution that was pasted into a level file as `moves`, which leaves nothing to play.
fn pasted_solution(reading: &Reading<'_>, game: &Game) -> Option<Concern> {
    let level = &reading.level;
    let is_code = reading.loaded.as_ref().is_some_and(Loaded::is_code);
    let is_won_by_moves = game.status() == Status::Won && !level.moves().is_empty();
    (is_won_by_moves && !level.is_saved() && !is_code).then(|| Concern {
        about: About::Option(Key::Moves),
        severity: Severity::Note,
        message: "these moves win, so the level opens with nothing left to play; \
                  to keep them as a solution, start the line with `#`"
            .to_owned(),
    })
}

fn stands_twice(earlier: &Known) -> Concern {
    Concern {
        about: About::Level,
        severity: Severity::Warning,
        message: format!(
            "this level stands in the pack twice; it is the same as {}",
            earlier.name
        ),
    }
}

fn lacks_par(level: &Level, fewest: Option<u64>) -> Option<Concern> {
    if level.rules().food != Food::Fixed || level.par().is_some() {
        return None;
    }
    let message = match fewest {
        Some(fewest) => format!("this puzzle has no par; --fix writes `par: {fewest}`"),
        None => "this puzzle has no par".to_owned(),
    };
    Some(Concern {
        about: About::Level,
        severity: Severity::Note,
        message,
    })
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
