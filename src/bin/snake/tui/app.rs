//! Which screen is up, and what outlasts a round: the menu and the scores.

use std::time::Instant;

use super::keys::Key;
use super::menu::Menu;
use super::round::{Mode, Round};
use super::view::{self, Canvas, Stage};
use super::{Catalog, Opening, Settings};
use crate::os::score_file::ScoreFile;
use crate::os::start_fresh;
use crate::playthrough::{Best, Entry, Playthrough};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Menu,
    Game,
    Keys,
}

pub struct App {
    page: Page,
    menu: Menu,
    /// The latest round. It stays while the menu is up, so that the player can go back to it.
    round: Option<Round>,
    /// The game before it, which is the one to save until the latest has a move.
    earlier: Option<Playthrough>,
    stage: Stage,
    scores: ScoreFile,
    /// The best result at each level of the menu, as it was when the menu came up.
    bests: Vec<Option<Best>>,
    /// Whether the last frame could show the game.
    fits: bool,
}

impl App {
    pub fn new(catalog: Catalog, opening: Opening, settings: Settings, now: Instant) -> Self {
        let mut app = Self {
            page: Page::Menu,
            menu: Menu::new(catalog, settings),
            round: None,
            earlier: None,
            stage: Stage::default(),
            scores: ScoreFile::open(),
            bests: Vec::new(),
            fits: true,
        };
        match opening {
            Opening::Menu(notice) => {
                app.menu.notice = notice;
                app.show_menu();
            }
            Opening::Level(entry) => app.begin(start(&entry, settings, now)),
            Opening::Replay(entry) => {
                app.begin(Round::replay(
                    entry.start(),
                    entry.level.moves().to_vec(),
                    settings,
                    now,
                ));
            }
        }
        app
    }

    pub fn press(&mut self, key: Key, now: Instant) {
        match self.page {
            _ if !self.fits => {}
            Page::Menu if key == Key::Menu && self.round.is_some() => self.page = Page::Game,
            Page::Menu => {
                if let Some((entry, settings)) = self.menu.press(key) {
                    let round = start(entry, settings, now);
                    self.begin(round);
                }
            }
            Page::Keys => self.page = Page::Game,
            Page::Game => self.press_in_game(key, now),
        }
    }

    fn press_in_game(&mut self, key: Key, now: Instant) {
        match key {
            Key::Restart => self.set_aside(),
            // The player's own result is stored before the autopilot adds to it.
            Key::Tab if self.round.as_ref().is_some_and(|round| !round.tab_hints()) => {
                self.submit()
            }
            Key::Menu => self.submit(),
            _ => {}
        }
        let Some(round) = &mut self.round else { return };
        match key {
            Key::Help => {
                round.pause();
                self.page = Page::Keys;
            }
            Key::Menu if round.mode() != Mode::Replaying => {
                round.pause();
                self.show_menu();
            }
            Key::Next | Key::Enter => {
                if let Some(next) = round
                    .play
                    .next_level()
                    .and_then(|name| self.menu.select(name))
                {
                    let round = start(next, round.settings(), now);
                    self.begin(round);
                }
            }
            _ => self.change_round(|round| round.press(key, now)),
        }
    }

    pub fn is_listing_keys(&self) -> bool {
        self.page == Page::Keys
    }

    pub fn tick(&mut self, now: Instant) {
        self.change_round(|round| round.tick(now));
    }

    pub fn pause(&mut self) {
        self.change_round(Round::pause);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.round.as_ref()?.wake_at()
    }

    pub fn take_bell(&mut self) -> bool {
        self.round.as_mut().is_some_and(Round::take_bell)
    }

    /// Draws the page that is up. A window that is too small for it pauses the game.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let drawn = match (self.page, &self.round) {
            (Page::Game, Some(round)) => self.stage.draw(round, canvas),
            (Page::Keys, Some(round)) => {
                view::draw_keys(round, canvas);
                Ok(())
            }
            _ => {
                let open_board_best = self
                    .menu
                    .open_board()
                    .and_then(|entry| self.scores.best(&entry.level));
                view::draw_menu(&self.menu, &self.bests, open_board_best, canvas)
            }
        };
        self.fits = drawn.is_ok();
        if let Err(too_small) = drawn {
            too_small.draw(canvas);
            self.pause();
        }
    }

    /// Stores the latest result, and hands over the last game in which a move was made.
    pub fn finish(mut self) -> Option<Playthrough> {
        self.set_aside();
        self.earlier.or(self.round.map(|round| round.play))
    }

    /// Keeps the latest game and its result, before another takes its place.
    fn set_aside(&mut self) {
        self.submit();
        if let Some(round) = self
            .round
            .as_ref()
            .filter(|round| round.play.game.moves() > 0)
        {
            self.earlier = Some(round.play.clone());
        }
    }

    fn begin(&mut self, round: Round) {
        self.set_aside();
        self.stage = Stage::new(self.scores.best(round.play.game.level()));
        (self.round, self.page) = (Some(round), Page::Game);
    }

    fn show_menu(&mut self) {
        self.bests = self
            .menu
            .catalog
            .levels
            .iter()
            .map(|entry| self.scores.best(&entry.level))
            .collect();
        self.menu.has_game = self.round.is_some();
        self.page = Page::Menu;
    }

    /// Applies `change`, and stores the result if that ends the game.
    fn change_round(&mut self, change: impl FnOnce(&mut Round)) {
        let Some(round) = &mut self.round else { return };
        let was_over = round.play.is_over();
        change(round);
        if round.play.is_over() && !was_over {
            self.submit();
        }
    }

    fn submit(&mut self) {
        if let Some(round) = &mut self.round
            && let Some(news) = self.scores.submit(&round.play)
        {
            round.message = Some(news);
            self.stage.best = self.scores.best(round.play.game.level());
        }
    }
}

fn start(entry: &Entry, settings: Settings, now: Instant) -> Round {
    let mut round = Round::new(start_fresh(entry), settings, now);
    round.message = entry.notices.first().cloned().or(round.message);
    round
}
