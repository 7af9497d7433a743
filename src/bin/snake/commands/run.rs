//! `snake run [LEVEL...] -- COMMAND`: a bot plays, and the referee marks it.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalog::named::Named;
use crate::catalog::pack_source::PackSource;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::bot::Adoption;
use crate::os::deadline::seconds;
use crate::os::progress::ProgressLine;
use crate::os::shell::quoted;
use crate::os::signals;
use crate::os::streams::{print, tell};
use crate::outcome::Outcome;
use crate::referee::{
    LostGames, Marks, NamedLevel, Pairing, Program, Rank, Recorder, Referee, Report, Save, Seeds,
    WorstGame, pairings, play_all,
};
use crate::text::printable;
use crate::tui::{self, ScreenFlags, Spectator, tick};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// How many moves a bot may play ahead of the screen.
const MOVES_AHEAD: usize = 1024;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The command is started for each game, with no shell, and with the level's name
in SNAKE_LEVEL. It reads the lines of `snake --json`, without the seed, and
prints a move for each. It runs with your rights: this is no sandbox.

Examples:
  snake run meadow courtyard --seeds 1..100 -- python3 bot.py
  snake run meadow --seeds 7 --show-stderr --save-lost lost -- python3 bot.py
  snake run puzzles --must-win --json -- ./my-solver")]
pub struct Args {
    /// Levels and packs [default: as for a game]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The bot, and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// The first and the last seed, or one seed. A puzzle is played once
    #[arg(
        long,
        value_name = "A..B",
        default_value = "1..20",
        conflicts_with = "seed"
    )]
    seeds: Seeds,
    /// The wait for a move; the first gets 5 seconds more [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,
    /// End a game after move N
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// End a game after N moves without a meal [default: 4 for each cell]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    hunger: Option<u64>,
    /// How many games are played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    /// Save each game that is not won in this folder, for `snake replay`; no file is replaced
    #[arg(long, value_name = "DIR")]
    save_lost: Option<PathBuf>,
    /// Show the games full-screen, one after another
    #[arg(long)]
    watch: bool,
    /// The pace of --watch, in milliseconds a move
    #[arg(long, value_name = "MS", value_parser = tick, default_value = "80", requires = "watch")]
    tick: Duration,
    /// Pass on the bot's standard error, each line marked with its level, seed and move
    #[arg(long)]
    show_stderr: bool,
    /// Add the bot's mean and slowest move to the results
    #[arg(long)]
    times: bool,
    /// Print a line of JSON for each game in place of the table
    #[arg(long)]
    json: bool,
    /// After a move, send the bot only what a move can change
    #[arg(long)]
    brief: bool,
    /// Exit with code 1 unless every game is won
    #[arg(long)]
    must_win: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        !args.watch || tui::is_possible(),
        "--watch needs a terminal that can move its cursor"
    );
    let levels = load_levels(args)?;
    let seeds = match args.rules.seed {
        Some(seed) => Seeds(seed..=seed),
        None => args.seeds.clone(),
    };
    let referee = referee(args)?;
    let lost_games = match &args.save_lost {
        Some(folder) => Some(LostGames::open(folder, &levels)?),
        None => None,
    };
    let mut recorder = Recorder {
        referee: &referee,
        prints_json: args.json,
        shows_times: args.times,
        lost_games,
        marks: Marks::default(),
        worst: None,
        outcome: Outcome::Done,
    };
    signals::on_stop(|| {})?;
    let _adoption = Adoption::begin();

    let games = || pairings(&levels, &seeds);
    if args.watch {
        for (pairing, report) in watch(args, &referee, games())? {
            recorder.record(pairing, report)?;
        }
    } else {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = games().take(args.jobs.map_or(cores, usize::from)).count();
        let record = |pairing, report, progress: &ProgressLine| {
            if recorder.may_print() {
                progress.wipe();
            }
            recorder.record(pairing, report)
        };
        play_all(&referee, games(), jobs, None, record)?;
    }

    sum_up(args, &recorder)?;
    // There may be too many games to count, so this asks only whether they outnumber the wins.
    let has_won_all = games().nth(recorder.marks.wins() as usize).is_none();
    let answer = Outcome::no_if(args.must_win && !has_won_all);
    Ok(recorder.outcome.max(answer))
}

