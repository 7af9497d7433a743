//! What the editor holds, and the changes that all its parts make through it.

use std::mem;
use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use snake::{Cell, Food, Position};

use super::brush::Brush;
use super::draft::{Draft, Edit, Reshape, Step, Transform};
use super::file::LevelFile;
use super::hardest::HardestChange;
use super::options::OptionForm;
use super::par::ParSource;
use super::recovery;
use super::review::Review;
use crate::player;
use crate::text::printable;
use crate::tui::board::BoardView;
use crate::tui::keys::Keymap;
use crate::tui::play::{Control, Exit, GamePage, LiveGame, Settings};
use crate::tui::style;
use snake::playthrough::{Entry, Player, Playthrough};

/// What the keys go to.
#[derive(Default)]
pub enum Focus {
    #[default]
    Board,
    /// The arrows and the mouse lead the snake's body.
    Body,
    Walkthrough,
    Options(OptionForm),
    Help,
    Trial(Box<GamePage>),
    Question(Question),
}

#[derive(Debug, Clone, Copy)]
pub enum Question {
    SaveBefore(Departure),
    Overwrite(SaveRequest),
}

/// A way to leave the level.
#[derive(Debug, Clone, Copy)]
pub enum Departure {
    Quit,
    /// To the previous or the next level of the pack, or to a new one at its end.
    Previous,
    Next,
    New,
}

/// A save that may have to wait for the answer to a question.
#[derive(Debug, Clone, Copy, Default)]
pub struct SaveRequest {
    pub may_overwrite: bool,
    pub then: Option<Departure>,
}

/// What the mouse does as it is dragged.
#[derive(Debug, Clone, Copy)]
pub enum Stroke {
    /// It paints this kind of cell, on from the position where it was last reported.
    Paint(Cell, Position),
    /// It has left the board, and paints this kind of cell again from where it comes back.
    Outside(Cell),
    /// It holds this cell of the snake, and will lead a new body from there.
    Hold(Position),
    Lead,
}

pub struct Message {
    /// Control characters are already escaped.
    pub text: String,
    pub style: Style,
}

pub struct Editor {
    pub(super) file: LevelFile,
    pub(super) draft: Draft,
    pub(super) review: Review,
    /// Whether the draft has changed since its review began. A burst of keys is reviewed once.
    is_review_stale: bool,
    pub(super) hardest: HardestChange,
    pub(super) focus: Focus,
    pub(super) cursor: Position,
    /// What Space and the mouse paint.
    pub(super) brush: Brush,
    /// Whether the cursor only marks the last click. A brush's key then picks it without painting.
    pub(super) is_cursor_from_mouse: bool,
    pub(super) stroke: Option<Stroke>,
    /// How the next part of a drag, or of the leading of a body, joins the undo history.
    pub(super) gesture: Step,
    /// Whether the win's route is drawn on the board while it is edited.
    pub(super) shows_route: bool,
    pub(super) board: BoardView,
    /// Where the panel was last drawn.
    pub(super) panel: Rect,
    pub(super) message: Option<Message>,
    pub(super) last_tick: Instant,
    pub(super) has_quit: bool,
    /// What a save on the way out said, which may be that the par has changed.
    pub(super) closing_message: Option<String>,
    pub(super) keymap: Keymap,
}

impl Editor {
    pub fn new(file: LevelFile, keymap: Keymap) -> Self {
        let par_source = ParSource::of_loaded(&file.saved);
        let mut notices = file.notices.clone();
        notices.extend(recovery::notice(&file));
        let mut editor = Self {
            draft: Draft::new(file.saved.clone(), par_source),
            file,
            review: Review::default(),
            is_review_stale: true,
            hardest: HardestChange::default(),
            focus: Focus::Board,
            cursor: Position::new(0, 0),
            brush: Brush::WALL,
            is_cursor_from_mouse: false,
            stroke: None,
            gesture: Step::New,
            shows_route: false,
            board: BoardView::default(),
            panel: Rect::default(),
            message: None,
            last_tick: Instant::now(),
            has_quit: false,
            closing_message: None,
            keymap,
        };
        editor.say(&notices.join(" "));
        editor.update_review();
        editor
    }

    pub(super) fn is_modified(&self) -> bool {
        self.draft.level != self.file.saved
    }

    /// Shows `text` until the next key.
    pub(super) fn say(&mut self, text: &str) {
        self.show(text, style::SNAKE);
    }

