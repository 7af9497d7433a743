//! `snake replay LEVEL`: a saved game, or the player's best win, move by move.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use snake::Direction;
use snake::playthrough::{Action, Entry, Player, Playthrough};

use crate::catalog::named::Named;
use crate::catalog::rule_flags::RuleFlags;
use crate::console::json::JsonStyle;
use crate::console::{Format, Transcript};
use crate::os::streams::{delivered, tell};
use crate::outcome::Outcome;
use crate::player;
use crate::referee::verdict;
use crate::tui::{self, GamePage, LiveGame, Recording, ScreenFlags, Settings, tick};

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

pub fn run(args: &Args) -> Result<Outcome> {
    let (play, recording) = open(args)?;
    if args.json {
        print_positions(play, &recording, Format::Json)
    } else if tui::is_possible() {
        show(play, recording, args)
    } else {
        print_positions(play, &recording, Format::Text)
    }
}

/// The game at move 0, and the moves to play back.
fn open(args: &Args) -> Result<(Playthrough, Recording)> {
    let document = Named::find(&args.level, &args.rules)?.level()?.read()?;
    let entry = document.load(&args.rules)?.into_opened().warned();
    let mut recording = Recording {
        moves: entry.level().moves().to_vec(),
        why_it_ended: verdict::in_saved_game(document.text()),
        ..Recording::default()
    };
    // A bot can fail before its first move.
    if recording.moves.is_empty() && recording.why_it_ended.is_none() {
        recording.moves = best_win(&entry)?;
        recording.caption = Some("Your best win".to_owned());
    }
    let mut play = Playthrough::new(entry, player::setup(Player::Program));
    play.apply(Action::Restart);
    Ok((play, recording))
}

/// The moves of the player's best win. The error says why there are none.
fn best_win(entry: &Entry) -> Result<Vec<Direction>> {
    let no_moves = format!("{} holds no moves to replay", entry.name());
    if !entry.is_puzzle() {
        bail!("{no_moves}; --save writes a game that does");
    }
    let results = player::stored_results();
    let Some(best) = results.best(entry.summary()) else {
        bail!("{no_moves}, and you have not yet won it without help");
    };
    results.best_path(entry).with_context(|| {
        format!("{no_moves}, and those of your best win were not kept; win it again in {best}")
    })
}

/// Prints what a script of the recording's moves prints.
fn print_positions(
    mut play: Playthrough,
    recording: &Recording,
    format: Format,
) -> Result<Outcome> {
    let mut transcript = Transcript::new(io::stdout().lock(), format, JsonStyle::default());
    let mut print_all = || {
        transcript.begin(play.view())?;
        for &direction in &recording.moves {
            play.apply(Action::Move(direction));
            transcript.after_move(play.view())?;
        }
        transcript.close(play.view())
    };
    delivered(print_all())?;
    // Standard output stays line for line what the game itself prints.
    if let Some(why) = &recording.why_it_ended {
        tell(why);
    }
    Ok(Outcome::Done)
}

fn show(play: Playthrough, recording: Recording, args: &Args) -> Result<Outcome> {
    let settings = Settings {
        tick: Some(args.tick),
        keymap: args.screen.keymap()?,
        ..Settings::default()
    };
    let mut page = GamePage::new(LiveGame::replay(play, recording, settings, Instant::now()));
    let stopped = tui::run(&mut page, args.screen.ascii);
    tui::close(page.game.play, stopped, None)
}
