//! Which files of a folder are its levels.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::Level;

use crate::os::files;
use snake::playthrough::names::natural_key;

/// The folder's `.txt` and `.csv` files in natural order. There is at least one.
pub fn level_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = any_level_files(folder)?;
    ensure!(
        !files.is_empty(),
        "the folder {} holds no .txt or .csv level",
        folder.display()
    );
    Ok(files)
}

/// The folder's `.txt` and `.csv` files in natural order, if it has any.
pub fn any_level_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = || format!("cannot read the folder {}", folder.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        files.push(entry.with_context(unreadable)?.path());
    }
    files.retain(|path| is_level_file(path));
    // The path settles the order of names such as `a1.txt` and `A01.txt` on every system.
    files.sort_by_cached_key(|path| (natural_key(&file_name(path)), path.clone()));
    Ok(files)
}

pub fn holds_levels(path: &Path) -> bool {
    let Ok(entries) = fs::read_dir(path) else {
        return false;
    };
    entries.flatten().any(|entry| is_level_file(&entry.path()))
}

/// Every folder below `folder`, at any depth, that is not hidden. A link to a folder is listed but
/// not entered, because it may lead back up.
pub fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(parent) = pending.pop() {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let path = entry.path();
            if file_name(&path).starts_with('.') || !path.is_dir() {
                continue;
            }
            if !path.is_symlink() {
                pending.push(path.clone());
            }
            found.push(path);
        }
    }
    found.sort();
    found
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Hidden files are left out: editors and macOS keep their own data in them, under a level's name.
/// So are a README and a licence, unless they load as levels.
fn is_level_file(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    let may_be_prose = name.starts_with("readme") || name.starts_with("license");
    let loads = || files::read_level(path).is_ok_and(|text| text.parse::<Level>().is_ok());
    !name.starts_with('.')
        && (name.ends_with(".txt") || name.ends_with(".csv"))
        && path.is_file()
        && (!may_be_prose || loads())
}
