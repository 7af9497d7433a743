//! `snake live [LEVEL]`: the full-screen game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::streams::tell;
use crate::outcome::Outcome;
use crate::playthrough::{Player, Playthrough, saving};
use crate::tui::{self, Control, Difficulty, LiveApp, Settings, tick};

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

pub fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        tui::is_possible(),
        "`snake live` needs a terminal that can move its cursor; to pipe moves, use the turn-based game: echo wwd | snake LEVEL"
    );
    let (mut pack, chosen) = match args.level.as_deref() {
        Some(level) if !level.is_dir() => {
            let source = Source::find(level)?;
            let (pack, entry) = Pack::around(&source, source.open(&args.rules)?, &args.rules)?;
            (pack, Some(entry))
        }
        folder => (Pack::open(folder, &args.rules)?, None),
    };
    if chosen.is_some() && pack.entries.is_empty() {
        pack = Pack::open(None, &args.rules)?;
    }
    let notice = (!pack.left_out.is_empty())
        .then(|| "Some levels did not load; `snake check` says why.".to_owned());
    if chosen.is_none() {
        pack.left_out
            .drain(..)
            .for_each(|error| _ = Outcome::report(error));
    }
    let Some(entry) = chosen.as_ref().or(pack.entries.first()).cloned() else {
        anyhow::bail!("there is no level to play");
    };
    entry.warnings.iter().for_each(tell);
    args.save.as_deref().map_or(Ok(()), saving::probe)?;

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
    let mut app = LiveApp::new(
        Playthrough::new(entry, pack, Player::Person),
        settings,
        &args.rules,
    );
    match chosen {
        Some(entry) => app.open(entry, settings),
        None => app.menu.notice = notice,
    }
    let stopped = tui::run(&mut app);
    match app.into_playthrough() {
        Some(play) => tui::close(play, stopped, args.save.as_deref()),
        None => stopped.map(|()| Outcome::Done),
    }
}
