//! The release binary against the textbook C++ program, as whole processes in the same run.
//!
//! `cargo bench --bench speed`; it needs `g++`, and 250 MB of space under `target`.

mod measure;
mod work;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Cost, Job, Result};

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
const QUIET: &[&str] = &["--quiet"];
const MILLION: usize = 1_000_000;

fn main() -> Result<()> {
    if let [_, flag, program, arguments @ ..] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == measure::AS_PARENT
    {
        return measure::be_parent_of(program, arguments);
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let bench = Bench::set_up(folder.path())?;
    println!(
        "{:<42}{:>10}{:>10}{:>9}{:>10}",
        "work", "baseline", "snake", "ratio", "peak"
    );

    let lap = work::lap(28, 30);
    fs::write(&bench.level, work::level(30, &lap, 400, ""))?;
    bench.compare(
        "--quiet, 50 million moves, a lap a line",
        QUIET,
        &lap,
        50 * MILLION,
        lap.len(),
    )?;
    bench.compare(
        "--quiet, 50 million moves, a move a line",
        QUIET,
        &lap,
        50 * MILLION,
        1,
    )?;
    bench.compare(
        "a board for each of 200,000 moves",
        &[],
        &lap,
        200_000,
        lap.len(),
    )?;
    let long_game = bench.snake_alone(&lap, 200 * MILLION)?;
    println!(
        "{:<52}{:>8.3} s{:>16.1} MB",
        "--quiet, 200 million moves", long_game.seconds, long_game.megabytes
    );

    fs::write(
        &bench.level,
        work::level(4096, &work::lap(4094, 4096), 400, ""),
    )?;
    bench.compare("4096x4096, loaded and printed once", QUIET, &lap, 0, 1)?;

    let short = bench.nanoseconds_a_move(10)?;
    let long = bench.nanoseconds_a_move(MILLION)?;
    println!(
        "a move takes {short:.2} ns at length 10 and {long:.2} ns at 1,000,000: {:.2}x",
        long / short
    );
    Ok(())
}

struct Bench {
    baseline: PathBuf,
    level: PathBuf,
    script: PathBuf,
}

impl Bench {
    fn set_up(folder: &Path) -> Result<Self> {
        let baseline = folder.join("textbook");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/textbook.cpp");
        let compiled = Command::new("g++")
            .args(["-O2", source, "-o"])
            .arg(&baseline)
            .status();
        if !compiled.is_ok_and(|status| status.success()) {
            return Err("the baseline needs a working g++".into());
        }
        Ok(Self {
            baseline,
            level: folder.join("level.txt"),
            script: folder.join("script.txt"),
        })
    }

    fn cost(&self, program: &Path, flags: &[&str], moves: usize) -> Result<Cost> {
        let job = Job {
            program,
            level: &self.level,
            flags,
            script: &self.script,
        };
        job.check(moves)?;
        job.cost()
    }

    fn compare(
        &self,
        name: &str,
        flags: &[&str],
        lap: &str,
        moves: usize,
        per_line: usize,
    ) -> Result<()> {
        work::write_script(&self.script, lap, moves, per_line)?;
        let baseline = self.cost(&self.baseline, flags, moves)?.seconds;
        let Cost { seconds, megabytes } = self.cost(Path::new(SNAKE), flags, moves)?;
        println!(
            "{name:<42}{baseline:>8.3} s{seconds:>8.3} s{:>8.1}x{megabytes:>7.1} MB",
            baseline / seconds
        );
        Ok(())
    }

    fn snake_alone(&self, lap: &str, moves: usize) -> Result<Cost> {
        work::write_script(&self.script, lap, moves, lap.len())?;
        self.cost(Path::new(SNAKE), QUIET, moves)
    }

    /// The difference between a long game and a short one, which leaves out loading and growing.
    fn nanoseconds_a_move(&self, length: usize) -> Result<f64> {
        let lap = work::lap(1022, 1024);
        fs::write(
            &self.level,
            work::level(1024, &lap, 0, &format!("length: {length}\n")),
        )?;
        let extra = self.snake_alone(&lap, 120 * MILLION)?.seconds
            - self.snake_alone(&lap, 20 * MILLION)?.seconds;
        Ok(extra * 1e9 / (100 * MILLION) as f64)
    }
}
