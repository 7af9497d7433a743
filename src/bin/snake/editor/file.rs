//! The editor's file: opening it, and the text that a save writes.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::level::{Key, PackFile};
use snake::{Food, Level, LevelBuilder};

use crate::catalog::document::Document;
use crate::catalog::named::Named;
use crate::catalog::pack_source::PackSource;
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
    /// row's comment back too. A file that is blank or new has none.
    original: Option<PackFile>,
    /// Which level of the file it is. One that is being added comes after the last.
    pub index: usize,
    /// The folder, if that was opened as a pack.
    pub folder: Option<PathBuf>,
    /// The level as it was last saved, or as it was opened.
    pub saved: LevelBuilder,
    /// The sentences that the first screen should say.
    pub notices: Vec<String>,
}

impl LevelFile {
    /// Opens the level that `argument` names, or the first of a pack. A built-in level or a code is
    /// copied, unless a `size` is given. Where there is no such level, it begins a new puzzle.
    pub fn open(argument: &Path, size: Option<(usize, usize)>) -> Result<Self> {
        // This comes first, because looking for the level would wait on a named pipe.
        if argument.exists() && !argument.is_dir() {
            return Self::first_in(argument, size);
        }
        let (source, pack) = match Named::find(argument, &RuleFlags::default()) {
            Ok(Named::Level(source)) => (source, None),
            Ok(Named::InPack { pack, source, .. }) => (source, Some(pack)),
            Ok(Named::Pack(pack @ PackSource::Folder { .. })) => {
                let first = pack
                    .levels()
                    .find(|level| level.open(&RuleFlags::default()).is_ok());
                let first = first.or_else(|| pack.levels().next());
                (first.context("the folder holds no level")?, Some(pack))
            }
            Err(error) if argument.parent().is_some_and(Path::is_file) => return Err(error),
            _ => return Self::first_in(argument, size),
        };
        if matches!(source, Source::Size { .. }) || (pack.is_none() && size.is_some()) {
            return Self::first_in(argument, size);
        }
        let document = source.read()?;
        let mut file = match &document.path {
            Some(path) => Self::level_of(path, document.index)?,
            None => Self::copy_of(&source, &document)?,
        };
        if let Some(PackSource::Folder { name, .. }) = pack {
            file.folder = Some(name.into());
        }
        file.check_size(size)
    }

    /// The first level of the file that can be edited, or else a new puzzle.
    fn first_in(path: &Path, size: Option<(usize, usize)>) -> Result<Self> {
        let disk = open_disk(path)?;
        let Some(levels) = levels_in(&disk) else {
            return Self::new_puzzle(disk, size.unwrap_or(DEFAULT_SIZE));
        };
        let is_editable = |&index: &usize| {
            let loaded = levels.load(index);
            loaded.is_ok_and(|loaded| loaded.level.moves().is_empty())
        };
        let index = (0..levels.level_count()).find(is_editable).unwrap_or(0);
        let text = disk.text();
        Self::loaded(disk, text, index)?.check_size(size)
    }

    fn check_size(self, size: Option<(usize, usize)>) -> Result<Self> {
        let board = self.saved.board();
        ensure!(
            size.is_none_or(|size| size == (board.rows(), board.cols())),
            "{} exists, and --size is for a new level",
            self.disk.path.display()
        );
        Ok(self)
    }

    /// The level at `index` of the file at `path`.
    pub fn level_of(path: &Path, index: usize) -> Result<Self> {
        let disk = open_disk(path)?;
        let text = disk.text();
        Self::loaded(disk, text, index)
    }

    /// A new puzzle after the levels of the file at `path`.
    pub fn added_to(path: &Path, size: (usize, usize)) -> Result<Self> {
        Self::new_puzzle(open_disk(path)?, size)
    }

    /// How many levels the file at `path` holds now. One that cannot be read holds none.
    pub fn count_levels(path: &Path) -> usize {
        let levels = EditableFile::open(path).ok().as_ref().and_then(levels_in);
        levels.map_or(0, |levels| levels.level_count())
    }

    fn new_puzzle(disk: EditableFile, (rows, cols): (usize, usize)) -> Result<Self> {
        let mut puzzle = LevelBuilder::new(rows, cols)?;
        puzzle.set_option(Key::Food, Food::Fixed.name())?;
        let original = levels_in(&disk);
        let path = disk.path.display();
        let notice = match original {
            Some(_) => format!("This is a new level. Ctrl-S adds it to the end of {path}."),
            None => format!("This is a new level. Ctrl-S writes it to {path}."),
        };
        Ok(Self {
            disk,
            index: original.as_ref().map_or(0, PackFile::level_count),
            original,
            folder: None,
            saved: puzzle,
            notices: vec![notice],
        })
    }

