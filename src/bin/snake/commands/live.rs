//! `snake live [LEVEL]`: the full-screen game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use snake::playthrough::Player;

use crate::catalog::pack::OpenedPack;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::player::{self, Start, saving};
use crate::tui::{
    self, BUILT_IN_LISTS, Control, Difficulty, Exit, LiveApp, ScreenFlags, Settings, tick,
};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: arrows, WASD or hjkl steer; Space pauses; + and - change the speed;
r restarts; ? lists all keys; Esc goes back to the menu; q quits.

Examples:
  snake live 20x28 --difficulty hard
  snake live campaign
  snake live daily
  snake live 20x20 --auto --tick 10")]
pub struct Args {
    /// A level or a pack [default: a menu]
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
    let mut setup = player::setup(Player::Person);
    setup.is_watching = args.auto;
    let start = match args.level.as_deref() {
        None => Start::in_pack(first_built_in_pack(&args.rules)?, setup)?,
        level => Start::at(level, &args.rules, setup)?,
    };
    let opens_menu = start.is_whole_pack;
    if !opens_menu {
        start.warnings.iter().for_each(tell);
    }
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
        exit: Exit::Quit,
    };
    let has_par = start.play.view().game().level().par().is_some();
    let mut app = LiveApp::new(start, settings, &args.rules);
    if !opens_menu {
        let asks_for_clock = args.tick.is_some() || args.difficulty.is_some() || args.auto;
        if has_par && !asks_for_clock {
            settings.control = Control::KeyByKey;
        }
        app.show_game(settings);
    }
    let stopped = tui::run(&mut app, args.screen.ascii);
    match app.into_playthrough() {
        Some(play) => tui::close(play, stopped, args.save.as_deref()),
        None => stopped.map(|()| Outcome::Done),
    }
}

/// The campaign or, if `flags` fit none of its levels, the first of the menu's lists that they do.
fn first_built_in_pack(flags: &RuleFlags) -> Result<OpenedPack> {
    BUILT_IN_LISTS
        .into_iter()
        .map(|(_, pack)| OpenedPack::built_in(pack, flags))
        .find(|opened| !opened.pack.members().is_empty())
        .context("the flags fit none of the built-in levels")
}
