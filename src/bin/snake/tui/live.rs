//! `snake live`: the menu and the game, and the way from one to the other.

use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;
use snake::playthrough::{Action, Playthrough, Reply};

use super::app::{App, notice_of_unused};
use super::keys::Intent;
use super::menu::Menu;
use super::play::{GamePage, LiveGame, Settings, WayToMenu};
use crate::catalog::rule_flags::RuleFlags;
use crate::os::events::Input;
use crate::player::Start;

pub struct LiveApp {
    menu: Menu,
    /// The game stays while the menu is up, so that the player can go back to it.
    page: GamePage,
    shows_menu: bool,
}

impl LiveApp {
    /// Opens on the menu.
    pub fn new(start: Start, settings: Settings, flags: &RuleFlags) -> Self {
        let menu = Menu::new(&start, settings, flags);
        let mut game = LiveGame::new(start.play, settings);
        game.way_to_menu = Some(WayToMenu::MenuKey);
        Self {
            menu,
            page: GamePage::new(game),
            shows_menu: true,
        }
    }

    /// Shows the game as it stands.
    pub fn show_game(&mut self, settings: Settings) {
        self.page.game.start_with(settings, Instant::now());
        self.page.reset();
        self.shows_menu = false;
        self.menu.has_game = true;
    }

    /// Shows the game that `action` starts, or else says why there is none.
    fn start(&mut self, action: Action<'_>, settings: Settings) {
        match self.page.game.play.apply(action) {
            Reply::Refused(why) if self.shows_menu => self.menu.notice = Some(why),
            Reply::Refused(why) => self.page.game.message = Some(why),
            _ => self.show_game(settings),
        }
    }

    /// What was played, unless the player never left the menu.
    pub fn into_playthrough(self) -> Option<Playthrough> {
        self.menu.has_game.then_some(self.page.game.play)
    }

    fn handle_in_menu(&mut self, input: &Input) -> ControlFlow<()> {
        // Whichever game the player goes to from here has come from the menu.
        self.page.game.way_to_menu = Some(WayToMenu::MenuKeyOrEsc);
        match self.page.game.settings.keymap.intent(input) {
            Some(Intent::Quit | Intent::Escape) => return ControlFlow::Break(()),
            Some(Intent::Menu) => self.shows_menu = !self.menu.has_game,
            None
            | Some(Intent::Undo | Intent::Redo | Intent::Restart | Intent::Next | Intent::Help) => {
                self.menu.notice = notice_of_unused(input);
            }
            Some(key) => {
                if let Some((action, settings)) = self.menu.press(key) {
                    self.start(action, settings);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn handle_in_game(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        let game = &self.page.game;
        let view = game.play.view();
        let is_from_menu = game.way_to_menu == Some(WayToMenu::MenuKeyOrEsc);
        match game.settings.keymap.intent(input) {
            Some(Intent::Escape) if is_from_menu && !self.page.lists_keys() => self.open_menu(),
            _ if !self.page.shows_game() => return self.page.handle_input(input, now),
            Some(Intent::Menu) => self.open_menu(),
            Some(Intent::Enter) if view.is_over() && !view.entry().is_puzzle() => {
                self.start(Action::NewGame, game.settings);
            }
            Some(Intent::Next | Intent::Enter) if view.is_won() => self.start_next_level(),
            _ => return self.page.handle_input(input, now),
        }
        ControlFlow::Continue(())
    }

    fn open_menu(&mut self) {
        let game = &mut self.page.game;
        game.pause();
        game.play.apply(Action::Leave);
        self.menu.refresh(game.play.view());
        self.shows_menu = true;
    }

    fn start_next_level(&mut self) {
        let game = &self.page.game;
        let view = game.play.view();
        let Some(next) = view.next_level() else {
            return;
        };
        let settings = if next.summary.is_puzzle() == view.entry().is_puzzle() {
            game.settings
        } else {
            self.menu.settings_for(&next.summary)
        };
        self.start(Action::Next, settings);
    }
}

impl App for LiveApp {
    fn draw(&mut self, frame: &mut Buffer) {
        if self.shows_menu {
            self.menu.draw(frame);
        } else {
            self.page.draw(frame);
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        if self.shows_menu {
            self.handle_in_menu(input)
        } else {
            self.handle_in_game(input, now)
        }
    }

    fn tick(&mut self, now: Instant) {
        self.page.tick(now);
    }

    fn wake_at(&self) -> Option<Instant> {
        self.page.wake_at()
    }

    fn pause(&mut self) {
        self.page.pause();
    }

    fn take_bell(&mut self) -> bool {
        self.page.take_bell()
    }
}
