//! `snake [LEVEL]`: the turn-based game.

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail};
use snake::playthrough::{Player, Playthrough};
use snake::repl::{Input, Mode};

use crate::catalog::diagnostic::{Diagnostic, Refusal, Severity};
use crate::catalog::rule_flags::RuleFlags;
use crate::console::json::JsonStyle;
use crate::console::{Failure, Format, Script, Transcript, TypedGame};
use crate::os::interruptible::Interruptible;
use crate::os::signals;
use crate::os::streams::{delivered, print, tell};
use crate::os::terminal_info::at_terminal;
use crate::outcome::Outcome;
use crate::player::{self, Start, saving};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level or a pack [default: data.txt if there is one, else classic]
    level: Option<PathBuf>,
    /// Print only the last board and the closing lines
    #[arg(long)]
    quiet: bool,
    /// Print JSON Lines in place of all text
    #[arg(long)]
    json: bool,
    /// With --json: after a move, print only what a move can change
    #[arg(long, requires = "json")]
    brief: bool,
    /// Read on after the game's end, and take `redo` and `new SEED`
    #[arg(long)]
    keep_going: bool,
    /// Exit with code 1 unless the game is won
    #[arg(long)]
    must_win: bool,
    /// Stop after move N, as if the input ended there
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// Make a warning about the level, or any word but a move, an error
    #[arg(long)]
    strict: bool,
    /// Save the game when it stops; only an earlier saved game is ever replaced
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let is_typed = at_terminal() && !(args.quiet || args.json || args.strict || args.keep_going);
    let player = if is_typed {
        Player::Person
    } else {
        Player::Program
    };
    let mut setup = player::setup(player);
    setup.max_moves = args.max_moves;
    let start = Start::at(args.level.as_deref(), &args.rules, setup)?;
    if !is_typed {
        warn(&start, args.strict)?;
    }
    if let Some(path) = &args.save {
        saving::probe(path)?;
    }

    let mut play = start.play;
    let stopped = if is_typed {
        TypedGame::play(&mut play, start.opening, start.notice)
    } else {
        play_script(args, &mut play)
    };
    // The game is saved before any error is raised, so that it is saved however it stopped.
    let saved = saving::finish(&mut play, args.save.as_deref());
    match stopped {
        Ok(()) => {}
        // The terminal may be gone, so a failure to print is not reported.
        Err(_) if signals::caught() && is_typed => {
            let _ = print(format_args!("\n{}", play.view().closing_lines()));
        }
        Err(_) if signals::caught() => {}
        Err(Failure::Write(error)) => {
            delivered(Err(error))?;
        }
        Err(error) => bail!(error),
    }
    Ok(saved.max(Outcome::no_if(args.must_win && !play.view().is_won())))
}

/// Prints what the typed game would have put on its first screen.
fn warn(start: &Start, is_strict: bool) -> Result<()> {
    let mut warnings = start.warnings.clone();
    if let Some(notice) = &start.notice {
        warnings.push(Diagnostic::general(Severity::Warning, notice));
    }
    if is_strict && !warnings.is_empty() {
        for warning in &mut warnings {
            warning.severity = Severity::Error;
        }
        warnings.push(Diagnostic::general(
            Severity::Note,
            "--strict makes each warning an error",
        ));
        bail!(Refusal(warnings));
    }
    warnings.iter().for_each(tell);
    Ok(())
}

fn play_script(args: &Args, play: &mut Playthrough) -> Result<(), Failure> {
    let mode = Mode {
        input: if args.keep_going {
            Input::ManyGames
        } else {
            Input::Script
        },
        is_strict: args.strict,
        is_quiet: args.quiet,
    };
    let format = if args.json {
        Format::Json
    } else {
        Format::Text
    };
    let style = JsonStyle {
        is_brief: args.brief,
        hides_seed: false,
        max_moves: args.max_moves,
    };
    // Signals are caught only where there is a game to save, because that slows the streams.
    if args.save.is_some() {
        let input = Interruptible::stdin().map_err(Failure::Read)?;
        let transcript = Transcript::new(Interruptible::stdout()?, format, style);
        Script::play(play, mode, input, transcript)
    } else {
        let transcript = Transcript::new(io::stdout().lock(), format, style);
        Script::play(play, mode, io::stdin().lock(), transcript)
    }
}
