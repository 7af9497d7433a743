//! What a program pays to drive the game: `cargo bench --bench bots`. It needs `python3`.

#[path = "../speed/work.rs"]
mod work;

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bots/lap_bot.py");
const RUNS: usize = 7;
/// The steps of each game that the Python bot plays.
const STEPS: usize = 20_000;

fn main() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::env::set_current_dir(folder.path())?;
    let small = work::lap(28, 30);
    let large = work::lap(398, 400);
    grown_level("600", 30, &small, 600)?;
    grown_level("10", 400, &large, 10)?;
    grown_level("100000", 400, &large, 100_000)?;

    let whole = ["600", "--json"];
    let brief = ["600", "--json", "--brief"];
    compare(
        "a whole line against a brief one, length 600",
        || line(&whole, &small, 50_000),
        || line(&brief, &small, 5_000_000),
    )?;
    let at_length = |length| line(&[length, "--json", "--brief"], &large, 5_000_000);
    compare(
        "a brief line, length 100,000 against 10",
        || at_length("100000"),
        || at_length("10"),
    )?;
    compare(
        "a Python step, whole against brief, length 600",
        || python("step", &small, &whole),
        || python("step", &small, &brief),
    )?;
    let circling = ["10x10", "--json", "--keep-going", "--food", "fixed"];
    compare(
        "`new SEED` against a step, 10x10",
        || python("new", "-", &circling[..3]),
        || python("step", "wasd", &circling),
    )?;
    for flags in [&[][..], &["--brief"]] {
        let name = format!(
            "a step of `snake run {}` against a bare pipe",
            flags.concat()
        );
        compare(
            &name,
            || served(&small, flags, refereed),
            || served(&small, flags, piped),
        )?;
    }

    fs::write("vast", work::level(4096, "d", 1, ""))?;
    fs::write("script", "dz".repeat(300))?;
    let eating = seconds(
        Command::new(SNAKE)
            .args(["vast", "--json"])
            .stdin(File::open("script")?),
    )?;
    println!("loading 4096x4096, and eating and undoing 300 times: {eating:.2} s");
    Ok(())
}

/// Writes a level on which the snake has grown to `length` by whole laps.
fn grown_level(name: &str, side: usize, lap: &str, length: usize) -> io::Result<()> {
    fs::write(
        name,
        work::level(side, lap, 0, &format!("length: {length}\nmoves: {lap}\n")),
    )
}

/// Prints the best of several runs of each, taken in turn so that both meet the same noise.
fn compare(
    name: &str,
    one: impl Fn() -> Result<f64>,
    other: impl Fn() -> Result<f64>,
) -> Result<()> {
    let mut first = f64::MAX;
    let mut second = f64::MAX;
    for _ in 0..RUNS {
        first = first.min(one()?);
        second = second.min(other()?);
    }
    println!(
        "{name:<52}{:>9.3} us{:>9.3} us{:>8.2}x",
        first * 1e6,
        second * 1e6,
        first / second
    );
    Ok(())
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status()?;
    if !status.success() {
        return Err(format!("{command:?}: {status}").into());
    }
    Ok(start.elapsed().as_secs_f64())
}

/// The seconds for each line of a script's output, without those of starting.
fn line(arguments: &[&str], lap: &str, moves: usize) -> Result<f64> {
    let time = |moves| {
        work::write_script(Path::new("script"), lap, moves, lap.len())?;
        seconds(
            Command::new(SNAKE)
                .args(arguments)
                .stdin(File::open("script")?),
        )
    };
    let start_up = time(0)?;
    let all = time(moves)?;
    let last = Command::new(SNAKE)
        .args([arguments[0], "--quiet"])
        .stdin(File::open("script")?)
        .output()?;
    if last.stdout.contains(&b'!') {
        return Err("the game ended before its script did".into());
    }
    Ok((all - start_up) / moves as f64)
}

/// The seconds for each round trip, as the bot measures them when it starts the game itself.
fn python(mode: &str, lap: &str, arguments: &[&str]) -> Result<f64> {
    let mut bot = Command::new("python3");
    let output = bot
        .args([BOT, mode, lap, &STEPS.to_string(), SNAKE])
        .args(arguments)
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

/// The seconds for each step of the serving bot, without those of starting. `play` runs it with
/// the given flags of the game.
fn served(lap: &str, flags: &[&str], play: fn(&str, &[&str]) -> Result<f64>) -> Result<f64> {
    let time = |steps: usize| {
        let max_moves = (lap.len() + steps).to_string();
        play(lap, &[&["600", "--max-moves", &max_moves], flags].concat())
    };
    Ok((time(STEPS + 1)? - time(1)?) / STEPS as f64)
}

fn refereed(lap: &str, flags: &[&str]) -> Result<f64> {
    let start = Instant::now();
    let mut run = Command::new(SNAKE);
    run.args(["run", "--json", "--hunger", "1000000"])
        .args(flags);
    let output = run.args(["--", "python3", BOT, "serve", lap]).output()?;
    if !String::from_utf8(output.stdout)?.contains("max-moves") {
        return Err("the refereed game ended early".into());
    }
    Ok(start.elapsed().as_secs_f64())
}

fn piped(lap: &str, flags: &[&str]) -> Result<f64> {
    let start = Instant::now();
    let (moves, to_game) = io::pipe()?;
    let (lines, to_bot) = io::pipe()?;
    let mut game = Command::new(SNAKE)
        .arg("--json")
        .args(flags)
        .stdin(moves)
        .stdout(to_bot)
        .spawn()?;
    let mut bot = Command::new("python3");
    bot.args([BOT, "serve", lap])
        .stdin(lines)
        .stdout(to_game)
        .stderr(Stdio::null())
        .status()?;
    game.wait()?;
    Ok(start.elapsed().as_secs_f64())
}
