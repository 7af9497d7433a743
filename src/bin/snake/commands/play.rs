//! `snake [LEVEL]`: the turn-based game.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};

use crate::catalog::diagnostic::{Diagnostic, Refusal, Severity};
use crate::catalog::pack::{Pack, is_pack};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::{Failure, Format, Opening, Script, TypedGame};
use crate::os::interruptible::Interruptible;
use crate::os::signals;
use crate::os::streams::{delivered, print, tell};
use crate::os::terminal_info::at_terminal;
use crate::outcome::Outcome;
use crate::playthrough::{Player, Playthrough, saving};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in name or number, a size such as 20x30, a folder, `campaign` or `puzzles` [default: data.txt if there is one, else classic]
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
    let (mut play, opening) = open(args, player)?;
    if !is_typed {
        warn(&play, opening, args.strict)?;
    }
    if let Some(path) = &args.save {
        saving::probe(path)?;
    }

    let stopped = if is_typed {
        TypedGame::play(&mut play, opening, args.max_moves)
    } else {
        play_script(args, &mut play)
    };
    // The game is saved before any error is raised, so that it is saved however it stopped.
    let saved = match play.finish(args.save.as_deref()) {
        Ok(()) => Outcome::Done,
        Err(error) => Outcome::report(error),
    };
    match stopped {
        Ok(()) => {}
        // The terminal may be gone, so a failure to print is not reported.
        Err(_) if signals::caught() && is_typed => {
            let _ = print(format_args!("\n{}", play.closing_lines()));
        }
        Err(_) if signals::caught() => {}
        Err(Failure::Write(error)) => {
            delivered(Err(error))?;
        }
        Err(error) => bail!(error),
    }
    Ok(saved.max(Outcome::no_if(args.must_win && !play.attempt.is_won())))
}

fn open(args: &Args, player: Player) -> Result<(Playthrough, Opening)> {
    let (source, opening) = match args.level.as_deref() {
        Some(pack) if is_pack(pack) => {
            let pack = Pack::to_play(pack, &args.rules)?;
            return Ok((Playthrough::of_pack(pack, player)?, Opening::Pack));
        }
        Some(level) => (Source::find(level)?, Opening::Level),
        None => (Source::default_level()?, Opening::Default),
    };
    let entry = Arc::new(source.open(&args.rules)?);
    let pack = match player {
        Player::Person => Pack::containing(&source, &args.rules),
        Player::Program => Pack::next_to(&source, &args.rules),
    };
    Ok((Playthrough::new(entry, pack, player), opening))
}

/// Prints what the typed game would have put on its first screen.
fn warn(play: &Playthrough, opening: Opening, is_strict: bool) -> Result<()> {
    let mut warnings = play.attempt.entry.warnings.clone();
    if opening == Opening::Pack
        && let Some(notice) = play.pack.notice()
    {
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
    let script = Script {
        format: if args.json {
            Format::Json
        } else {
            Format::Text
        },
        quiet: args.quiet,
        strict: args.strict,
        brief: args.brief,
        keep_going: args.keep_going,
        max_moves: args.max_moves,
    };
    // Signals are caught only where there is a game to save, because that slows the streams.
    if args.save.is_some() {
        let input = Interruptible::stdin().map_err(Failure::Read)?;
        script.play(play, input, Interruptible::stdout()?)
    } else {
        script.play(play, io::stdin().lock(), io::stdout().lock())
    }
}
