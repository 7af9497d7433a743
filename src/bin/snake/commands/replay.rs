//! `snake replay SAVED`: a saved game, move by move.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::Script;
use crate::os::streams::{delivered, tell};
use crate::outcome::Outcome;
use crate::playthrough::{Action, Player, Playthrough};
use crate::tui::{self, GamePage, LiveGame, ScreenFlags, Settings, tick};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: Space pauses; + and - change the speed; left and right step back and forward; Home and End
jump; q quits.
Into a pipe or a file, it prints a board for each move.")]
// The rule flags can change nothing in a game that has moves, but scripts may pass them.
#[command(mut_args = |arg| match arg.get_help_heading() {
    Some(_) => arg.hide(true),
    None => arg,
})]
pub struct Args {
    /// A saved game, or any level that holds moves
    saved: PathBuf,
    /// The pace, in milliseconds a move
    #[arg(long, value_name = "MS", value_parser = tick, default_value = "150")]
    tick: Duration,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let entry = Arc::new(Source::find(&args.saved)?.open(&args.rules)?);
    entry.warnings.iter().for_each(tell);
    let moves = entry.level.moves();
    ensure!(
        !moves.is_empty(),
        "{} holds no moves to replay; --save writes a game that does",
        entry.name
    );
    let mut play = Playthrough::new(Arc::clone(&entry), Pack::default(), Player::Program);
    play.apply(Action::Restart);
    if !tui::is_possible() {
        delivered(Script::default().replay(&mut play, moves, io::stdout().lock()))?;
        return Ok(Outcome::Done);
    }
    let settings = Settings {
        tick: Some(args.tick),
        keymap: args.screen.keymap()?,
        ..Settings::default()
    };
    let mut page = GamePage::new(LiveGame::replay(
        play,
        moves.to_vec(),
        settings,
        Instant::now(),
    ));
    let stopped = tui::run(&mut page, args.screen.ascii);
    tui::close(page.game.play, stopped, None)
}
