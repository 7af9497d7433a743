//! A snake on a wrapping board of 40 by 20 cells with no food, where every tick is ordinary.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use snake::Level;

use crate::pty::Pty;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
/// Windows in which the board is at scale 1 and at scale 2.
const SMALL: (u16, u16) = (110, 26);
const LARGE: (u16, u16) = (190, 50);
/// Slow enough that each tick arrives by itself.
const TICK_MS: &str = "25";
const BETWEEN_TICKS: Duration = Duration::from_millis(8);
const TICKS: usize = 120;

pub fn report() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    println!(
        "{:<24}{:>12}{:>6}{:>15}",
        "course", "mean bytes", "most", "writes a tick"
    );
    let row_after_row = format!("{}s", "d".repeat(39));
    for (name, length, lap, window) in [
        ("length 3, right", 3, "d", SMALL),
        ("length 12, right", 12, "d", SMALL),
        ("length 12, left", 12, "a", SMALL),
        ("length 12, up", 12, "w", SMALL),
        ("length 12, down", 12, "s", SMALL),
        ("length 12, stairs", 12, "ddddsss", SMALL),
        ("length 500, row by row", 500, &row_after_row, SMALL),
        ("scale 2, length 12", 12, "ddddsss", LARGE),
        ("scale 2, length 500", 500, &row_after_row, LARGE),
    ] {
        let mut pty = start(folder.path(), length, lap, window)?;
        let keys: Vec<_> = lap
            .chars()
            .cycle()
            .take(TICKS + 1)
            .map(String::from)
            .collect();
        // The first tick also clears the invitation to start.
        tick(&mut pty, &keys[0]);
        let writes = count(&pty, "io", "syscw")?;
        let sizes: Vec<_> = keys[1..].iter().map(|key| tick(&mut pty, key)).collect();
        let writes = (count(&pty, "io", "syscw")? - writes) as f64 / TICKS as f64;
        let mean = sizes.iter().sum::<usize>() as f64 / TICKS as f64;
        let most = sizes.iter().max().unwrap_or(&0);
        println!("{name:<24}{mean:>12.1}{most:>6}{writes:>15.2}");
    }

    let mut pty = start(folder.path(), 12, "d", SMALL)?;
    pty.press("d ")
        .shows("Paused")
        .listen(Duration::from_millis(100));
    let wake_ups = count(&pty, "status", "voluntary_ctxt_switches")?;
    let bytes = pty.listen(Duration::from_secs(3));
    let wake_ups = count(&pty, "status", "voluntary_ctxt_switches")? - wake_ups;
    println!("paused for 3 s: {bytes} bytes, {wake_ups} wake-ups");
    Ok(())
}

/// A game in which the snake has grown to `length` along `lap`.
fn start(folder: &Path, length: usize, lap: &str, window: (u16, u16)) -> io::Result<Pty> {
    let board = Level::open(20, 40).map_err(io::Error::other)?;
    let moves = lap.repeat(length.div_ceil(lap.len()));
    fs::write(
        folder.join("level"),
        format!("{board}food: fixed\nedges: wrap\nlength: {length}\nmoves: {moves}"),
    )?;
    let mut pty = Pty::start(&[SNAKE, "live", "level", "--tick", TICK_MS], folder, window);
    pty.shows("lists the keys.").listen(BETWEEN_TICKS);
    Ok(pty)
}

/// Presses `key`, waits for the next tick, and gives its size in bytes.
fn tick(pty: &mut Pty, key: &str) -> usize {
    let before = pty.bytes.len();
    pty.press(key)
        .until("a tick", |pty| pty.bytes.len() > before)
        .listen(BETWEEN_TICKS);
    pty.bytes.len() - before
}

/// The sum of a kernel counter over all the game's threads.
fn count(pty: &Pty, file: &str, counter: &str) -> io::Result<u64> {
    let mut sum = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", pty.pid()))? {
        let text = fs::read_to_string(thread?.path().join(file))?;
        let value = text.lines().find_map(|line| {
            line.strip_prefix(counter)?
                .strip_prefix(':')?
                .trim()
                .parse::<u64>()
                .ok()
        });
        sum += value.ok_or_else(|| io::Error::other(format!("no {counter} in /proc")))?;
    }
    Ok(sum)
}
