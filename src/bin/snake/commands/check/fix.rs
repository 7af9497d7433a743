//! `check --fix`: writes each proven par into its level's file.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use snake::Level;
use snake::level::{Key, PackFile};

use crate::audit::{About, Audit, Concern};
use crate::catalog::diagnostic::{Diagnostic, Severity};
use crate::catalog::document::{Document, Reading};
use crate::os::editable::{EditableFile, backup_notice};

/// A par that has yet to be written.
#[derive(Debug)]
pub struct Fix {
    pub path: PathBuf,
    /// Which level of the file it is for, and that level as it was read.
    index: usize,
    level: Level,
    par: u64,
    /// What the author is told once it is written.
    pub note: Diagnostic,
}

/// The proven par to write, if the level has another. The concerns on the old one then go.
pub fn plan_fix(document: &Document, reading: &Reading<'_>, audit: &mut Audit) -> Option<Fix> {
    let par = audit.answer.fewest()?;
    if reading.level.par() == Some(par) {
        return None;
    }
    let about = About::Option(Key::Par);
    let why_not = match (&document.path, &reading.loaded) {
        (Some(path), Some(loaded)) if loaded.level.rules() == reading.level.rules() => {
            audit.concerns.retain(|concern| concern.about != about);
            let place = loaded.place_of_option(Key::Par);
            let place = place.unwrap_or(loaded.place_of_header());
            let message = format!("wrote `par: {par}`");
            return Some(Fix {
                path: path.clone(),
                index: document.index,
                level: loaded.level.clone(),
                par,
                note: reading
                    .reporter
                    .report(Some(place), Severity::Note, message),
            });
        }
        (Some(_), _) => "it is for other rules than the file's",
        (None, _) => "this level has no file",
    };
    audit.concerns.push(Concern {
        about,
        severity: Severity::Note,
        message: format!("par {par} is not written, because {why_not}"),
    });
    None
}

/// Writes `fixes` into the file at `path` in one go, and gives any notice of a backup.
pub fn write_pars(path: &Path, fixes: &[&Fix]) -> Result<Option<String>> {
    let mut file = EditableFile::open(path)?;
    let levels = PackFile::new(file.text());
    for fix in fixes {
        let is_unchanged = levels
            .load(fix.index)
            .is_ok_and(|now| now.level == fix.level);
        ensure!(is_unchanged, "it has changed since it was read");
    }
    let pars = fixes.iter().map(|fix| (fix.index, fix.par));
    let backup = file.write(&levels.with_pars(&pars.collect()))?;
    Ok(backup.map(|backup| backup_notice(&backup)))
}
