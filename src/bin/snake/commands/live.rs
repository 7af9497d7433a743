//! `snake live [LEVEL]`: the full-screen game.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::catalog::pack::{Pack, is_pack};
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::playthrough::{Action, Player, Playthrough, saving};
use crate::tui::{self, Control, Difficulty, LiveApp, ScreenFlags, Settings, tick};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: arrows, WASD or hjkl steer; Space pauses; + and - change the speed; r restarts;
? lists all keys; q or Esc quits.

Examples:
  snake live 20x28 --difficulty hard
  snake live puzzles
  snake live 20x20 --auto --tick 10")]
pub struct Args {
    /// A file, a built-in name or number, a size such as 20x30, a folder, or `puzzles` [default: a menu]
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
    let (play, opens_menu) = match args.level.as_deref() {
        Some(level) if !is_pack(level) => {
            let source = Source::find(level)?;
            let (mut pack, entry) = Pack::around(&source, source.open(&args.rules)?, &args.rules)?;
            entry.warnings.iter().for_each(tell);
            // The menu has the built-in levels to offer, wherever this one came from.
            if pack.entries.is_empty() {
                pack = Pack::open(None, &args.rules)?;
            }
            (Playthrough::new(entry, pack, Player::Person), false)
        }
        pack => (
            Playthrough::of_pack(Pack::open_to_play(pack, &args.rules)?, Player::Person)?,
            true,
        ),
    };
    args.save.as_deref().map_or(Ok(()), saving::probe)?;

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
