//! `snake solve LEVEL`: the solver on a puzzle, and the autopilot where food respawns.

mod printer;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use snake::solver::{self, Verdict};
use snake::{Food, Game, Status};

use super::flight::fly;
use super::{Outcome, delivered};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::Format;
use crate::os::printable::counted;
use crate::os::progress::{Progress, seconds};
use crate::os::tell;
use printer::Printer;

const PUZZLE_TIME: Duration = Duration::from_secs(10);
const ARENA_TIME: Duration = Duration::from_secs(300);

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The moves go to standard output and the verdict to standard error: shortest or won (exit code 0),
unsolvable or gave-up (exit code 1).

Example:
  snake solve 30x30 --seed 7 | snake 30x30 --seed 7 --quiet --must-win")]
pub struct Args {
    /// A file, a built-in name or a size such as 20x30
    level: PathBuf,
    /// Print one line of JSON in place of the moves and the verdict
    #[arg(long)]
    json: bool,
    /// Stop after this long with the best so far [default: 10 for a puzzle, else 300]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let source = Source::find(&args.level)?;
    let loaded = source.load(&args.rules)?;
    source.warn(&loaded);
    let mut game = Game::new(&loaded.level);
    drop(source);

    let mut printer = Printer::new(if args.json {
        Format::Json
    } else {
        Format::Text
    });
    let found = if game.rules().food == Food::Fixed || game.status() != Status::Playing {
        search(&game, args.time_limit.unwrap_or(PUZZLE_TIME), &mut printer)
    } else {
        pilot(
            &mut game,
            args.time_limit.unwrap_or(ARENA_TIME),
            &mut printer,
        )
    };
    let (verdict, detail) = match found {
        Ok(found) => found,
        Err(error) => return delivered(Err(error)).map(|_| Outcome::Done),
    };
    let (result, outcome) = match verdict {
        Verdict::Shortest => ("shortest", Outcome::Done),
        Verdict::Won => ("won", Outcome::Done),
        Verdict::Unsolvable => ("unsolvable", Outcome::No),
        Verdict::GaveUp => ("gave-up", Outcome::No),
    };
    if delivered(printer.finish(result, game.seed()))? == super::Reader::Present && !args.json {
        tell(format_args!("{result}: {detail}"));
    }
    Ok(outcome)
}

fn search(game: &Game, limit: Duration, printer: &mut Printer) -> io::Result<(Verdict, String)> {
    let mut progress = Progress::start(limit);
    let solution = solver::solve(game, |search| progress.keep_solving(search));
    progress.wipe();
    solution
        .moves
        .iter()
        .try_for_each(|&direction| printer.push(direction))?;

    let (moves, bound) = (counted(printer.count, "move"), solution.lower_bound);
    let detail = match (solution.verdict, solution.reason) {
        (_, Some(reason)) => reason.to_string(),
        (Verdict::Shortest, _) => moves,
        (Verdict::Won, _) => format!("{moves}; no win takes fewer than {bound}"),
        _ => format!("no win was found within the limits; the best try is {moves}"),
    };
    Ok((solution.verdict, detail))
}

fn pilot(game: &mut Game, limit: Duration, printer: &mut Printer) -> io::Result<(Verdict, String)> {
    let mut progress = Progress::start(limit);
    let moves_share_the_screen = io::stdout().is_terminal();
    fly(game, &mut progress, |direction, progress| {
        if moves_share_the_screen && printer.may_write() {
            progress.wipe();
        }
        printer.push(direction)
    })?;

    let moves = counted(printer.count, "move");
    let reached = format!("length {} of {} after {moves}", game.length(), game.room());
    Ok(match game.status() {
        Status::Won => (Verdict::Won, reached),
        _ if progress.is_out_of_time() => (Verdict::GaveUp, format!("out of time at {reached}")),
        _ => (Verdict::GaveUp, format!("no safe way on at {reached}")),
    })
}
