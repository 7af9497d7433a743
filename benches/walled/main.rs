//! Measures the autopilot on seeded levels with walls.
//!
//! `cargo bench --bench walled` plays to a goal of 30 beside `plain_bot.py`, which `snake run`
//! drives. `-- fill` plays without a goal, and `-- mazes` runs only that family.

mod families;

use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use families::{FAMILIES, Family};
use snake::autopilot::{self, Stop};
use snake::{Game, Level, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Seeds from here on, for levels and for food, are kept for this benchmark.
const FIRST_SEED: u64 = 8_000_000;
const GAMES_PER_LEVEL: u64 = 2;
const GOAL: u32 = 30;

const SIZES: [(usize, usize); 5] = [(10, 10), (15, 20), (21, 40), (21, 78), (60, 90)];
/// Filling a large room takes minutes, so only the first sizes are played without a goal.
const SIZES_TO_FILL: usize = 2;

/// One game of the autopilot.
struct Outcome {
    game: Game,
    stop: Stop,
    first_move: Duration,
    time: Duration,
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().collect();
    let is_asked = |name: &str| words.iter().any(|word| word == name);
    let runs_all = !FAMILIES.iter().any(|family| is_asked(family.name));
    for family in FAMILIES {
        if !runs_all && !is_asked(family.name) {
            continue;
        }
        if is_asked("fill") {
            fill(family)?;
        } else {
            race(family)?;
        }
    }
    Ok(())
}

/// The text of two solid and two wrapped levels of each size.
fn levels(family: Family, sizes: &[(usize, usize)]) -> Vec<String> {
    let mut levels = Vec::new();
    for &size in sizes {
        for edges in ["solid", "solid", "wrap", "wrap"] {
            let seed = FIRST_SEED + levels.len() as u64;
            let board = families::draw(family, size, seed);
            levels.push(format!("{board}edges: {edges}\n"));
        }
    }
    levels
}

/// Every game of `levels`, by level and then by seed.
fn play_all(levels: &[String], goal: Option<u32>) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    for text in levels {
        let level: Level = text.parse()?;
        let mut rules = level.rules();
        rules.goal = goal;
        for seed in FIRST_SEED..FIRST_SEED + GAMES_PER_LEVEL {
            outcomes.push(play(&level.clone().with_rules(rules)?.with_seed(seed)?));
        }
    }
    Ok(outcomes)
}

fn play(level: &Level) -> Outcome {
    let mut game = Game::new(level);
    let start = Instant::now();
    let mut first_move = None;
    let on_move = |_, _: &Game| {
        first_move.get_or_insert_with(|| start.elapsed());
        ControlFlow::Continue(())
    };
    let stop = autopilot::play_until_stop(&mut game, on_move, || true);
    let time = start.elapsed();
    Outcome {
        game,
        stop,
        first_move: first_move.unwrap_or(time),
        time,
    }
}

/// The moves of each of the plain bot's games if it won, by level and then by seed.
fn plain_bot_wins(levels: &[String]) -> Result<Vec<Option<u64>>> {
    let folder = tempfile::tempdir()?;
    let mut files: Vec<PathBuf> = Vec::new();
    for (index, text) in levels.iter().enumerate() {
        files.push(folder.path().join(format!("{index:03}.txt")));
        fs::write(&files[index], text)?;
    }
    let seeds = format!("{FIRST_SEED}..{}", FIRST_SEED + GAMES_PER_LEVEL - 1);
    let output = Command::new(env!("CARGO_BIN_EXE_snake"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/walled"))
        .arg("run")
        .args(files)
        .args(["--goal", &GOAL.to_string(), "--seeds", &seeds, "--json"])
        // The bot must not lose a game because the machine is busy.
        .args(["--move-time", "60", "--jobs", "1"])
        .args(["--", "python3", "plain_bot.py"])
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let read = |line| {
        let game: serde_json::Value = serde_json::from_str(line)?;
        if game["end"] != "won" {
            return Ok(None);
        }
        Ok(game["moves"].as_u64())
    };
    str::from_utf8(&output.stdout)?.lines().map(read).collect()
}

/// Prints how the autopilot and the plain bot do on the way to the goal.
fn race(family: Family) -> Result<()> {
    let levels = levels(family, &SIZES);
    let pilot = play_all(&levels, Some(GOAL))?;
    let bot = plain_bot_wins(&levels)?;
    let is_won = |outcome: &&Outcome| outcome.game.status() == Status::Won;
    let is_dead_end = |outcome: &&Outcome| matches!(outcome.stop, Stop::DeadEnd(_));
    let mut log_ratios = Vec::new();
    for (ours, &theirs) in pilot.iter().zip(&bot) {
        if is_won(&ours)
            && let Some(theirs) = theirs
        {
            log_ratios.push((ours.game.moves() as f64 / theirs as f64).ln());
        }
    }
    println!(
        "{:<13} {} games: won {} (bot {}), {} dead ends, moves {:.3}x, slowest game {:.0?}, slowest first move {:.0?}",
        family.name,
        pilot.len(),
        pilot.iter().filter(is_won).count(),
        bot.iter().flatten().count(),
        pilot.iter().filter(is_dead_end).count(),
        mean(&log_ratios).exp(),
        slowest(&pilot, |outcome| outcome.time),
        slowest(&pilot, |outcome| outcome.first_move),
    );
    Ok(())
}

/// Prints how much of the room the autopilot fills when there is no goal.
fn fill(family: Family) -> Result<()> {
    let games = play_all(&levels(family, &SIZES[..SIZES_TO_FILL]), None)?;
    let share = |Outcome { game, .. }: &Outcome| game.length() as f64 / game.room() as f64;
    let percent = 100.0 * mean(&Vec::from_iter(games.iter().map(share)));
    println!(
        "{:<13} {} games: {percent:.1}% filled",
        family.name,
        games.len()
    );
    Ok(())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn slowest(outcomes: &[Outcome], time: fn(&Outcome) -> Duration) -> Duration {
    outcomes.iter().map(time).max().unwrap_or_default()
}
