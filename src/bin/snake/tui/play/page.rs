//! The game's page: the board, the panels beside it and the lines below it.

use std::mem;
use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use snake::playthrough::Look;

use super::game::LiveGame;
use super::layout::{Areas, Contents, Fit, NARROWEST, Panels, Plan};
use super::nearest_food::NearestFood;
use super::{key_list, panel, status, story};
use crate::os::events::Input;
use crate::text::clipped;
use crate::tui::app::{App, notice_of_unused};
use crate::tui::board::BoardView;
use crate::tui::glyphs::Glyph;
use crate::tui::keys::Intent;
use crate::tui::style;

pub struct GamePage {
    pub game: LiveGame,
    board: BoardView,
    /// The board's scale, and the size of the frame that it was chosen for. It is chosen once, so
    /// that the board holds still whatever is said round it.
    fit: Option<(Size, Fit)>,
    nearest_food: Option<NearestFood>,
    /// The most room that the story has taken at this width of the window. It keeps that room, so
    /// that the board holds still when a sentence goes.
    story_size: Size,
    lists_keys: bool,
    /// What the page says of the latest input, if it had no use for it.
    notice: Option<String>,
    /// Whether the last frame could show the game.
    fits: bool,
}

impl GamePage {
    pub fn new(game: LiveGame) -> Self {
        Self {
            game,
            board: BoardView::default(),
            fit: None,
            nearest_food: None,
            story_size: Size::ZERO,
            lists_keys: false,
            notice: None,
            fits: true,
        }
    }

    /// Forgets what was remembered of the last game's board.
    pub fn reset(&mut self) {
        self.board = BoardView::default();
        self.fit = None;
        self.nearest_food = None;
        self.story_size = Size::ZERO;
        self.notice = None;
    }

    /// Whether the board is on the screen, so that keys reach the game.
    pub fn shows_game(&self) -> bool {
        self.fits && !self.lists_keys
    }

    pub fn lists_keys(&self) -> bool {
        self.lists_keys
    }

    /// Draws the game, or else returns `false` where the window is too small.
    fn draw_game(&mut self, frame: &mut Buffer) -> bool {
        let width = frame.area.width;
        let view = self.game.play.view();
        let board = view.game().board();
        let story = story::lines(view, width);
        let story_lines = story.len() as u16;
        if width != self.story_size.width || story_lines > self.story_size.height {
            self.story_size = Size::new(width, story_lines);
        }
        let contents = Contents {
            board,
            is_puzzle: view.entry().is_puzzle(),
            caption_lines: self.caption().is_some().into(),
            story_lines,
        };
        let size = frame.area.as_size();
        let fit = match self.fit {
            Some((fitted, fit)) if fitted == size => fit,
            _ => Fit::best(contents, size),
        };
        self.fit = Some((size, fit));
        let header = self.header(fit.panels, width);
        let plan = Plan {
            frame: frame.area,
            fit,
            header_lines: header.len() as u16,
            board_lines: fit.scale * board.rows() as u16,
            story_lines: self.story_size.height,
        };
        if !style::has_room(NARROWEST, plan.least_height(), frame) {
            return false;
        }

        let (rows, cols) = BoardView::cells_in(plan.board_room());
        self.board.view = self.board.view.following(view.game(), rows, cols);
        self.board.scale = fit.scale;
        let areas = plan.areas(self.board.size());
        self.board.area = areas.board;
        Text::from(header).centered().render(areas.header, frame);
        self.draw_board(frame);
        self.draw_panels(fit.panels, &areas, frame);
        self.draw_footer(story, plan.story_room(), areas.footer, frame);
        true
    }

    fn caption(&self) -> Option<String> {
        let caption = self.game.recording.caption.clone();
        caption.or_else(|| self.game.play.view().place_in_chapter())
    }

    fn header(&self, panels: Panels, width: u16) -> Vec<Line<'static>> {
        let mut texts = Vec::from_iter(self.caption());
        if panels == Panels::None {
            texts.push(panel::one_line(&self.game));
        }
        let line = |text: String| Line::styled(clipped(&text, width.into()), style::HEADING);
        texts.into_iter().map(line).collect()
    }

    fn draw_board(&mut self, frame: &mut Buffer) {
        let view = self.game.play.view();
        let game = view.game();
        self.board.draw(view.picture(), frame);
        if self.board.view.is_whole() {
            return;
        }
        self.nearest_food.take_if(|food| food.is_stale(game));
        let nearest = self
            .nearest_food
            .get_or_insert_with(|| NearestFood::find(game));
        if let Some(position) = nearest.position {
            let food = Glyph::of(Look::Food);
            self.board.point_at(position, food.text, food.style, frame);
        }
    }

    fn draw_panels(&self, panels: Panels, areas: &Areas, frame: &mut Buffer) {
        let figures = panel::figure_lines(&self.game);
        let keys = panel::key_lines(&self.game);
        match panels {
            Panels::None => {}
            Panels::One => {
                let room = usize::from(areas.right.height).saturating_sub(figures.len() + 1);
                let lines = [figures, vec![Line::default()], shortened(keys, room)].concat();
                Text::from(lines).render(areas.right, frame);
            }
            Panels::Two => {
                let keys = shortened(keys, areas.left.height.into());
                Text::from(keys).render(areas.left, frame);
                Text::from(figures).render(areas.right, frame);
            }
        }
    }

    /// Draws the story in `story_room` lines and the status below it. A long status takes lines
    /// from the story.
    fn draw_footer(&self, mut story: Vec<Line>, story_room: u16, area: Rect, frame: &mut Buffer) {
        let mut status = Vec::new();
        if let Some(notice) = &self.notice {
            status.extend(style::paragraph(notice, style::ALERT, area.width));
        }
        status.extend(status::lines(&self.game, area.width));
        let left_by_status = usize::from(area.height).saturating_sub(status.len());
        let room = left_by_status.min(story_room.into());
        if story.len() > room && room >= 2 {
            let key = self.game.settings.keymap.name(Intent::Help);
            story[room - 1] = Line::styled(format!("({key} shows the rest)"), style::FAINT);
        }
        story.resize(room, Line::default());
        Text::from([story, status].concat())
            .centered()
            .render(area, frame);
    }
}

/// As many of the `keys` as fit in `room` lines. The last two stay the longest: one lists all the
/// others, and one quits.
fn shortened(mut keys: Vec<Line<'_>>, room: usize) -> Vec<Line<'_>> {
    let last_two = keys.split_off(keys.len().saturating_sub(2));
    keys.truncate(room.saturating_sub(last_two.len()));
    [keys, last_two].concat()
}

impl App for GamePage {
    fn draw(&mut self, frame: &mut Buffer) {
        if self.lists_keys {
            return key_list::draw(&self.game, frame);
        }
        self.fits = self.draw_game(frame);
        if !self.fits {
            self.pause();
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        if *input == Input::FocusLost {
            self.game.lose_focus();
            return ControlFlow::Continue(());
        }
        let intent = self.game.settings.keymap.intent(input);
        self.notice = match intent {
            Some(key) if self.lists_keys || self.game.has_use_for(key) => None,
            _ => notice_of_unused(input),
        };
        if self.notice.is_some() {
            self.lists_keys = false;
        }
        match intent {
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
