//! The command line, with a file for each command.

mod check;
mod completions;
mod edit;
mod levels;
mod live;
mod mistakes;
mod new;
mod play;
mod replay;
mod run;
mod show;
mod solve;

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::catalog::named::FORMS;
use crate::catalog::unknown::UnknownLevel;
use crate::os::streams::{print, tell};
use crate::os::terminal_info::TerminalInfo;
use crate::outcome::Outcome;
use crate::text::printable;

#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 80)]
#[command(about = ABOUT, after_help = format!("{FORMS}\n\n{EXAMPLES}"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Task>,
    #[command(flatten)]
    play: play::Args,
}

const ABOUT: &str = "\
Console Snake: type moves, pipe a script, or write your own levels.
New here? `snake campaign` teaches the game, one puzzle at a time.";

const EXAMPLES: &str = "\
Examples:
  snake campaign                        play the puzzles, chapter by chapter
  snake daily                           play today's puzzle
  snake live                            play full-screen, from a menu
  snake                                 play the classic level, turn by turn
  snake mine.txt --save game.txt        play a file, and save when it stops
  echo wwwaaa | snake classic           pipe a script and print each board
  snake 20x30 --json                    let a program play over two pipes
  snake run meadow -- python3 bot.py    mark a bot over 20 seeds
  snake new 7 9 --puzzle > mine.txt     generate a puzzle
  snake edit mine.txt                   draw a level
  snake check mine.txt                  find its faults, and try to win it
  snake show mine.txt --code            put it on one line, to send
  snake solve 8x8 | snake 8x8 --quiet   let the autopilot fill a board

Exit codes: 0 the job is done, 1 the answer is no, 2 wrong usage or a bad file.";

#[derive(Debug, Subcommand)]
enum Task {
    /// Play turn by turn, reading standard input (the default)
    Play(play::Args),
    /// Report each level's faults, and whether it can be won
    Check(check::Args),
    /// Print a new level, ready to edit
    New(new::Args),
    /// Draw a level full-screen, with its verdict and grade as you go
    Edit(edit::Args),
    /// Print moves that win
    Solve(solve::Args),
    /// Print a level as a file or as a one-line code
    Show(show::Args),
    /// List the built-in levels, or those of a pack
    Levels(levels::Args),
    /// Play full-screen, in real time or key by key
    Live(live::Args),
    /// Show a saved game, or your best win, move by move
    Replay(replay::Args),
    /// Let a bot play levels over many seeds, and mark it
    Run(run::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub fn run() -> Result<Outcome> {
    // Windows shells leave `*.txt` for the program to expand, which `wild` does.
    let cli = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => {
            mistakes::explain(&usage, &command_names())
                .lines()
                .map(printable)
                .for_each(tell);
            return Ok(Outcome::Failed);
        }
        Err(help) => return print_help(&help),
    };
    match cli.command {
        None => play::run(&cli.play).map_err(suggest_commands),
        Some(Task::Play(args)) => play::run(&args),
        Some(Task::Check(args)) => check::run(&args),
        Some(Task::New(args)) => new::run(&args),
        Some(Task::Edit(args)) => edit::run(&args),
        Some(Task::Solve(args)) => solve::run(&args),
        Some(Task::Show(args)) => show::run(&args),
        Some(Task::Levels(args)) => levels::run(&args),
        Some(Task::Live(args)) => live::run(&args),
        Some(Task::Replay(args)) => replay::run(&args),
        Some(Task::Run(args)) => run::run(&args),
        Some(Task::Completions { shell }) => completions::run(shell, Cli::command()),
    }
}

/// The help is styled by the rule that colours a game. clap's own rule would also style it in a
/// pipe or on a dumb terminal, where the variable `CLICOLOR_FORCE` or `CI` is set.
fn print_help(help: &clap::Error) -> Result<Outcome> {
    let text = help.render();
    if io::stdout().is_terminal() && TerminalInfo::now().colour {
        print(text.ansi())?;
    } else {
        print(text)?;
    }
    Ok(Outcome::Done)
}

/// A first word that names no level may be a mistyped command.
fn suggest_commands(mut error: anyhow::Error) -> anyhow::Error {
    if let Some(unknown) = error.downcast_mut::<UnknownLevel>() {
        unknown.commands = command_names();
    }
    error
}

fn command_names() -> Vec<String> {
    Cli::command()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .collect()
}