    /// A copy of a level that has no file, for one of its own.
    fn copy_of(source: &Source, document: &Document) -> Result<Self> {
        let level = document.load(&RuleFlags::default())?.level;
        let (stem, what, text) = match source {
            Source::BuiltIn { name, text } => (
                *name,
                format!("the built-in level {name}"),
                text.to_string(),
            ),
            Source::Generated(puzzle) => ("puzzle", puzzle.name(), level.to_string()),
            _ => (
                "level",
                "the code's level".to_owned(),
                level.without_moves().to_string(),
            ),
        };
        let mut file = Self::loaded(open_disk(&unused_path(Path::new(stem)))?, text, 0)?;
        file.notices.push(format!(
            "This is a copy of {what}. Ctrl-S writes it to {}.",
            file.disk.path.display()
        ));
        Ok(file)
    }

    fn loaded(disk: EditableFile, text: String, index: usize) -> Result<Self> {
        let name = disk.path.display().to_string();
        // The faults and the warnings are those of the text as every other command reads it.
        let as_played = text.trim_start_matches('\u{feff}').to_owned();
        let documents = Document::all_in(&name, None, as_played);
        let document = documents
            .get(index)
            .context("the file has lost that level")?;
        let entry = document.load(&RuleFlags::default())?.into_opened().entry;
        ensure!(
            entry.level().moves().is_empty(),
            "{} holds moves, which an edit would break; remove its `moves` first",
            document.name
        );
        // There is room for only one of them below the board.
        let mut notices = Vec::from_iter(entry.notices().first().cloned());
        if disk.has_undecodable_bytes() {
            notices.push(
                "This file is not UTF-8, so some letters show as \u{fffd}, here and in the game. \
                 A save writes them so, and keeps the original as a backup."
                    .to_owned(),
            );
        }
        Ok(Self {
            disk,
            original: Some(PackFile::new(text)),
            index,
            folder: None,
            saved: entry.level().to_builder(),
            notices,
        })
    }

    /// Whether a save would lose nothing that another program has written. If that has changed only
    /// other levels of the pack, its text becomes the one to save into.
    pub fn catch_up_with_disk(&mut self) -> bool {
        if !self.disk.has_changed() {
            return true;
        }
        let Ok(disk) = EditableFile::open(&self.disk.path) else {
            return false;
        };
        let Some((known, now)) = levels_in(&self.disk).zip(levels_in(&disk)) else {
            return false;
        };
        let text = |levels: &PackFile| levels.text_of(self.index).trim_end().to_owned();
        if self.index == known.level_count() {
            self.index = now.level_count();
        } else if text(&known) != text(&now) {
            return false;
        }
        self.disk = disk;
        self.original = Some(now);
        true
    }

    /// Keeps the file as it is now, if it is a pack, because a save would drop changes to its other
    /// levels too. It gives the backup's path.
    pub fn back_up_pack(&self) -> Result<Option<PathBuf>> {
        if Self::count_levels(&self.disk.path) < 2 {
            return Ok(None);
        }
        Ok(Some(EditableFile::open(&self.disk.path)?.back_up()?))
    }

    /// How many levels the file has with this one, if it has others.
    pub fn level_count(&self) -> Option<usize> {
        let count = self.original.as_ref()?.level_count().max(self.index + 1);
        (count > 1).then_some(count)
    }

    /// The file's text, changed only as far as it takes to hold `level`. `origins` gives the row
    /// of the opened file that each row was.
    pub fn text_of(&self, level: &Level, origins: &[Option<usize>]) -> Result<String> {
        match &self.original {
            Some(levels) => Ok(levels.rewrite(self.index, level, origins)?),
            None => Ok(level.to_string()),
        }
    }
}

/// The levels in a file, unless it is blank.
fn levels_in(disk: &EditableFile) -> Option<PackFile> {
    let text = disk.text();
    let is_blank = text.trim_start_matches('\u{feff}').trim().is_empty();
    (!is_blank).then(|| PackFile::new(text))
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

/// `STEM.txt`, or the first of `STEM-2.txt`, `STEM-3.txt` and so on that does not exist.
pub fn unused_path(stem: &Path) -> PathBuf {
    let with_ending = |ending: &str| {
        let mut path = stem.as_os_str().to_owned();
        path.push(ending);
        PathBuf::from(path)
    };
    let mut path = with_ending(".txt");
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = with_ending(&format!("-{number}.txt"));
    }
    path
}
