//! A pack of 1,000 small levels in one file against the same levels in a folder:
//! `cargo bench --bench packs`.

use std::error::Error;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use snake::Food;
use snake::generate::{Request, generate};
use snake::level::PackFile;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LEVELS: u64 = 1000;
const RUNS: usize = 21;

fn main() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::env::set_current_dir(folder.path())?;
    fs::create_dir("folder")?;
    let mut texts = Vec::new();
    for seed in 1..=LEVELS {
        let mut request = Request::new(6, 8);
        request.seed = seed;
        request.rules.food = Food::Fixed;
        request.wall_cells = Some(8);
        let text = format!("{}title: Number {seed}\n", generate(&request, || true)?);
        fs::write(format!("folder/{seed}.txt"), &text)?;
        texts.push(text);
    }
    fs::write("file", texts.join(&format!("{}\n", PackFile::DIVIDER)))?;

    println!(
        "{:<20}{:>11}{:>11}{:>8}",
        "command", "file", "folder", "ratio"
    );
    for command in ["levels PACK", "PACK", "PACK/1000"] {
        let mut in_file = f64::MAX;
        let mut in_folder = f64::MAX;
        // They take turns, so that both meet the same noise.
        for _ in 0..RUNS {
            in_file = in_file.min(milliseconds(&command.replace("PACK", "file"))?);
            in_folder = in_folder.min(milliseconds(&command.replace("PACK", "folder"))?);
        }
        let ratio = in_file / in_folder;
        println!("{command:<20}{in_file:>8.1} ms{in_folder:>8.1} ms{ratio:>8.2}");
    }
    Ok(())
}

fn milliseconds(arguments: &str) -> Result<f64> {
    let start = Instant::now();
    let status = Command::new(env!("CARGO_BIN_EXE_snake"))
        .args(arguments.split(' '))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .status()?;
    if !status.success() {
        return Err(format!("snake {arguments}: {status}").into());
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
