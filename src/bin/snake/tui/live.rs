//! `snake live`: the menu and the game, and the way from one to the other.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use ratatui::buffer::Buffer;

use super::app::{App, notice_of_unused};
use super::keys::Intent;
use super::menu::Menu;
use super::play::{GamePage, LiveGame, Settings, WayToMenu};
use crate::catalog::rule_flags::RuleFlags;
use crate::os::events::Input;
use crate::playthrough::{Action, Playthrough, fresh_seed};

pub struct LiveApp {
    menu: Menu,
    /// The game stays while the menu is up, so that the player can go back to it.
    page: GamePage,
    shows_menu: bool,
}

impl LiveApp {
    /// Opens on the menu.
    pub fn new(play: Playthrough, settings: Settings, flags: &RuleFlags) -> Self {
        let menu = Menu::new(&play, settings, flags);
        let mut game = LiveGame::new(play, settings);
        game.way_to_menu = Some(WayToMenu::MenuKey);
        Self {
            menu,
            page: GamePage::new(game),
            shows_menu: true,
        }
    }

    /// Shows the game that `action` starts, or else says why there is none.
    pub fn start(&mut self, action: Action, settings: Settings) {
        match self.page.game.switch(action, settings, Instant::now()) {
            Ok(()) => {
                self.page.reset();
                self.shows_menu = false;
                self.menu.has_game = true;
            }
            Err(why) if self.shows_menu => self.menu.notice = Some(why),
            Err(why) => self.page.game.message = Some(why),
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
        let attempt = &game.play.attempt;
        let is_from_menu = game.way_to_menu == Some(WayToMenu::MenuKeyOrEsc);
        match game.settings.keymap.intent(input) {
            Some(Intent::Escape) if is_from_menu && !self.page.lists_keys() => self.open_menu(),
            _ if !self.page.shows_game() => return self.page.handle_input(input, now),
            Some(Intent::Menu) => self.open_menu(),
            Some(Intent::Enter) if attempt.is_over() && !attempt.entry.is_puzzle() => {
                self.start(Action::Reseed(fresh_seed()), game.settings);
            }
            Some(Intent::Next | Intent::Enter) if attempt.is_won() => self.start_next_level(),
            _ => return self.page.handle_input(input, now),
        }
        ControlFlow::Continue(())
    }

    fn open_menu(&mut self) {
        let game = &mut self.page.game;
        game.pause();
        game.play.submit();
        self.menu.refresh(&game.play);
        self.shows_menu = true;
    }

    fn start_next_level(&mut self) {
        let game = &self.page.game;
        let Some(index) = game.next_level() else {
            return;
        };
        let pack = Arc::clone(&game.play.pack);
        let next = &pack.members[index].summary;
        let settings = if next.is_puzzle() == game.play.attempt.entry.is_puzzle() {
            game.settings
        } else {
            self.menu.settings_for(next)
        };
        self.start(Action::Play(pack, index), settings);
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
