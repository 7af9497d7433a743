//! Keeping the work of an editor that was stopped before it could save.

use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Result, anyhow};
use snake::level::{Key, LevelError};
use snake::{Cell, Edges, Food, Level, LevelBuilder, Position};

use super::draft::Draft;
use super::file::LevelFile;
use super::par::ParChoice;
use crate::os::files::numbered_names;
use crate::os::streams::tell;
use crate::text::printable;

/// No pack takes a file with this extension for a level.
const EXTENSION: &str = "recovered";

/// The sentence that points to the newest recovery file of `file`, if it has one.
pub fn notice(file: &LevelFile) -> Option<String> {
    let newest = numbered_names(&file.disk.path, EXTENSION)
        .take_while(|path| path.exists())
        .last()?;
    Some(format!(
        "{} holds work that was not saved. Open it with `snake edit`, or delete it.",
        newest.display()
    ))
}

/// Writes `draft` to a new file beside `file`, or else in the folder for temporary files, and says
/// where. `comment` is a last line for it.
pub fn keep(file: &LevelFile, draft: &Draft, comment: Option<String>) -> Result<()> {
    // The solver's par for an earlier board would pass for the author's when the file is opened.
    let par = ParChoice::new(&draft.level, &draft.par_source, &file.saved, None).par;
    let mut level = draft.level.clone();
    level.set_par(par);
    let (level, repairs) = repaired(level)?;
    let in_file = file.text_of(&level, draft.origins.rows());
    let mut text = in_file.unwrap_or_else(|_| level.to_string());
    if let Some(comment) = comment {
        text += &format!("\n# {comment}\n");
    }

    let path = &file.disk.path;
    let elsewhere = env::temp_dir().join(path.file_name().unwrap_or_default());
    match write_beside(path, file, &text).or_else(|_| write_beside(&elsewhere, file, &text)) {
        Ok(kept) => tell(printable(&format!(
            "The unsaved work is kept in {}",
            kept.display()
        ))),
        Err(error) => {
            for line in text.lines() {
                tell(printable(line));
            }
            return Err(
                anyhow!(error).context("cannot keep the unsaved work, so it is shown above")
            );
        }
    }
    if !repairs.is_empty() {
        tell(format_args!("To make it load, {}.", repairs.join(" and ")));
    }
    Ok(())
}

fn write_beside(path: &Path, file: &LevelFile, text: &str) -> io::Result<PathBuf> {
    // A link to no file is in use too, since a write would follow it to a place of its own.
    let unused = numbered_names(path, EXTENSION).find(|path| path.symlink_metadata().is_err());
    let unused = unused.unwrap_or_default();
    file.disk.write_copy(&unused, text)?;
    Ok(unused)
}

/// The editor opens only a file that loads, so a draft that is not yet a level is made one.
/// It comes with the words for each change.
fn repaired(mut draft: LevelBuilder) -> Result<(Level, Vec<&'static str>)> {
    let mut repairs = Vec::new();
    loop {
        let repair = match draft.build() {
            Ok(level) => return Ok((level, repairs)),
            Err(LevelError::NoHead) => {
                draft.set_start(spare_cell(&draft))?;
                "a head was added"
            }
            Err(LevelError::GateWithoutPlate) => {
                draft.set_cell(spare_cell(&draft), Cell::Plate)?;
                "a plate was added"
            }
            Err(LevelError::Length { .. }) => {
                draft.clear_option(Key::Length);
                "the length was cleared"
            }
            Err(LevelError::BodyAcrossEdge) => {
                draft.set_option(Key::Edges, Edges::Wrap.name())?;
                "the edges were set to wrap"
            }
            Err(LevelError::RespawnWithPieces) => {
                draft.set_option(Key::Food, Food::Fixed.name())?;
                "the food was set to fixed"
            }
            Err(error) => return Err(error.into()),
        };
        repairs.push(repair);
    }
}

/// The cell that is best given up for a head or a plate. The corner is the last resort for a head
/// only, since a board that lacks a plate has a gate to give up.
fn spare_cell(draft: &LevelBuilder) -> Position {
    let kinds = [Cell::Empty, Cell::Wall, Cell::Food, Cell::Gate];
    let first_of = |cell| draft.board().positions_of(cell).next();
    let spare = kinds.into_iter().find_map(first_of);
    spare.unwrap_or(Position::new(0, 0))
}