/// Every level is loaded before the first game, so that a fault cannot end a long run.
fn load_levels(args: &Args) -> Result<Vec<NamedLevel>> {
    // A bot's marks can be repeated, so its random puzzle has seed 0 even at a terminal.
    let mut flags = args.rules.clone();
    flags.seed.get_or_insert(0);
    let mut packs = Vec::new();
    for argument in &args.levels {
        packs.push(Named::find(argument, &flags)?.into_pack());
    }
    if args.levels.is_empty() {
        packs.push(Named::default_level()?.into_pack());
    }
    flags.seed = None;
    let mut levels = Vec::new();
    for source in packs.iter().flat_map(PackSource::levels) {
        let entry = source.open(&flags)?.warned();
        levels.push(NamedLevel {
            name: source.name(),
            level: entry.level().clone(),
        });
    }
    Ok(levels)
}

fn referee(args: &Args) -> Result<Referee> {
    let (name, arguments) = args.command.split_first().context("there is no command")?;
    Ok(Referee {
        program: Program {
            name: name.clone(),
            arguments: arguments.to_vec(),
        },
        move_time: args.move_time.unwrap_or(DEFAULT_MOVE_TIME),
        max_moves: args.max_moves,
        hunger: args.hunger,
        is_brief: args.brief,
        keeps_lost_games: args.save_lost.is_some(),
        shows_errors: args.show_stderr,
        is_stopped: false.into(),
    })
}

/// Shows the games. Their reports are held back, because nothing may print over the screen.
fn watch<'a>(
    args: &Args,
    referee: &Referee,
    games: impl Iterator<Item = Pairing<'a>> + Send,
) -> Result<Vec<(Pairing<'a>, Report)>> {
    let keymap = args.screen.keymap()?;
    let (audience, feed) = mpsc::sync_channel(MOVES_AHEAD);
    let mut reports = Vec::new();
    let hold_back = |pairing, report, _: &ProgressLine| {
        reports.push((pairing, report));
        Ok(())
    };
    thread::scope(|scope| {
        let playing = scope.spawn(|| play_all(referee, games, 1, Some(audience), hold_back));
        let shown = match Spectator::new(feed, keymap, args.tick) {
            Some(mut spectator) => tui::run(&mut spectator, args.screen.ascii),
            None => Ok(()),
        };
        referee.stop();
        let played = playing
            .join()
            .map_err(|_| anyhow!("the referee met a bug"))?;
        played.and(shown)
    })?;
    Ok(reports)
}

/// Prints what follows the last game.
fn sum_up(args: &Args, recorder: &Recorder<'_>) -> Result<()> {
    if !args.json && !recorder.marks.is_empty() {
        let mut text = recorder.marks.table(args.times);
        if let Some(worst) = &recorder.worst
            && let Some(command) = command_to_see(args, worst)
        {
            text += &format!("\nTo see the worst game:\n  {}\n", printable(&command));
        }
        print(text)?;
    }
    if let Some(lost_games) = &recorder.lost_games
        && let Some(warning) = lost_games.warning()
    {
        tell(format_args!("warning: {warning}"));
    }
    Ok(())
}

/// There is none for a game in par, which leaves nothing to learn, or for one whose save failed.
fn command_to_see(args: &Args, worst: &WorstGame<'_>) -> Option<String> {
    if worst.rank == Rank::WonInPar {
        return None;
    }
    match &worst.save {
        Save::Failed => None,
        Save::Written(path) if worst.moves > 0 => Some(format!("snake replay {}", quoted(path))),
        Save::Written(_) | Save::NotTried => Some(watch_command(args, worst.pairing)),
    }
}

/// The command that plays one game again on the screen.
fn watch_command(args: &Args, pairing: Pairing<'_>) -> String {
    let mut words = vec!["snake run".to_owned()];
    // The default level goes unnamed, because a folder may have its name.
    if !args.levels.is_empty() {
        words.push(quoted(&pairing.named.name));
    }
    words.extend(args.rules.words());
    if let Some(time) = args.move_time {
        words.push(format!("--move-time {}", time.as_secs_f64()));
    }
    if let Some(most) = args.max_moves {
        words.push(format!("--max-moves {most}"));
    }
    if let Some(most) = args.hunger {
        words.push(format!("--hunger {most}"));
    }
    if args.brief {
        words.push("--brief".to_owned());
    }
    words.push(format!("--seeds {} --watch --", pairing.seed));
    words.extend(args.command.iter().map(quoted));
    words.join(" ")
}
