//! Lists the built-in levels for the binary to include: the files in `levels/` and in
//! `levels/extra/`, and the chapters that `levels/campaign/order.list` makes of the numbered puzzles
//! and of the files beside it.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ORDER: &str = "levels/campaign/order.list";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=levels");
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("levels.rs"), levels("levels")?)?;
    fs::write(Path::new(&out).join("extra.rs"), levels("levels/extra")?)?;
    fs::write(Path::new(&out).join("campaign.rs"), campaign()?)?;
    Ok(())
}

/// A slice of the levels in `folder`, in name order.
fn levels(folder: &str) -> Result<String, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if !file.starts_with('.') && (file.ends_with(".txt") || file.ends_with(".csv")) {
            files.push(file);
        }
    }
    files.sort();

    let mut list = String::new();
    for file in files {
        let name = &file[..file.len() - ".txt".len()];
        writeln!(list, "{},", level(name, &format!("{folder}/{file}")))?;
    }
    Ok(format!("&[{list}]"))
}

/// A slice of the campaign's levels in order, each with the chapter that it opens, if any.
fn campaign() -> Result<String, Box<dyn Error>> {
    let order = fs::read_to_string(ORDER)?;
    let mut list = String::new();
    let mut chapter = None;
    for line in order.lines().map(str::trim) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some(name) = line.strip_prefix("chapter:") {
            chapter = Some(name.trim());
            continue;
        }
        let is_numbered = line.starts_with(|symbol: char| symbol.is_ascii_digit());
        let path = if is_numbered {
            format!("levels/{line}.txt")
        } else {
            format!("levels/campaign/{line}.txt")
        };
        if !Path::new(&path).is_file() {
            return Err(format!("{ORDER} names {line}, and there is no {path}").into());
        }
        writeln!(list, "({:?}, {}),", chapter.take(), level(line, &path))?;
    }
    Ok(format!("&[{list}]"))
}

/// The expression for one level.
fn level(name: &str, path: &str) -> String {
    let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
    format!("BuiltInLevel {{ name: {name:?}, text: {text} }}")
}
