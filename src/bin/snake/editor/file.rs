//! The editor's file: opening it, and the text that a save writes.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::level::Key;
use snake::{Food, Level, LevelBuilder};

use crate::catalog::document::Document;
use crate::catalog::rule_flags::RuleFlags;
use crate::catalog::source::Source;
use crate::os::editable::EditableFile;
use crate::os::files::Destination;

const DEFAULT_SIZE: (usize, usize) = (7, 9);

/// The options whose value is free text.
pub const TEXT_OPTIONS: [Key; 5] = [Key::Title, Key::Author, Key::Note, Key::Hint, Key::Chapter];

#[derive(Debug)]
pub struct LevelFile {
    pub disk: EditableFile,
    /// The text as it was opened. Every save starts from it, so that an undo after a save brings a
    /// row's comment back too.
    original: String,
    /// The level as it was last saved, or as it was opened.
    pub saved: LevelBuilder,
    /// The sentences that the first screen should say.
    pub notices: Vec<String>,
}

impl LevelFile {
    /// Opens the level at `argument`. Where there is no such file, it begins a new puzzle, or
    /// copies the built-in level of that name if there is one and no `size` is given.
    pub fn open(argument: &Path, size: Option<(usize, usize)>) -> Result<Self> {
        match (Source::find(argument), size) {
            (Ok(source @ Source::BuiltIn { .. }), None) => Self::copy_of(&source),
            _ => Self::at(argument, size),
        }
    }

    fn at(path: &Path, size: Option<(usize, usize)>) -> Result<Self> {
        let disk = open_disk(path)?;
        let text = disk.text();
        if text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Self::new_puzzle(disk, size.unwrap_or(DEFAULT_SIZE));
        }
        let file = Self::loaded(disk, text)?;
        let board = file.saved.board();
        ensure!(
            size.is_none_or(|size| size == (board.rows(), board.cols())),
            "{} exists, and --size is for a new level",
            path.display()
        );
        Ok(file)
    }

    fn new_puzzle(disk: EditableFile, (rows, cols): (usize, usize)) -> Result<Self> {
        let mut puzzle = LevelBuilder::new(rows, cols)?;
        puzzle.set_option(Key::Food, Food::Fixed.name())?;
        let notice = format!(
            "This is a new level. Ctrl-S writes it to {}.",
            disk.path.display()
        );
        Ok(Self {
            disk,
            original: String::new(),
            saved: puzzle,
            notices: vec![notice],
        })
    }

    fn copy_of(built_in: &Source) -> Result<Self> {
        let name = built_in.name();
        let mut file = Self::loaded(open_disk(&unused_path(&name))?, built_in.read()?.text)?;
        file.notices.push(format!(
            "This is a copy of the built-in level {name}. Ctrl-S writes it to {}.",
            file.disk.path.display()
        ));
        Ok(file)
    }

    fn loaded(disk: EditableFile, text: String) -> Result<Self> {
        let name = disk.path.display().to_string();
        // The faults and the warnings are those of the text as every other command reads it.
        let as_played = text.trim_start_matches('\u{feff}').to_owned();
        let document = Document::new(name.clone(), as_played);
        let mut notices = document
            .load(&RuleFlags::default())?
            .into_opened()
            .entry
            .notices()
            .to_vec();
        // There is room for only one of them below the board.
        notices.truncate(1);
        if disk.has_undecodable_bytes() {
            notices.push(
                "This file is not UTF-8, so some letters show as \u{fffd}, here and in the game. \
                 A save writes them so, and keeps the original as a backup."
                    .to_owned(),
            );
        }
        let level = Level::load(&text)?.level;
        ensure!(
            level.moves().is_empty(),
            "{name} holds moves, which an edit would break; remove its `moves` first"
        );
        Ok(Self {
            disk,
            original: text,
            saved: level.to_builder(),
            notices,
        })
    }

    /// The file's text, changed only as far as it takes to hold `level`. `origins` gives the row
    /// of the opened file that each row was.
    pub fn text_of(&self, level: &Level, origins: &[Option<usize>]) -> String {
        match Level::load(&self.original) {
            Ok(loaded) => loaded.rewrite_with_rows(level, origins),
            // A new file has no text yet.
            Err(_) => level.to_string(),
        }
    }
}

/// Opens a file, and finds out now, before any work is done, whether it can be written.
fn open_disk(path: &Path) -> Result<EditableFile> {
    if let Some(folder) = path.parent() {
        ensure!(
            folder == Path::new("") || folder.try_exists().unwrap_or(true),
            "cannot edit {}: there is no folder {}; make it first",
            path.display(),
            folder.display()
        );
    }
    let open = || {
        Destination::at(path)?.probe()?;
        EditableFile::open(path)
    };
    open().with_context(|| format!("cannot edit {}", path.display()))
}

/// `NAME.txt`, or the first of `NAME-2.txt`, `NAME-3.txt` and so on that does not exist.
fn unused_path(name: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("{name}.txt"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = format!("{name}-{number}.txt").into();
    }
    path
}
