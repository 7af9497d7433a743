//! `snake solve LEVEL`: the solver on a puzzle, and the autopilot where food respawns.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use snake::Game;
use snake::autopilot::unfillable;
use snake::solver::Verdict;

use crate::catalog::named::Named;
use crate::catalog::rule_flags::RuleFlags;
use crate::console::Format;
use crate::console::move_printer::MovePrinter;
use crate::os::deadline::seconds;
use crate::os::progress::ProgressLine;
use crate::os::streams::{Reader, delivered, tell};
use crate::outcome::Outcome;
use crate::text::counted;
use snake::playout::{Method, Playout, SearchStatus, Shortfall, play_out};

const PUZZLE_TIME: Duration = Duration::from_secs(10);
const ARENA_TIME: Duration = Duration::from_secs(300);

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The moves go to standard output and the verdict to standard error: shortest or
won (exit code 0), unsolvable or gave-up (exit code 1).

Example:
  snake solve 30x30 --seed 7 | snake 30x30 --seed 7 --quiet --must-win")]
pub struct Args {
    /// A level, or - for standard input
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
    let entry = Named::find_or_input(&args.level, &args.rules)?
        .level()?
        .open(&args.rules)?
        .warned();
    let mut game = Game::new(entry.level());
    let method = Method::of(&game);
    let progress = ProgressLine::start(args.time_limit.unwrap_or(match method {
        Method::Solver => PUZZLE_TIME,
        Method::Autopilot => ARENA_TIME,
    }));

    let mut printer = MovePrinter::new(if args.json {
        Format::Json
    } else {
        Format::Text
    });
    let moves_share_the_screen = io::stdout().is_terminal();
    let mut written = Ok(());
    let print_move = |direction| {
        if moves_share_the_screen && printer.may_write() {
            progress.wipe();
        }
        written = printer.push(direction);
        match written {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let obstacle = unfillable(&game, || progress.keep_going(SearchStatus::Proving));
    let mut playout = play_out(&mut game, print_move, |stage| progress.keep_going(stage));
    if let Some(obstacle) = obstacle {
        playout.verdict = Verdict::Unsolvable;
        playout.shortfall = Some(Shortfall::Unfillable(obstacle));
    }
    progress.wipe();
    if delivered(written)? == Reader::Gone {
        return Ok(Outcome::Done);
    }

    let result = match playout.verdict {
        Verdict::Shortest => "shortest",
        Verdict::Won => "won",
        Verdict::Unsolvable => "unsolvable",
        Verdict::GaveUp => "gave-up",
    };
    let detail = describe(&playout, method, &game, printer.count);
    if delivered(printer.finish(result, game.seed()))? == Reader::Present && !args.json {
        tell(format_args!("{result}: {detail}"));
    }
    let has_won = matches!(playout.verdict, Verdict::Shortest | Verdict::Won);
    Ok(Outcome::no_if(!has_won))
}

fn describe(playout: &Playout, method: Method, game: &Game, moves: u64) -> String {
    let moves = counted(moves, "move");
    let reached = format!("length {} of {} after {moves}", game.length(), game.room());
    let why = match &playout.shortfall {
        Some(shortfall) => shortfall.located(),
        None => String::new(),
    };
    match (method, playout.verdict) {
        (Method::Solver, Verdict::Shortest) => moves,
        (Method::Solver, Verdict::Won) => format!(
            "{moves}; no win takes fewer than {}, and {why}",
            playout.lower_bound
        ),
        (Method::Solver, Verdict::Unsolvable) => why,
        (Method::Solver, Verdict::GaveUp) => format!("{why}; the best try is {moves}"),
        (_, Verdict::Unsolvable) => format!("{why}; the best try reaches {reached}"),
        (_, Verdict::GaveUp) if matches!(playout.shortfall, Some(Shortfall::OutOfTime)) => {
            format!("out of time at {reached}")
        }
        (_, Verdict::GaveUp) => format!("{why}, at {reached}"),
        _ => reached,
    }
}
