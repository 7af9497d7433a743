//! Which screen is up, and what outlasts a round: the menu and the scores.

use std::time::Instant;

use super::keys::Key;
use super::menu::Menu;
use super::round::{Mode, Round};
use super::view::{self, Canvas, Stage};
use super::{Opening, Settings, Shelf};
use crate::platform::score_file::ScoreFile;
use crate::platform::start_fresh;
use crate::playthrough::{Best, Playthrough};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Menu,
    Game,
    Keys,
}

pub struct App {
    page: Page,
    menu: Menu,
    /// The latest round. It stays while the menu is up, since it is the one to save.
    round: Option<Round>,
    stage: Stage,
    scores: ScoreFile,
    /// The best result at each level of the menu, as it was when the menu came up.
    bests: Vec<Option<Best>>,
    /// Whether the last frame could show the game.
    fits: bool,
}

impl App {
    pub fn new(shelf: Shelf, opening: Opening, settings: Settings, now: Instant) -> Self {
        let mut app = Self {
            page: Page::Menu,
            menu: Menu::new(shelf, settings),
            round: None,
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
            Opening::Level(setup, notice) => {
                let mut round = Round::new(start_fresh(&setup), settings, now);
                round.message = notice.or(round.message);
                app.begin(round);
            }
            Opening::Replay(setup) => {
                app.begin(Round::replay(
                    setup.start(),
                    setup.level.moves().to_vec(),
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
            Page::Menu => {
                if let Some((setup, settings)) = self.menu.press(key) {
                    let round = Round::new(start_fresh(setup), settings, now);
                    self.begin(round);
                }
            }
            Page::Keys => self.page = Page::Game,
            Page::Game => self.press_in_game(key, now),
        }
    }

    fn press_in_game(&mut self, key: Key, now: Instant) {
        // Each of these ends the player's own game, so its result is stored first.
        if matches!(key, Key::Restart | Key::Tab | Key::Menu) {
            self.submit();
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
                    let round = Round::new(start_fresh(next), round.settings(), now);
                    self.begin(round);
                }
            }
            _ => self.change_round(|round| round.press(key, now)),
        }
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
                    .and_then(|setup| self.scores.best(&setup.level));
                view::draw_menu(&self.menu, &self.bests, open_board_best, canvas)
            }
        };
        self.fits = drawn.is_ok();
        if let Err(too_small) = drawn {
            too_small.draw(canvas);
            self.pause();
        }
    }

    /// Stores the last game's result, and hands the game over.
    pub fn finish(mut self) -> Option<Playthrough> {
        self.submit();
        self.round.map(|round| round.play)
    }

    fn begin(&mut self, round: Round) {
        self.stage = Stage::new(self.scores.best(round.play.game.level()));
        (self.round, self.page) = (Some(round), Page::Game);
    }

    fn show_menu(&mut self) {
        self.bests = self
            .menu
            .shelf
            .levels
            .iter()
            .map(|setup| self.scores.best(&setup.level))
            .collect();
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
