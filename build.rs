//! Lists the files in `levels/` for the binary to include, so that adding a level is adding a file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=levels");
    let mut files = Vec::new();
    for entry in fs::read_dir("levels")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if !file.starts_with('.') && (file.ends_with(".txt") || file.ends_with(".csv")) {
            files.push(file);
        }
    }
    files.sort();

    let mut list = String::new();
    for file in files {
        let name = &file[..file.len() - ".txt".len()];
        let path = format!("/levels/{file}");
        writeln!(
            list,
            r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))),"#
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("levels.rs"),
        format!("&[{list}]"),
    )?;
    Ok(())
}
