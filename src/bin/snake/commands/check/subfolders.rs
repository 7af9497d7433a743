//! The levels that `check` passes over because they are in a subfolder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::catalog::folder::{any_level_files, subfolders};
use crate::text::counted;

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
