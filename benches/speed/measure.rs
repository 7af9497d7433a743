//! The time and the peak memory of a whole process.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The flag by which this benchmark starts itself as the parent of one measured process.
/// A child's peak memory includes its parent's, so that parent must be small.
pub const AS_PARENT: &str = "--parent-of";

const RUNS: usize = 5;

#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// A program with its arguments and its standard input.
pub struct Job<'a> {
    pub program: &'a Path,
    pub level: &'a Path,
    pub flags: &'a [&'a str],
    pub script: &'a Path,
}

impl Job<'_> {
    /// The shortest time and the highest peak of several runs.
    pub fn cost(&self) -> Result<Cost> {
        let mut cost = Cost {
            seconds: f64::MAX,
            megabytes: 0.0,
        };
        for _ in 0..RUNS {
            let mut parent = Command::new(std::env::current_exe()?);
            parent
                .arg(AS_PARENT)
                .args([self.program, self.level])
                .args(self.flags);
            let report = parent
                .stdin(File::open(self.script)?)
                .stderr(Stdio::inherit())
                .output()?
                .stdout;
            let report = String::from_utf8(report)?;
            let (seconds, megabytes) = report
                .trim()
                .split_once(' ')
                .ok_or("the measured run failed")?;
            cost.seconds = cost.seconds.min(seconds.parse()?);
            cost.megabytes = cost.megabytes.max(megabytes.parse()?);
        }
        Ok(cost)
    }

    /// Fails unless the program plays all `moves` alive, so that no figure times a short game.
    pub fn check(&self, moves: usize) -> Result<()> {
        let mut command = Command::new(self.program);
        let output = command
            .arg(self.level)
            .arg("--quiet")
            .stdin(File::open(self.script)?)
            .output()?;
        let output = String::from_utf8(output.stdout)?
            .replace(':', "")
            .replace('\n', ",");
        if output.contains(&format!("moves {moves},")) && !output.contains('!') {
            Ok(())
        } else {
            Err(format!("{} did not play {moves} moves", self.program.display()).into())
        }
    }
}

/// Runs `program` with its output discarded, and prints its seconds and megabytes.
pub fn be_parent_of(program: &str, arguments: &[String]) -> Result<()> {
    let start = Instant::now();
    let status = Command::new(program)
        .args(arguments)
        .stdout(Stdio::null())
        .status()?;
    let seconds = start.elapsed().as_secs_f64();
    if !status.success() {
        return Err(format!("{program}: {status}").into());
    }
    println!("{seconds} {}", peak_bytes_of_children()? / 1e6);
    Ok(())
}

#[cfg(unix)]
fn peak_bytes_of_children() -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    let unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    Ok(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * unit)
}

#[cfg(not(unix))]
fn peak_bytes_of_children() -> Result<f64> {
    Ok(f64::NAN)
}
