//! `snake run [LEVEL...] -- COMMAND`: a bot plays, and the referee marks it.

use std::collections::HashSet;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalog::pack;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::deadline::seconds;
use crate::os::orphans::Adoption;
use crate::os::progress::ProgressLine;
use crate::os::signals;
use crate::os::streams::{Reader, print, tell};
use crate::outcome::Outcome;
use crate::playthrough::saving;
use crate::referee::marks::{GameLine, Marks};
use crate::referee::{GameResult, NamedLevel, Pairing, Referee, Seeds, pairings, play_all};
use crate::text::printable;
use crate::tui::{self, ScreenFlags, Spectator};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// How many moves a bot may play ahead of the screen.
const MOVES_AHEAD: usize = 1024;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The command is started for each game, with no shell. It reads the lines of `snake --json`, without
the seed, and prints a move for each. It runs with your rights: this is no sandbox.

Examples:
  snake run meadow courtyard --seeds 1..100 -- python3 bot.py
  snake run puzzles --must-win --json -- ./my-solver")]
pub struct Args {
    /// Files, folders, built-in names, `puzzles` or sizes [default: as for a game]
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
    /// Save each game that is not won in this folder, for `snake replay`
    #[arg(long, value_name = "DIR")]
    save_lost: Option<PathBuf>,
    /// Show the games full-screen, one after another
    #[arg(long)]
    watch: bool,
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
    let seeds = args
        .rules
        .seed
        .map_or(args.seeds.clone(), |seed| Seeds(seed..=seed));
    let (program, arguments) = args.command.split_first().context("there is no command")?;
    let referee = Referee {
        program: program.clone(),
        arguments: arguments.to_vec(),
        move_time: args.move_time.unwrap_or(DEFAULT_MOVE_TIME),
        max_moves: args.max_moves,
        hunger: args.hunger,
        is_brief: args.brief,
        keeps_lost_games: args.save_lost.is_some(),
        is_stopped: false.into(),
    };
    if let Some(folder) = &args.save_lost {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    signals::on_stop(|| {})?;
    let _adoption = Adoption::begin();

    let (mut marks, mut outcome, stems) = (Marks::default(), Outcome::Done, file_stems(&levels));
    let path_of = |pairing: Pairing<'_>| {
        Some(
            args.save_lost
                .as_ref()?
                .join(format!("{}-{}.txt", stems[pairing.index], pairing.seed)),
        )
    };
    let mut record = |pairing, result: GameResult| {
        marks.add(pairing, &result);
        if args.json
            && print(serde_json::to_string(&GameLine::new(pairing, &result))? + "\n")?
                == Reader::Gone
        {
            referee.stop();
        }
        if let Some((game, path)) = result.lost_game.zip(path_of(pairing)) {
            let saved = game
                .map_err(Into::into)
                .and_then(|game| saving::replace(&game, &path));
            outcome = saved.map_or_else(Outcome::report, |()| outcome);
        }
        Ok(())
    };
    if args.watch {
        let results = watch(&referee, &levels, &seeds, args.screen)?;
        results
            .into_iter()
            .try_for_each(|(pairing, result)| record(pairing, result))?;
    } else {
        let jobs = args.jobs.map_or(
            thread::available_parallelism().map_or(1, NonZeroUsize::get),
            usize::from,
        );
        let jobs = pairings(&levels, &seeds).take(jobs).count();
        play_all(
            &referee,
            pairings(&levels, &seeds),
            jobs,
            None,
            |pairing, result, progress: &ProgressLine| {
                if args.json || result.lost_game.is_some() {
                    progress.wipe();
                }
                record(pairing, result)
            },
        )?;
    }

    if let Some(worst) = marks.worst().filter(|_| !args.json) {
        let saved = path_of(worst).filter(|_| marks.worst_can_be_replayed());
        let command = saved.map_or(watch_command(args, worst), |path| {
            format!("snake replay {}", quoted(path))
        });
        print(format_args!(
            "{}\nTo see the worst game:\n  {}\n",
            marks.table(),
            printable(&command)
        ))?;
    }
    let has_won_all = pairings(&levels, &seeds).nth(marks.wins as usize).is_none();
    Ok(outcome.max(Outcome::no_if(args.must_win && !has_won_all)))
}

/// Every level is loaded before the first game, so that a fault cannot end a long run.
fn load_levels(args: &Args) -> Result<Vec<NamedLevel>> {
    let (default, mut flags) = ([Source::default_argument().to_owned()], args.rules.clone());
    flags.seed = None;
    let mut levels = Vec::new();
    for argument in if args.levels.is_empty() {
        &default[..]
    } else {
        &args.levels
    } {
        for source in pack::sources_in(argument, Source::find)? {
            let entry = source.open(&flags)?;
            entry.warnings.iter().for_each(tell);
            levels.push(NamedLevel {
                name: source.name(),
                level: entry.level,
            });
        }
    }
    Ok(levels)
}

/// Shows the games, and gives the results of those that ended.
fn watch<'a>(
    referee: &Referee,
    levels: &'a [NamedLevel],
    seeds: &'a Seeds,
    screen: ScreenFlags,
) -> Result<Vec<(Pairing<'a>, GameResult)>> {
    let ((audience, feed), mut results) = (mpsc::sync_channel(MOVES_AHEAD), Vec::new());
    let keep = |pairing, result, _: &ProgressLine| {
        results.push((pairing, result));
        Ok(())
    };
    thread::scope(|scope| {
        let games =
            scope.spawn(|| play_all(referee, pairings(levels, seeds), 1, Some(audience), keep));
        let shown = Spectator::new(feed, screen.keys)
            .map_or(Ok(()), |mut app| tui::run(&mut app, screen.ascii));
        referee.stop();
        games
            .join()
            .map_err(|_| anyhow!("the referee met a bug"))?
            .and(shown)
    })?;
    Ok(results)
}

/// What the saved games of each level are called. Levels of one name get numbers as well.
fn file_stems(levels: &[NamedLevel]) -> Vec<String> {
    let mut taken = HashSet::new();
    let unused_stem = |named: &NamedLevel| {
        let stem = Path::new(&named.name)
            .file_stem()
            .unwrap_or_default()
            .display()
            .to_string();
        let numbered = (2_u64..).map(|count| format!("{stem}.{count}"));
        [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(|stem| taken.insert(stem.to_lowercase()))
    };
    levels.iter().filter_map(unused_stem).collect()
}

/// The command that plays one game again on the screen.
fn watch_command(args: &Args, pairing: Pairing<'_>) -> String {
    let flags = [
        args.move_time
            .map(|time| format!("--move-time {}", time.as_secs_f64())),
        args.max_moves.map(|most| format!("--max-moves {most}")),
        args.hunger.map(|most| format!("--hunger {most}")),
        args.brief.then(|| "--brief".to_owned()),
        Some(format!("--seeds {} --watch --", pairing.seed)),
    ];
    let flags = args
        .rules
        .words()
        .into_iter()
        .chain(flags.into_iter().flatten());
    let words = Vec::from_iter(flags.chain(args.command.iter().map(quoted)));
    format!(
        "snake run {} {}",
        quoted(&pairing.named.name),
        words.join(" ")
    )
}

/// `word` as it has to be typed in a shell.
fn quoted(word: impl AsRef<Path>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).unwrap_or_default().into()
}
