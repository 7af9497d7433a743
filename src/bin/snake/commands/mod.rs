//! Flags, files, standard streams and exit codes, with a file for each command.

mod check;
mod flight;
mod levels;
mod live;
mod new;
mod play;
mod replay;
mod solve;

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use clap::error::ContextKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::catalog::diagnostic;
use crate::os::printable::printable;
use crate::os::tell;

/// Console Snake: type moves, pipe a script, or write your own levels.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

const EXAMPLES: &str = "\
Examples:
  snake                                      play the classic level, turn by turn
  snake my-level.txt --save game.txt         play a file, and save when the game stops
  echo wwwaaa | snake classic --food fixed   pipe a script and print each board
  snake 20x30 --json                         let a program play over two pipes
  snake new 7 9 --puzzle > mine.txt          generate a puzzle
  snake check mine.txt                       find its faults, and whether it can be won
  snake solve 8x8 | snake 8x8 --quiet        let the autopilot fill a board
  snake live                                 play full-screen, from a menu

Exit codes: 0 the job is done, 1 the answer is no, 2 wrong usage or a bad file.";

#[derive(Debug, Subcommand)]
enum Command {
    /// Play turn by turn, reading standard input (the default)
    Play(play::Args),
    /// Report each level's faults, and whether it can be won
    Check(check::Args),
    /// Print a new level, ready to edit
    New(new::Args),
    /// Print moves that win
    Solve(solve::Args),
    /// List the built-in levels, or those in a folder
    Levels(levels::Args),
    /// Play full-screen, in real time or key by key
    Live(live::Args),
    /// Show a saved game move by move
    Replay(replay::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

/// How a command ended, as its exit code. Of several, the highest wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It did its job.
    Done = 0,
    /// The answer is no.
    No = 1,
    /// It could not do its job.
    Failed = 2,
}

/// Runs the command that the process was started with.
pub fn run() -> Result<Outcome> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => {
            explain(&usage).lines().map(printable).for_each(tell);
            return Ok(Outcome::Failed);
        }
        Err(help) => return delivered(help.print()).map(|_| Outcome::Done),
    };
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        Command::Check(args) => check::run(&args),
        Command::New(args) => new::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Levels(args) => levels::run(&args),
        Command::Live(args) => live::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Completions { shell } => {
            // Into memory first, because `clap_complete` panics where a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "snake", &mut script);
            print(String::from_utf8_lossy(&script)).map(|_| Outcome::Done)
        }
    }
}

/// After a level or a flag, clap takes any further word for a command, whatever it is.
fn explain(usage: &clap::Error) -> String {
    match usage.get(ContextKind::InvalidSubcommand) {
        Some(word) if usage.kind() == clap::error::ErrorKind::ArgumentConflict => format!(
            "error: unexpected argument '{word}': a game takes one LEVEL, and a command must come first\n\n\
             Commands: {}\n\nFor more information, try '--help'.",
            command_names().join(", ")
        ),
        _ => usage.render().to_string(),
    }
}

pub fn command_names() -> Vec<String> {
    Cli::command()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .collect()
}

/// Shows an error on standard error.
pub fn report(error: &anyhow::Error) -> Outcome {
    match error.downcast_ref::<diagnostic::Refusal>() {
        Some(refusal) => tell(refusal),
        None => tell(format_args!("error: {}", printable(&format!("{error:#}")))),
    }
    Outcome::Failed
}

/// Whether standard output still has a reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reader {
    Present,
    Gone,
}

/// The result of a write, where a closed pipe is no error.
fn delivered(written: io::Result<()>) -> Result<Reader> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Reader::Gone),
        other => other
            .map(|()| Reader::Present)
            .context("cannot write to standard output"),
    }
}

fn print(text: impl std::fmt::Display) -> Result<Reader> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    delivered(write!(out, "{text}").and_then(|()| out.flush()))
}
