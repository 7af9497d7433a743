//! The editor's page: the board, the panel beside it, and the footer below.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;
use snake::playthrough::Picture;

use super::brush::symbol;
use super::panel;
use super::state::{Editor, Focus};
use super::walkthrough::Walkthrough;
use crate::audit::About;
use crate::text::clipped;
use crate::tui::board::{BORDER, BoardView};
use crate::tui::style;
use snake::playout::in_words;

/// The fewest lines below the board. A tall window gives them what the board leaves.
const FOOTER_HEIGHT: u16 = 6;
/// The columns and the lines that leave room for a few cells beside the panel.
const NARROWEST: u16 = panel::WIDTH + 12;
const LOWEST: u16 = FOOTER_HEIGHT + 6;
const LONGEST_NAME: usize = 24;

/// The room that a board may grow into. It leaves the footer a fifth of a tall window.
fn room_to_scale(frame: Rect) -> Size {
    let footer_height = FOOTER_HEIGHT.max(frame.height / 5);
    Size::new(
        frame.width - 1 - panel::WIDTH,
        frame.height - 1 - footer_height,
    )
}

impl Editor {
    pub(super) fn draw_editor(&mut self, frame: &mut Buffer) {
        if !style::has_room(NARROWEST, LOWEST, frame) {
            return;
        }
        let board = self.draft.level.board();
        self.board.scale = BoardView::largest_scale(board, room_to_scale(frame.area));
        let wanted = panel::HEIGHT.max(self.board.scale * board.rows() as u16 + BORDER);
        let height = wanted.min(frame.area.height - 1 - FOOTER_HEIGHT);
        let [header, middle, footer] =
            Layout::vertical([Length(1), Length(height), Fill(1)]).areas(frame.area);
        let [room, panel] = Layout::horizontal([Fill(1), Length(panel::WIDTH)])
            .spacing(1)
            .areas(middle);

        let followed = match (&self.focus, &self.review.walkthrough) {
            (Focus::Walkthrough, Some(walkthrough)) => walkthrough.view().game().head(),
            _ => self.cursor,
        };
        let (rows, cols) = BoardView::cells_in(room.as_size());
        self.board.view = self.board.view.showing(board, followed, rows, cols);
        self.board.area = room.resize(self.board.size());
        self.panel = panel;

        self.draw_header(header, frame);
        self.draw_board(frame);
        self.draw_panel(frame);
        Text::from(self.footer(footer.as_size())).render(footer, frame);
    }

    fn draw_header(&self, area: Rect, frame: &mut Buffer) {
        let file_name = self.file.disk.path.file_name().unwrap_or_default();
        let mut name = clipped(&file_name.to_string_lossy(), LONGEST_NAME);
        if let Some(count) = self.file.level_count() {
            name += &format!("/{} of {count}", self.file.index + 1);
        }
        if self.is_modified() {
            name += " (unsaved)";
        } else if !self.file.disk.exists() {
            name += " (new)";
        }
        let board = self.draft.level.board();
        let mut state = format!("   {}x{}", board.rows(), board.cols());
        // A walkthrough has no cursor.
        if !matches!(self.focus, Focus::Walkthrough) {
            state += &format!("   {}", in_words(self.cursor));
        }
        (Span::styled(name, style::HEADING) + Span::raw(state)).render(area, frame);
        if let Focus::Board = self.focus {
            let help = Span::styled(" ?", style::SNAKE) + Span::styled(" help", style::FAINT);
            help.right_aligned().render(area, frame);
        }
    }

    fn draw_board(&self, frame: &mut Buffer) {
        let level = &self.draft.level;
        if let Some(walkthrough) = self.shown_walkthrough() {
            self.board.draw(walkthrough.view().picture(), frame);
            walkthrough.draw_route(&self.board, frame);
        } else {
            let picture = Picture::of_draft(level, self.review.has_food);
            self.board.draw(picture, frame);
        }
        if let Focus::Walkthrough = self.focus {
            return;
        }
        for concern in self.concerns() {
            if let About::Cell(at) = concern.about
                && let Some(cell) = level.board().get(at)
            {
                let mark = format!("{}!", symbol(cell));
                self.board.point_at(at, mark, style::ALERT, frame);
            }
        }
        if let Some(change) = &self.hardest.offer {
            let mark = format!("{}?", symbol(change.cell));
            self.board.put(change.position, mark, style::ALERT, frame);
        }
        self.board.draw_cursor(self.cursor, frame);
    }

    pub(super) fn shown_walkthrough(&self) -> Option<&Walkthrough> {
        if self.shows_route || matches!(self.focus, Focus::Walkthrough) {
            self.review.walkthrough.as_deref()
        } else {
            None
        }
    }
}
