//! What `check` passes over in a folder, and must not pass over in silence.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use snake::Level;

use crate::catalog::folder::{any_level_files, file_name, subfolders};
use crate::os::files;
use crate::text::counted;

/// A larger file is not read to see whether it is a game.
const MOST_BYTES: u64 = 1 << 20;

/// A warning for each folder below the `arguments` that has levels which they do not name.
pub fn unchecked_subfolders(arguments: &[PathBuf]) -> Vec<String> {
    let real_path = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut checked = HashSet::new();
    for argument in arguments {
        let files = any_level_files(argument).unwrap_or_else(|_| vec![argument.clone()]);
        checked.extend(files.iter().map(|file| real_path(file)));
    }
    let mut seen = HashSet::new();
    let mut warnings = Vec::new();
    for folder in arguments.iter().flat_map(|argument| subfolders(argument)) {
        if !seen.insert(real_path(&folder)) {
            continue;
        }
        match any_level_files(&folder) {
            Ok(mut files) => {
                files.retain(|file| !checked.contains(&real_path(file)));
                if !files.is_empty() {
                    warnings.push(format!(
                        "the subfolder {} has {} left unchecked; name it too",
                        folder.display(),
                        counted(files.len(), "level")
                    ));
                }
            }
            Err(error) => warnings.push(format!("a subfolder is left unchecked: {error:#}")),
        }
    }
    warnings
}

/// A note for each game that lies in one of the folders `arguments` under a name that no level has,
/// as an answer may that was saved without `.txt`.
pub fn unchecked_games(arguments: &[PathBuf]) -> Vec<String> {
    let mut notes = Vec::new();
    for folder in arguments {
        let levels: HashSet<_> = any_level_files(folder).into_iter().flatten().collect();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            if !levels.contains(&path) && !arguments.contains(&path) && is_game(&path) {
                notes.push(format!(
                    "{} is a game, and is left unchecked; name it too, or end its name in .txt",
                    path.display()
                ));
            }
        }
    }
    notes.sort();
    notes
}

/// Backups and hidden files are meant to be passed over.
fn is_game(path: &Path) -> bool {
    let name = file_name(path);
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES);
    if !is_small || name.starts_with('.') || name.contains(".bak") {
        return false;
    }
    let level = files::read_level(path)
        .ok()
        .and_then(|text| text.parse::<Level>().ok());
    level.is_some_and(|level| !level.moves().is_empty())
}
