//! `snake live`: the menu and the game, and the way from one to the other.

use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;

use super::app::{App, PASTE_REFUSED};
use super::keys::Intent;
use super::menu::Menu;
use super::play::{GamePage, LiveGame, Settings};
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
        Self {
            menu: Menu::new(&play, settings, flags),
            page: GamePage::new(LiveGame::new(play, settings)),
            shows_menu: true,
        }
    }

    /// Shows the game that `action` starts.
    pub fn start(&mut self, action: Action, settings: Settings) {
        self.page.game.switch(action, settings, Instant::now());
        self.page.reset();
        (self.shows_menu, self.menu.has_game) = (false, true);
    }

    /// What was played, unless the player never left the menu.
    pub fn into_playthrough(self) -> Option<Playthrough> {
        self.menu.has_game.then_some(self.page.game.play)
    }

    fn press_in_menu(&mut self, key: Intent) -> ControlFlow<()> {
        match key {
            Intent::Quit | Intent::Escape => return ControlFlow::Break(()),
            Intent::Menu => self.shows_menu = !self.menu.has_game,
            _ => {
                if let Some(entry) = self.menu.press(key) {
                    let settings = self.menu.settings_for(&entry);
                    self.start(Action::Open(entry), settings);
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl App for LiveApp {
    fn draw(&mut self, frame: &mut Buffer) {
        if self.shows_menu {
            self.menu.draw(&self.page.game.play, frame);
        } else {
            self.page.draw(frame);
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        let (shows_game, game) = (self.page.shows_game(), &mut self.page.game);
        let (settings, is_puzzle) = (game.settings, game.play.attempt.entry.is_puzzle());
        match settings.keymap.intent(input) {
            None if self.shows_menu => {
                if input.is_paste() {
                    self.menu.notice = Some(PASTE_REFUSED.to_owned());
                }
            }
            Some(key) if self.shows_menu => return self.press_in_menu(key),
            Some(Intent::Menu) if shows_game => {
                game.pause();
                game.play.submit();
                self.menu.refresh(&game.play);
                self.shows_menu = true;
            }
            Some(Intent::Enter) if shows_game && game.play.attempt.is_over() && !is_puzzle => {
                self.start(Action::Reseed(fresh_seed()), settings);
            }
            Some(Intent::Next | Intent::Enter) if shows_game && game.play.attempt.is_won() => {
                if let Some(next) = game
                    .play
                    .next_level()
                    .filter(|_| game.play.finale().is_none())
                    .cloned()
                {
                    let settings = if next.is_puzzle() == is_puzzle {
                        settings
                    } else {
                        self.menu.settings_for(&next)
                    };
                    self.start(Action::Open(next), settings);
                }
            }
            _ => return self.page.handle_input(input, now),
        }
        ControlFlow::Continue(())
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
