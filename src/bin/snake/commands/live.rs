//! `snake live [LEVEL]`: the full-screen game.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::catalog::pack::{Pack, is_pack};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::playthrough::{Action, Player, Playthrough, saving};
use crate::tui::{self, BUILT_IN_LISTS, Control, Difficulty, LiveApp, ScreenFlags, Settings, tick};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: arrows, WASD or hjkl steer; Space pauses; + and - change the speed;
r restarts; ? lists all keys; Esc goes back to the menu; q quits.

Examples:
  snake live 20x28 --difficulty hard
  snake live campaign
  snake live 20x20 --auto --tick 10")]
pub struct Args {
    /// A file, a built-in name or number, a size such as 20x30, a folder, `campaign` or `puzzles` [default: a menu]
    level: Option<PathBuf>,
    /// A fixed pace, in milliseconds a move [default: it speeds up with the score]
    #[arg(long, value_name = "MS", value_parser = tick)]
    tick: Option<Duration>,
    /// How fast the game starts [default: normal]
    #[arg(long, value_enum, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// No clock: one key is one move, z undoes and Tab gives a hint [default for a level with a par]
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
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        tui::is_possible(),
        "`snake live` needs a terminal that can move its cursor; to pipe moves, use the turn-based game: echo wwd | snake LEVEL"
    );
    let level = args.level.as_deref();
    let opens_menu = level.is_none_or(is_pack);
    let play = open(level, &args.rules)?;
    if let Some(path) = &args.save {
        saving::probe(path)?;
    }

    let mut settings = Settings {
        tick: args.tick,
        difficulty: args.difficulty.unwrap_or_default(),
        control: if args.step {
            Control::KeyByKey
        } else {
            Control::RealTime
        },
        watch: args.auto,
        bell: args.bell,
        keymap: args.screen.keymap()?,
        is_trial: false,
    };
    let entry = Arc::clone(&play.attempt.entry);
    let mut app = LiveApp::new(play, settings, &args.rules);
    if !opens_menu {
        let asks_for_clock = args.tick.is_some() || args.difficulty.is_some() || args.auto;
        if entry.level.par().is_some() && !asks_for_clock {
            settings.control = Control::KeyByKey;
        }
        app.start(Action::Open(entry), settings);
    }
    let stopped = tui::run(&mut app, args.screen.ascii);
    match app.into_playthrough() {
        Some(play) => tui::close(play, stopped, args.save.as_deref()),
        None => stopped.map(|()| Outcome::Done),
    }
}

fn open(level: Option<&Path>, flags: &RuleFlags) -> Result<Playthrough> {
    match level {
        None => Playthrough::of_pack(first_built_in_pack(flags)?, Player::Person),
        Some(pack) if is_pack(pack) => {
            Playthrough::of_pack(Pack::to_play(pack, flags)?, Player::Person)
        }
        Some(level) => {
            let source = Source::find(level)?;
            let entry = Arc::new(source.open(flags)?);
            entry.warnings.iter().for_each(tell);
            let pack = Pack::containing(&source, flags);
            Ok(Playthrough::new(entry, pack, Player::Person))
        }
    }
}

/// The campaign or, if `flags` fit none of its levels, the first of the menu's lists that they do.
fn first_built_in_pack(flags: &RuleFlags) -> Result<Pack> {
    BUILT_IN_LISTS
        .into_iter()
        .map(|(_, pack)| Pack::built_in(pack, flags))
        .find(|pack| !pack.members.is_empty())
        .context("the flags fit none of the built-in levels")
}
