//! `snake replay LEVEL`: a saved game, or the player's best win, move by move.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use snake::Direction;

use crate::catalog::pack::Pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::console::{Format, Script};
use crate::os::streams::{delivered, tell};
use crate::outcome::Outcome;
use crate::playthrough::scores::Scores;
use crate::playthrough::{Action, Player, Playthrough};
use crate::referee::verdict;
use crate::tui::{self, GamePage, LiveGame, ScreenFlags, Settings, tick};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Keys: Space pauses; + and - change the speed; left and right step back and
forward; Home and End jump; q quits.
Into a pipe or a file, it prints a board for each move.")]
pub struct Args {
    /// A saved game or any level that holds moves; or a puzzle, for your best win on it
    level: PathBuf,
    /// The pace, in milliseconds a move
    #[arg(long, value_name = "MS", value_parser = tick, default_value = "150")]
    tick: Duration,
    /// Print the JSON Lines that `snake --json` would have printed for the game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

/// A game to play back.
struct Recording {
    /// At move 0.
    play: Playthrough,
    moves: Vec<Direction>,
    is_best_win: bool,
    /// A sentence on why a bot's game ended, where the board does not show it.
    why_it_ended: Option<String>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let recording = open(args)?;
    if args.json {
        print_positions(recording, Format::Json)
    } else if tui::is_possible() {
        show(recording, args)
    } else {
        print_positions(recording, Format::Text)
    }
}

fn open(args: &Args) -> Result<Recording> {
    let document = Source::find(&args.level)?.read()?;
    let entry = document.load(&args.rules)?.into_entry();
    entry.warnings.iter().for_each(tell);
    let why_it_ended = verdict::in_saved_game(&document.text);
    // A bot can fail before its first move.
    let is_best_win = entry.level.moves().is_empty() && why_it_ended.is_none();
    let moves = if is_best_win {
        Scores::open().best_path(&entry)?
    } else {
        entry.level.moves().to_vec()
    };
    let mut play = Playthrough::new(Arc::new(entry), Pack::default(), Player::Program);
    play.apply(Action::Restart);
    Ok(Recording {
        play,
        moves,
        is_best_win,
        why_it_ended,
    })
}

fn print_positions(mut recording: Recording, format: Format) -> Result<Outcome> {
    let script = Script {
        format,
        ..Script::default()
    };
    delivered(script.replay(&mut recording.play, &recording.moves, io::stdout().lock()))?;
    // Standard output stays line for line what the game itself prints.
    if let Some(why) = recording.why_it_ended {
        tell(why);
    }
    Ok(Outcome::Done)
}

fn show(recording: Recording, args: &Args) -> Result<Outcome> {
    let settings = Settings {
        tick: Some(args.tick),
        keymap: args.screen.keymap()?,
        ..Settings::default()
    };
    let mut game = LiveGame::replay(recording.play, recording.moves, settings, Instant::now());
    game.why_it_ended = recording.why_it_ended;
    if recording.is_best_win {
        game.caption = Some("Your best win".to_owned());
    }
    let mut page = GamePage::new(game);
    let stopped = tui::run(&mut page, args.screen.ascii);
    tui::close(page.game.play, stopped, None)
}
