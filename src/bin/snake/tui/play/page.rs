//! The game's page: the board, the panel beside it and the lines below it.

use std::mem;
use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use snake::{Cell, Position};

use super::game::LiveGame;
use super::{key_list, panel};
use crate::os::events::Input;
use crate::text::clipped;
use crate::tui::app::{App, PASTE_REFUSED};
use crate::tui::board::{BORDER, BoardView};
use crate::tui::keys::Intent;
use crate::tui::style;

/// The fewest rows of a board that leave room to steer.
const FEWEST_ROWS: u16 = 7;
/// The narrowest frame on which the lines below the board can be read.
const NARROWEST: u16 = 29;
/// The narrowest frame on which the panel leaves a scrolling board enough room.
const NARROWEST_WITH_PANEL: u16 = 64;

/// The most lines that the rules and the note take below the board.
const MOST_STORY_LINES: usize = 5;

pub struct GamePage {
    pub game: LiveGame,
    board: BoardView,
    /// The nearest food when the score last changed, with that score. Finding it scans the board.
    nearest_food: Option<(u32, Option<Position>)>,
    /// The most lines that the rules and the note have taken, so that the board holds still.
    story_lines: u16,
    lists_keys: bool,
    /// Whether the last frame could show the game.
    fits: bool,
}

impl GamePage {
    pub fn new(game: LiveGame) -> Self {
        Self {
            game,
            board: BoardView::default(),
            nearest_food: None,
            story_lines: 0,
            lists_keys: false,
            fits: true,
        }
    }

    /// Forgets what was remembered of the last game's board.
    pub fn reset(&mut self) {
        (self.board, self.nearest_food, self.story_lines) = Default::default();
    }

    /// Whether keys reach the game.
    pub fn shows_game(&self) -> bool {
        self.fits && !self.lists_keys
    }

    /// Draws the game, or else returns `false` where the window is too small.
    fn draw_game(&mut self, frame: &mut Buffer) -> bool {
        let (game, area) = (self.game.play.game(), frame.area);
        let (rows, whole_width) = (
            game.board().rows() as u16,
            2 * game.board().cols() as u16 + BORDER,
        );
        // The panel gives way to one line on top where that lets the whole width be seen.
        let has_panel = whole_width + panel::WIDTH < area.width
            || (whole_width > area.width && area.width >= NARROWEST_WITH_PANEL);
        let (beside, above) = if has_panel {
            (panel::WIDTH + 1, 0)
        } else {
            (0, 1)
        };
        let status = if area.width >= NARROWEST_WITH_PANEL {
            2
        } else {
            5
        };
        let not_board = above + BORDER + status;
        if !style::has_room(NARROWEST, not_board + rows.min(FEWEST_ROWS), frame) {
            return false;
        }
        let attempt = &self.game.play.attempt;
        let mut story = style::paragraph(&attempt.briefing(), style::PLAIN, area.width);
        story.extend(style::paragraph(&attempt.note(), style::FAINT, area.width));
        story.truncate(MOST_STORY_LINES);
        self.story_lines = self.story_lines.max(story.len() as u16);
        // The story gives way to a board that can be shown whole.
        let kept_rows = if not_board + rows <= area.height {
            rows
        } else {
            FEWEST_ROWS
        };
        let below = status + self.story_lines.min(area.height - not_board - kept_rows);
        let room = Size::new(area.width - beside, area.height - above - below);
        let (rows, cols) = BoardView::cells_in(room);
        self.board.view = self.board.view.following(game, rows, cols);

        let size = self.board.size();
        let middle = size.height.max(if has_panel { panel::HEIGHT } else { 0 });
        let heights = [above, middle.min(room.height), below].map(Length);
        let [header, middle, footer] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        let widths = [size.width, beside.min(1), beside.saturating_sub(1)].map(Length);
        let [board, _, side] = Layout::horizontal(widths).flex(Flex::Center).areas(middle);
        self.board.area = board.resize(size);
        self.draw_board(frame);

        panel::panel(&self.game).render(side, frame);
        let figures = clipped(&panel::one_line(&self.game), area.width.into());
        Line::styled(figures, style::HEADING)
            .centered()
            .render(header, frame);
        let (news, advice) = panel::status_lines(&self.game);
        let mut lines = style::paragraph(&news, style::ALERT, area.width);
        lines.extend(style::paragraph(&advice, style::PLAIN, area.width));
        story.resize(
            usize::from(below).saturating_sub(lines.len()),
            Line::default(),
        );
        Text::from([story, lines].concat())
            .centered()
            .render(footer, frame);
        true
    }

    fn draw_board(&mut self, frame: &mut Buffer) {
        let food = self.nearest_food();
        self.board.draw_game(self.game.play.game(), frame);
        if let Some(food) = food {
            self.board.point_at(food, "$", style::FOOD, frame);
        }
    }

    /// The food to point at, where the board does not fit.
    fn nearest_food(&mut self) -> Option<Position> {
        let game = self.game.play.game();
        if self.board.view.is_whole() {
            return None;
        }
        if self
            .nearest_food
            .is_none_or(|(score, _)| score != game.score())
        {
            let head = game.head();
            let distance =
                |food: &Position| food.row.abs_diff(head.row) + food.col.abs_diff(head.col);
            let within_reach = game
                .board()
                .positions_of(Cell::Food)
                .filter(|&food| !game.is_cut_off(food));
            self.nearest_food = Some((game.score(), within_reach.min_by_key(distance)));
        }
        self.nearest_food?.1
    }
}

impl App for GamePage {
    fn draw(&mut self, frame: &mut Buffer) {
        if self.lists_keys {
            return key_list::draw_keys(&self.game, frame);
        }
        self.fits = self.draw_game(frame);
        if !self.fits {
            self.pause();
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        if input.is_paste() {
            // The next move would clear the message before it could be read.
            self.pause();
            self.lists_keys = false;
            self.game.message = Some(PASTE_REFUSED.to_owned());
        }
        match self.game.settings.keymap.intent(input) {
            Some(Intent::Quit) => return ControlFlow::Break(()),
            Some(_) if self.lists_keys => self.lists_keys = false,
            Some(Intent::Escape) => return ControlFlow::Break(()),
            Some(Intent::Help) => {
                self.pause();
                self.lists_keys = true;
            }
            Some(key) if self.fits => self.game.press(key, now),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self, now: Instant) {
        self.game.tick(now);
    }

    fn wake_at(&self) -> Option<Instant> {
        self.game.wake_at()
    }

    fn pause(&mut self) {
        self.game.pause();
    }

    fn take_bell(&mut self) -> bool {
        mem::take(&mut self.game.is_bell_due)
    }
}
