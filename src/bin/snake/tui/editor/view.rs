//! The editor's page: the board, the keys or the options beside it, and the verdict below.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use snake::{Cell, Game, Position};

use super::state::{Editor, Focus};
use crate::audit::route::{Route, arrow};
use crate::playthrough::playout::in_words;
use crate::text::clipped;
use crate::tui::board::BoardView;
use crate::tui::style;

const SIDE_WIDTH: u16 = 32;
const FOOTER_HEIGHT: u16 = 6;

const KEYS: [(&str, &str); 14] = [
    ("arrows", "move"),
    ("0 1", "empty, the head"),
    ("2 3", "food, a wall"),
    ("mouse", "left paints, right erases"),
    ("r R", "add a row below, above"),
    ("c C", "add a column right, left"),
    ("- |", "remove the row, column"),
    ("o", "options, title and note"),
    ("z y", "undo, redo"),
    ("s", "show the solution"),
    ("h", "offer the hardest change"),
    ("p", "play"),
    ("Ctrl-S", "save"),
    ("q", "quit"),
];

impl Editor {
    pub(super) fn draw_editor(&mut self, frame: &mut Buffer) {
        if !style::has_room(SIDE_WIDTH + 12, FOOTER_HEIGHT + 6, frame) {
            return;
        }
        let [header, middle, footer] =
            Layout::vertical([Length(1), Fill(1), Length(FOOTER_HEIGHT)]).areas(frame.area);
        let [room, side] = Layout::horizontal([Fill(1), Length(SIDE_WIDTH)])
            .spacing(1)
            .areas(middle);
        let (level, (rows, cols)) = (&self.draft.level, BoardView::cells_in(room.as_size()));
        self.board.view = self
            .board
            .view
            .showing(level.board(), self.cursor, rows, cols);
        self.board.area = room.resize(self.board.size());
        self.draw_board(frame);

        self.header().render(header, frame);
        let key = |&(name, effect)| {
            Span::styled(format!("{name:<7}"), style::SNAKE) + Span::styled(effect, style::FAINT)
        };
        let side_lines = match &self.focus {
            Focus::Options(form) => form.lines(level, SIDE_WIDTH.into()),
            _ => KEYS.iter().map(key).collect(),
        };
        Text::from(side_lines).render(side, frame);
        Text::from(self.footer(footer.width)).render(footer, frame);
    }

    fn header(&self) -> Line<'static> {
        let name = self
            .file
            .disk
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let name = clipped(&name, 24) + if self.is_modified() { " (unsaved)" } else { "" };
        let (rows, cols) = self.board.view.board;
        let brush = symbol(self.brush);
        let state = format!(
            "   {rows}x{cols}   {}   brush: {brush}",
            in_words(self.cursor)
        );
        Span::styled(name, style::HEADING) + Span::raw(state)
    }

    fn draw_board(&self, frame: &mut Buffer) {
        let (board, level) = (&self.board, &self.draft.level);
        board.draw(level.board(), level.rules().edges, frame);
        let is_empty = |&at: &Position| level.board().get(at) == Some(Cell::Empty);
        for at in board.view.lines().flatten().filter(is_empty) {
            board.put(at, '·', style::FAINT, frame);
        }
        if let Some(route) = self.shown_route() {
            draw_route(board, route, frame);
        }
        board.draw_snake(level.start().into_iter(), frame);
        for at in self.review.marked_cells() {
            let cell = level.board().get(at).unwrap_or(Cell::Empty);
            board.point_at(at, format!("{}!", symbol(cell)), style::ALERT, frame);
        }
        if let Some(change) = &self.review.offer {
            board.put(
                change.position,
                format!("{}?", symbol(change.cell)),
                style::ALERT,
                frame,
            );
        }
        board.draw_cursor(self.cursor, frame);
    }

    fn shown_route(&self) -> Option<&Route> {
        self.review.route.as_deref().filter(|_| self.shows_solution)
    }

    /// The verdict, a question or a message, and then what else there is room for.
    fn footer(&self, width: u16) -> Vec<Line<'static>> {
        let (verdict, is_good) = self.review.verdict();
        let mut lines = style::paragraph(
            &verdict,
            if is_good {
                style::HEADING
            } else {
                style::ALERT
            },
            width,
        );
        let message = match &self.focus {
            Focus::AskingToSave => {
                "Save before quitting? y saves, n drops the changes, Esc goes back."
            }
            Focus::AskingToOverwrite { .. } => {
                "The file has changed on disk. Overwrite it? y overwrites, Esc goes back."
            }
            _ => self.message.as_deref().unwrap_or_default(),
        };
        lines.extend(style::paragraph(message, style::ALERT, width));
        if let Focus::Options(form) = &self.focus {
            lines.extend(form.field(width.into()));
        }
        let solution = self
            .shown_route()
            .map(|route| format!("moves: {}", route.letters()));
        let concerns = self
            .review
            .concerns()
            .into_iter()
            .map(|concern| format!("{}: {}", concern.severity, concern.message));
        let mut texts = Vec::from_iter(solution.into_iter().chain(concerns));
        texts.dedup();
        let room = usize::from(width * FOOTER_HEIGHT);
        lines.extend(
            texts
                .iter()
                .flat_map(|text| style::paragraph(&clipped(text, room), style::PLAIN, width)),
        );
        lines
    }
}

/// In a level the snake is only its head.
fn symbol(cell: Cell) -> char {
    if cell == Cell::Snake {
        Game::HEAD_SYMBOL
    } else {
        cell.symbol()
    }
}

/// Each cell shows the first and the last way out of it, and each food its place in the order.
fn draw_route(board: &BoardView, route: &Route, frame: &mut Buffer) {
    let mut exits = HashMap::new();
    for &(at, direction) in &route.steps {
        let (first, last) = exits.entry(at).or_insert((arrow(direction), ' '));
        *last = if arrow(direction) == *first {
            *last
        } else {
            arrow(direction)
        };
    }
    for (at, (first, last)) in &exits {
        board.put(*at, format!("{first}{last}"), style::SNAKE, frame);
    }
    for (number, (at, _)) in (1..).zip(&route.legs) {
        let exit = exits.get(at).filter(|_| number < 10).map(|exit| exit.0);
        board.put(
            *at,
            format!("{}{}", number % 100, String::from_iter(exit)),
            style::FOOD,
            frame,
        );
    }
}
