//! The editor's file: opening it, saving it, and keeping work that could not be saved.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake::level::Key;
use snake::{Cell, Level, LevelBuilder, Position};

use crate::catalog::document::Document;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::editable::EditableFile;
use crate::os::files::Destination;
use crate::text::printable;

const DEFAULT_SIZE: (usize, usize) = (7, 9);

#[derive(Debug)]
pub struct LevelFile {
    pub disk: EditableFile,
    /// The level as it was last saved, or as it was made.
    pub saved: LevelBuilder,
    /// What the first screen should say. Control characters are already escaped.
    pub notice: Option<String>,
}

impl LevelFile {
    /// Opens the level at `path`, or begins a puzzle of `size` if there is none.
    pub fn open(path: &Path, size: Option<(usize, usize)>) -> Result<Self> {
        let name = path.display().to_string();
        let disk = Destination::at(path)
            .and_then(|place| place.probe())
            .and_then(|()| EditableFile::open(path));
        let disk = disk.with_context(|| format!("cannot edit {name}"))?;
        let recovery = recovery_paths(path).take_while(|path| path.exists()).last();
        let mut notice = recovery.map(|path| {
            printable(&format!(
                "{} holds work that was not saved; `snake edit` opens it too.",
                path.display()
            ))
        });
        let saved = match disk.text().filter(|text| !text.trim().is_empty()) {
            Some(text) => {
                let document = Document::new(
                    name.clone(),
                    text.trim_start_matches('\u{feff}').to_owned(),
                    None,
                );
                let entry = document.load(&RuleFlags::default())?.into_entry();
                let (level, board) = (&entry.level, entry.level.board());
                ensure!(
                    level.moves().is_empty(),
                    "{name} holds moves, which an edit would break; remove its `moves` first"
                );
                ensure!(
                    size.is_none_or(|size| size == (board.rows(), board.cols())),
                    "{name} exists, and --size is for a new level"
                );
                notice = notice.or(entry.notices.first().cloned());
                level.to_builder()
            }
            None => {
                let (rows, cols) = size.unwrap_or(DEFAULT_SIZE);
                let mut puzzle = LevelBuilder::new(rows, cols)?;
                puzzle.set_option(Key::Food, "fixed")?;
                puzzle
            }
        };
        Ok(Self {
            disk,
            saved,
            notice,
        })
    }

    pub fn save(&mut self, level: &Level) -> Result<()> {
        self.disk.write(&self.text_of(level))?;
        self.saved = level.to_builder();
        Ok(())
    }

    /// Writes `draft` to a new file beside this one, or else in the folder for temporary files.
    pub fn recover(&self, mut draft: LevelBuilder) -> Result<PathBuf> {
        // The file has to load, so a draft that is not yet a level is made one.
        if draft.start().is_none() {
            let free = draft.board().positions_of(Cell::Empty).next();
            draft.set_start(free.unwrap_or(Position::new(0, 0)))?;
        }
        if draft.build().is_err() {
            draft.clear_option(Key::Length);
        }
        let text = self.text_of(&draft.build()?);
        let write_beside = |path: &Path| {
            let unused = recovery_paths(path).find(|path| !path.exists());
            let mut copy = self.disk.copy_for(unused.unwrap_or_default());
            copy.write(&text).map(|()| copy.path)
        };
        let elsewhere = env::temp_dir().join(self.disk.path.file_name().unwrap_or_default());
        let written = write_beside(&self.disk.path).or_else(|_| write_beside(&elsewhere));
        written.context("cannot keep the unsaved work")
    }

    /// The file's text, changed only as far as it takes to hold `level`.
    fn text_of(&self, level: &Level) -> String {
        let text = self.disk.text().unwrap_or_default();
        Level::load(&text).map_or_else(|_| level.to_string(), |loaded| loaded.rewrite(level))
    }
}

/// `FILE.recovered`, `FILE.recovered.2` and so on, which no pack takes for levels.
fn recovery_paths(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(|count| {
        let mut name = path.as_os_str().to_owned();
        name.push(".recovered");
        if count > 1 {
            name.push(format!(".{count}"));
        }
        name.into()
    })
}
