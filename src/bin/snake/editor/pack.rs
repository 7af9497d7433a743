//! Going from level to level of a pack, which may be one file or a folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::file::{LevelFile, unused_path};
use super::state::{Departure, Editor, Focus, Question};
use crate::catalog::folder::any_level_files;
use crate::text::counted;

impl Editor {
    /// Leaves the level, or else asks first what is to become of its changes.
    pub(super) fn ask_to_depart(&mut self, departure: Departure) {
        if self.is_modified() {
            self.focus = Focus::Question(Question::SaveBefore(departure));
        } else {
            self.depart(departure);
        }
    }

    /// Leaves the level. Where there is none to go to, the draft stays as it is.
    pub(super) fn depart(&mut self, departure: Departure) {
        let opened = match departure {
            Departure::Quit => return self.has_quit = true,
            Departure::Previous => previous(&self.file),
            Departure::Next => next(&self.file),
            Departure::New => added(&self.file),
        };
        match opened {
            Ok(file) => *self = Self::new(file, self.keymap),
            Err(error) => self.warn(&format!("{error:#}")),
        }
    }
}

/// The files of the pack that `file` is in, and where it is among them or would be.
fn files_around(file: &LevelFile) -> (Vec<PathBuf>, usize) {
    let path = &file.disk.path;
    let mut files = match &file.folder {
        Some(folder) => any_level_files(folder).unwrap_or_default(),
        None => Vec::new(),
    };
    let here = files.iter().position(|other| other == path);
    let here = here.unwrap_or_else(|| {
        files.push(path.clone());
        files.len() - 1
    });
    (files, here)
}

/// Each level of the file at `path`, as that path and an index.
fn levels_in(path: &Path) -> impl DoubleEndedIterator<Item = (&Path, usize)> {
    (0..LevelFile::count_levels(path)).map(move |index| (path, index))
}

fn previous(file: &LevelFile) -> Result<LevelFile> {
    let (files, here) = files_around(file);
    let in_this_file = levels_in(&files[here]).filter(|&(_, index)| index < file.index);
    let in_others = files[..here].iter().flat_map(|path| levels_in(path));
    let candidates = in_others.chain(in_this_file).rev();
    first_that_opens(candidates, file, "There is no level before this one.")
}

fn next(file: &LevelFile) -> Result<LevelFile> {
    let (files, here) = files_around(file);
    let in_this_file = levels_in(&files[here]).filter(|&(_, index)| index > file.index);
    let in_others = files[here + 1..].iter().flat_map(|path| levels_in(path));
    let candidates = in_this_file.chain(in_others);
    first_that_opens(
        candidates,
        file,
        "There is no level after this one; + adds one.",
    )
}

fn first_that_opens<'a>(
    candidates: impl Iterator<Item = (&'a Path, usize)>,
    from: &LevelFile,
    if_none: &str,
) -> Result<LevelFile> {
    let mut skipped = 0_usize;
    let notice = |skipped| {
        let levels = counted(skipped, "level");
        format!("Skipped {levels} that cannot be edited here; see `snake check`.")
    };
    for (path, index) in candidates {
        if let Ok(mut file) = LevelFile::level_of(path, index) {
            file.folder.clone_from(&from.folder);
            file.notices.extend((skipped > 0).then(|| notice(skipped)));
            return Ok(file);
        }
        skipped += 1;
    }
    match skipped {
        0 => Err(anyhow!("{if_none}")),
        _ => Err(anyhow!("{} {if_none}", notice(skipped))),
    }
}

/// A new level at the end of the pack, of the same size as this one. In a folder it gets a file.
fn added(file: &LevelFile) -> Result<LevelFile> {
    let (files, _) = files_around(file);
    let path = match (&file.folder, files.iter().rfind(|path| path.exists())) {
        (Some(_), Some(last)) => unused_path(&last.with_file_name(stem_after(last))),
        _ => file.disk.path.clone(),
    };
    let board = file.saved.board();
    let mut new = LevelFile::added_to(&path, (board.rows(), board.cols()))?;
    new.folder.clone_from(&file.folder);
    Ok(new)
}

/// A stem that comes after that of `last` in natural order: `04` after `03-knot`, and `maze-2`
/// after `maze`.
fn stem_after(last: &Path) -> String {
    let stem = last.file_stem().unwrap_or_default().to_string_lossy();
    let from_digits = stem.trim_start_matches(|symbol: char| !symbol.is_ascii_digit());
    let words = &stem[..stem.len() - from_digits.len()];
    let width = from_digits.bytes().take_while(u8::is_ascii_digit).count();
    match from_digits[..width].parse::<u32>() {
        Ok(number) => format!("{words}{:0width$}", u64::from(number) + 1),
        Err(_) => format!("{stem}-2"),
    }
}
