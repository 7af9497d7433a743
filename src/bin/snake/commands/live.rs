//! `snake live [LEVEL]`: the full-screen game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::play::save_on_stop;
use super::{Outcome, print, report};
use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::{at_terminal, save_file, signals};
use crate::playthrough::{Entry, link_puzzles};
use crate::tui::{self as live, Catalog, Control, Difficulty, Opening, Settings};

/// The open boards that the menu offers.
const SIZES: [&str; 7] = [
    "20x28", "20x40", "30x30", "40x60", "10x10", "12x16", "16x24",
];

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: arrows, WASD or hjkl steer; Space pauses; + and - change the speed; r restarts;
? lists all keys; q or Esc quits.

Examples:
  snake live 20x28 --difficulty hard
  snake live 01-first-bite --step
  snake live 20x20 --auto --tick 10")]
pub struct Args {
    /// A file, a built-in name, a size such as 20x30, or a folder [default: a menu]
    level: Option<PathBuf>,
    /// A fixed pace, in milliseconds a move [default: it speeds up with the score]
    #[arg(long, value_name = "MS", value_parser = tick)]
    tick: Option<Duration>,
    /// How fast the game starts
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    difficulty: Difficulty,
    /// No clock: one key is one move, z undoes and Tab gives a hint
    #[arg(long)]
    step: bool,
    /// Watch the autopilot or the solver play; Tab takes over and hands back
    #[arg(long)]
    auto: bool,
    /// Sound the terminal's bell on eating and on death
    #[arg(long)]
    bell: bool,
    /// Save the game when it stops; only an earlier saved game is ever replaced
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Reads the value of `--tick`.
pub fn tick(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(milliseconds @ 1..=3_600_000) => Ok(Duration::from_millis(milliseconds)),
        _ => Err("expected a whole number of milliseconds from 1 to 3600000"),
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        at_terminal(),
        "`snake live` needs a terminal; to pipe moves, use the turn-based game: echo wwd | snake LEVEL"
    );
    let (catalog, opening) = match args.level.as_deref() {
        Some(level) if !level.is_dir() => {
            let source = Source::find(level)?;
            let loaded = source.load(&args.rules)?;
            source.warn(&loaded);

            // Only for the next puzzle and the menu, so levels that the flags do not fit are left out.
            let catalog = catalog(
                pack::load(None, &args.rules)?.flatten().collect(),
                &args.rules,
            );
            (catalog, Opening::Level(source.entry(loaded)))
        }
        folder => open_menu(folder, &args.rules)?,
    };
    args.save.as_deref().map_or(Ok(()), save_file::probe)?;

    let settings = Settings {
        tick: args.tick,
        difficulty: args.difficulty,
        control: if args.step {
            Control::KeyByKey
        } else {
            Control::RealTime
        },
        watch: args.auto,
        bell: args.bell,
    };
    show(catalog, opening, settings, args.save.as_deref())
}

fn open_menu(folder: Option<&Path>, flags: &RuleFlags) -> Result<(Catalog, Opening)> {
    let mut levels = Vec::new();
    let mut notice = None;
    for entry in pack::load(folder, flags)? {
        match entry {
            Ok(entry) => levels.push(entry),
            Err(error) => {
                report(&error);
                notice = Some("Some levels did not load; `snake check` says why.".to_owned());
            }
        }
    }
    ensure!(!levels.is_empty(), "there is no level to play");
    Ok((catalog(levels, flags), Opening::Menu(notice)))
}

fn catalog(mut levels: Vec<Entry>, flags: &RuleFlags) -> Catalog {
    link_puzzles(&mut levels);
    let open_board = |size: &str| {
        let source = Source::open_board(size)?.ok()?;
        Some(source.entry(source.load(flags).ok()?))
    };
    Catalog {
        levels,
        open_boards: SIZES.into_iter().filter_map(open_board).collect(),
    }
}

/// Runs the full-screen game, then saves it and prints its closing lines, however it stopped.
pub fn show(
    catalog: Catalog,
    opening: Opening,
    settings: Settings,
    save: Option<&Path>,
) -> Result<Outcome> {
    let (play, stopped) = live::run(catalog, opening, settings);
    let saved = play
        .as_ref()
        .map_or(Outcome::Done, |play| save_on_stop(play, save));
    if !signals::caught() {
        stopped.context("the live game stopped")?;
        print(play.map(|play| play.closing_lines()).unwrap_or_default())?;
    }
    Ok(saved)
}
