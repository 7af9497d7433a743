//! `snake replay SAVED`: a saved game, move by move.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::live::{show, tick};
use super::play::SystemHost;
use super::{Outcome, delivered};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::{Format, Script, Stop};
use crate::os::at_terminal;
use crate::playthrough::Entry;
use crate::tui::{Catalog, Opening, Settings};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: Space pauses; + and - change the speed; left and right step back and forward; q quits.
Into a pipe or a file, it prints a board for each move.")]
pub struct Args {
    /// A saved game, or any level that holds moves
    saved: PathBuf,
    /// The pace, in milliseconds a move
    #[arg(long, value_name = "MS", value_parser = tick, default_value = "150")]
    tick: Duration,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let source = Source::find(&args.saved)?;
    let loaded = source.load(&args.rules)?;
    source.warn(&loaded);
    let entry = source.entry(loaded);
    ensure!(
        !entry.level.moves().is_empty(),
        "{} holds no moves to replay; --save writes a game that does",
        source.name
    );
    if !at_terminal() {
        return print_boards(&entry);
    }
    let settings = Settings {
        tick: Some(args.tick),
        ..Settings::default()
    };
    show(Catalog::default(), Opening::Replay(entry), settings, None)
}

fn print_boards(entry: &Entry) -> Result<Outcome> {
    let mut play = entry.start();
    play.restart();
    let letters: String = entry
        .level
        .moves()
        .iter()
        .map(|direction| direction.letter())
        .collect();
    let script = Script {
        format: Format::Text,
        quiet: false,
        strict: true,
        max_moves: u64::MAX,
    };
    match script.play(
        &mut play,
        &mut SystemHost::default(),
        letters.as_bytes(),
        io::stdout().lock(),
    ) {
        Err(Stop::Write(error)) => drop(delivered(Err(error))?),
        other => other?,
    }
    Ok(Outcome::Done)
}
