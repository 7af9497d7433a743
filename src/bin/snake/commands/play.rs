//! `snake [LEVEL]`: the turn-based game.

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::catalog::diagnostic::{Refusal, Severity};
use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::{Failure, Format, Script, TypedGame};
use crate::os::interruptible::Interruptible;
use crate::os::signals;
use crate::os::streams::{delivered, print, tell};
use crate::os::terminal_info::at_terminal;
use crate::outcome::Outcome;
use crate::playthrough::{Player, Playthrough, saving};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in name or a size such as 20x30 [default: data.txt if there is one, else classic]
    level: Option<PathBuf>,
    /// Print only the last board and the closing lines
    #[arg(long)]
    quiet: bool,
    /// Print JSON Lines in place of all text
    #[arg(long)]
    json: bool,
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
    let is_typed = at_terminal() && !(args.quiet || args.json || args.strict);
    let mut play = open(
        args,
        if is_typed {
            Player::Person
        } else {
            Player::Program
        },
    )?;
    args.save.as_deref().map_or(Ok(()), saving::probe)?;

    let stopped = if is_typed {
        TypedGame::play(&mut play, args.max_moves)
    } else {
        play_script(args, &mut play)
    };
    let (closing_lines, is_won) = (play.closing_lines(), play.attempt.is_won());
    // The game is saved before any error is raised, so that it is saved however it stopped.
    let saved = play.finish(args.save.as_deref());
    let saved = saved.map_or_else(Outcome::report, |()| Outcome::Done);
    match stopped {
        Ok(()) => {}
        // The terminal may be gone, so a failure to print is not reported.
        Err(_) if signals::caught() && is_typed => drop(print(format_args!("\n{closing_lines}"))),
        Err(_) if signals::caught() => {}
        Err(Failure::Write(error)) => drop(delivered(Err(error))?),
        Err(error) => bail!(error),
    }
    Ok(saved.max(Outcome::no_if(args.must_win && !is_won)))
}

fn open(args: &Args, player: Player) -> Result<Playthrough> {
    let source = Source::find(args.level.as_deref().unwrap_or(Source::default_argument()))?;
    let document = source.read()?;
    let reading = document.load(&args.rules)?;
    let errors = reading.warnings(Severity::Error).join("\n");
    if args.strict && !errors.is_empty() {
        bail!(Refusal(
            errors + "\nnote: --strict makes each warning an error"
        ));
    }
    let (pack, entry) = Pack::around(&source, reading.into_entry(), &args.rules)?;
    // The text of a large level would otherwise add to the peak of memory.
    drop(document);
    if player == Player::Program {
        entry.warnings.iter().for_each(tell);
    }
    Ok(Playthrough::new(entry, pack, player))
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