    /// [`Self::say`] for something that did not work, or that the author may not have meant.
    pub(super) fn warn(&mut self, text: &str) {
        self.show(text, style::ALERT);
    }

    fn show(&mut self, text: &str, style: Style) {
        let text = printable(text);
        self.message = Some(Message { text, style });
    }

    /// Applies `edit` as a step of its own. It gives `false`, and says why, if that fails.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        self.gesture = Step::New;
        self.continue_gesture(edit)
    }

    /// [`Self::edit`] for a part of a gesture, all of which is undone at once.
    pub(super) fn continue_gesture(&mut self, edit: Edit) -> bool {
        let may_have_side_effects = matches!(edit, Edit::Paint(..) | Edit::Reshape(_));
        let old_length = self.draft.level.body().len();
        let old_food = self.draft.level.rules().food;
        match self.draft.edit(edit, self.gesture) {
            Ok(true) => {}
            Ok(false) => return true,
            Err(error) => {
                self.warn(&error.to_string());
                return false;
            }
        }
        self.gesture = Step::Continued;
        self.follow_change();
        if may_have_side_effects {
            self.warn_of_side_effects(old_length, old_food);
        }
        true
    }

    /// Says what an edit changed besides the cells that it was aimed at.
    fn warn_of_side_effects(&mut self, old_length: usize, old_food: Food) {
        let length = self.draft.level.body().len();
        if self.draft.level.rules().food != old_food {
            self.warn("A piece makes the level a puzzle, so its food is now fixed.");
        } else if length < old_length {
            self.warn("That cut the body. z takes it back, and b draws the body again.");
        } else if length > old_length {
            self.warn("That made the body longer. z takes it back, and b can shorten it.");
        }
    }

    pub(super) fn undo(&mut self) {
        match self.draft.undo() {
            Ok(true) => self.follow_change(),
            Ok(false) => self.warn("There are no more steps to undo."),
            Err(error) => self.warn(&error.to_string()),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.draft.redo() {
            Ok(true) => self.follow_change(),
            Ok(false) => self.warn("There are no more steps to redo."),
            Err(error) => self.warn(&error.to_string()),
        }
    }

    /// Asks for a new review, and keeps the cursor on a board that may have shrunk.
    fn follow_change(&mut self) {
        self.is_review_stale = true;
        self.put_cursor(self.cursor.row, self.cursor.col);
    }

    /// Mirrors, turns or shifts the board. The cursor stays on its cell.
    pub(super) fn transform(&mut self, transform: Transform) {
        let cursor = transform.moved(self.cursor, self.draft.level.board());
        if self.edit(Edit::Reshape(Reshape::Transform(transform))) {
            self.cursor = cursor;
        }
    }

    /// Takes up `brush` without painting.
    pub(super) fn pick(&mut self, brush: Brush) {
        self.brush = brush;
        self.say(&format!(
            "Brush: {}. Click a cell, or press Space to paint at the cursor. {}",
            brush.name,
            brush.rule().unwrap_or_default()
        ));
    }

    pub(super) fn move_cursor(&mut self, down: isize, right: isize) {
        let row = self.cursor.row.saturating_add_signed(down);
        let col = self.cursor.col.saturating_add_signed(right);
        self.put_cursor(row, col);
    }

    /// Puts the cursor on this cell, or on the nearest one of the board.
    fn put_cursor(&mut self, row: usize, col: usize) {
        let board = self.draft.level.board();
        self.cursor = Position::new(row.min(board.rows() - 1), col.min(board.cols() - 1));
    }

    pub(super) fn update_review(&mut self) {
        if mem::take(&mut self.is_review_stale) {
            self.review.restart(&self.draft.level);
        }
    }

    /// Lets the author play the level. The game sets no best result.
    pub(super) fn try_out(&mut self) {
        let mut draft = self.draft.level.clone();
        draft.set_par(self.choose_par().par);
        let level = match draft.build() {
            Ok(level) => level,
            Err(error) => return self.warn(&format!("It cannot be played yet: {error}.")),
        };
        let control = match level.rules().food {
            Food::Fixed => Control::KeyByKey,
            _ => Control::RealTime,
        };
        let settings = Settings {
            control,
            keymap: self.keymap,
            exit: Exit::ToEditor,
            ..Settings::default()
        };
        let entry = Entry::new(&self.file.disk.path.to_string_lossy(), level);
        let play = Playthrough::new(entry, player::setup(Player::Author));
        self.focus = Focus::Trial(Box::new(GamePage::new(LiveGame::new(play, settings))));
    }
}
