//! What the editor holds, and what can be done to it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use snake::{Cell, Position};

use super::draft::{Draft, Edit};
use super::file::LevelFile;
use super::options::OptionForm;
use super::review::Review;
use crate::catalog::entry::Entry;
use crate::catalog::pack::Pack;
use crate::playthrough::{Player, Playthrough};
use crate::text::printable;
use crate::tui::board::BoardView;
use crate::tui::keys::Keymap;
use crate::tui::play::{Control, GamePage, LiveGame, Settings};

/// What the keys go to.
pub enum Focus {
    Board,
    Options(OptionForm),
    Trial(Box<GamePage>),
    AskingToSave,
    AskingToOverwrite { then_quits: bool },
}

pub struct Editor {
    pub(super) file: LevelFile,
    pub(super) draft: Draft,
    pub(super) review: Review,
    /// Whether the draft has changed since its review began. A burst of keys is reviewed once.
    is_review_stale: bool,
    pub(super) focus: Focus,
    pub(super) cursor: Position,
    /// What Space and the mouse paint: the cell that was painted last.
    pub(super) brush: Cell,
    /// The cell on which the mouse was last pressed or dragged.
    pub(super) pointer: Option<Position>,
    /// Whether the mouse has changed the draft since its button went down.
    pub(super) has_dragged: bool,
    pub(super) shows_solution: bool,
    pub(super) board: BoardView,
    /// Control characters are already escaped.
    pub(super) message: Option<String>,
    pub(super) last_tick: Instant,
    pub(super) has_quit: bool,
    keymap: Keymap,
}

impl Editor {
    pub fn new(mut file: LevelFile, keymap: Keymap) -> Self {
        let mut editor = Self {
            draft: Draft::new(file.saved.clone()),
            message: file.notice.take(),
            file,
            review: Review::default(),
            is_review_stale: true,
            focus: Focus::Board,
            cursor: Position::new(0, 0),
            brush: Cell::Wall,
            pointer: None,
            has_dragged: false,
            shows_solution: false,
            board: BoardView::default(),
            last_tick: Instant::now(),
            has_quit: false,
            keymap,
        };
        editor.update_review();
        editor
    }

    /// Writes a recovery file if the editor was stopped with unsaved work, and gives its path.
    pub fn keep_unsaved_work(self) -> Result<Option<PathBuf>> {
        let is_at_risk = self.is_modified() && !self.has_quit;
        is_at_risk
            .then(|| self.file.recover(self.draft.level))
            .transpose()
    }

    pub(super) fn is_modified(&self) -> bool {
        self.draft.level != self.file.saved
    }

    /// Applies `edit`, and says whether it changed anything.
    pub(super) fn edit(&mut self, edit: Edit, extends_step: bool) -> bool {
        let changed = self.draft.edit(edit, extends_step);
        self.message = changed
            .as_ref()
            .err()
            .map(|error| printable(&error.to_string()));
        self.note_change(changed.unwrap_or(false))
    }

    pub(super) fn note_change(&mut self, has_changed: bool) -> bool {
        self.is_review_stale |= has_changed;
        self.move_cursor(0, 0);
        has_changed
    }

    pub(super) fn move_cursor(&mut self, down: isize, right: isize) {
        let board = self.draft.level.board();
        self.cursor.row = self
            .cursor
            .row
            .saturating_add_signed(down)
            .min(board.rows() - 1);
        self.cursor.col = self
            .cursor
            .col
            .saturating_add_signed(right)
            .min(board.cols() - 1);
    }

    pub(super) fn update_review(&mut self) {
        if std::mem::take(&mut self.is_review_stale) {
            self.review.restart(&self.draft.level);
        }
    }

    /// Saves, unless that would overwrite another program's work without leave.
    pub(super) fn save(&mut self, may_overwrite: bool, then_quits: bool) {
        if !may_overwrite && self.file.disk.has_changed() {
            self.focus = Focus::AskingToOverwrite { then_quits };
            return;
        }
        let saved = self.write();
        self.has_quit = then_quits && saved.is_ok();
        self.message =
            Some(saved.unwrap_or_else(|error| printable(&format!("Not saved: {error:#}"))));
    }

    fn write(&mut self) -> Result<String> {
        self.update_review();
        let (proven, level, saved) = (
            self.review.await_par(),
            &mut self.draft.level,
            &self.file.saved,
        );
        // A par that was not typed in since the last save is for the board and the rules of then.
        let is_stale = level.par() == saved.par()
            && (level.board(), level.rules()) != (saved.board(), saved.rules());
        level.set_par(proven.or(level.par().filter(|_| !is_stale)));
        self.file.save(&level.build()?)?;
        Ok(match proven {
            Some(par) => format!("Saved, with par {par}."),
            None => "Saved. No par is proven.".to_owned(),
        })
    }

    /// Lets the author play the level. The game sets no best result.
    pub(super) fn try_out(&mut self) {
        self.update_review();
        let Some(mut level) = self.review.level.clone() else {
            self.message = Some("It is not a level yet, so it cannot be played.".to_owned());
            return;
        };
        if let Some(par) = self.review.await_par() {
            level = level.with_par(par);
        }
        let entry = Entry::new(&self.file.disk.path.to_string_lossy(), level);
        let control = if entry.is_puzzle() {
            Control::KeyByKey
        } else {
            Control::RealTime
        };
        let settings = Settings {
            control,
            keymap: self.keymap,
            is_trial: true,
            ..Settings::default()
        };
        let play = Playthrough::new(Arc::new(entry), Pack::default(), Player::Program);
        self.focus = Focus::Trial(Box::new(GamePage::new(LiveGame::new(play, settings))));
    }
}
