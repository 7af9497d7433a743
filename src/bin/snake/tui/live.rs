//! `snake live`: the menu and the game, and the way from one to the other.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use snake::playthrough::{Action, Playthrough, Replay, Reply, Series, TooLargeToShare};

use super::app::{App, notice_of_unused};
use super::keys::Intent;
use super::menu::Menu;
use super::play::{Control, Exit, Flow, GamePage, LiveGame, Recording, Settings, WayToMenu};
use crate::catalog::rule_flags::RuleFlags;
use crate::os::events::Input;
use crate::player::Start;

const REPLAY_TICK: Duration = Duration::from_millis(150);

pub struct LiveApp {
    menu: Menu,
    /// The game stays while the menu is up, so that the player can go back to it.
    page: GamePage,
    shows_menu: bool,
    cover: Option<Cover>,
}

/// What is shown for a while in place of the game or the menu.
enum Cover {
    Replay(Box<GamePage>),
    SharedLine(String),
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
            cover: None,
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
        let play = &mut self.page.game.play;
        play.apply(Action::Watch(settings.watch));
        match play.apply(action) {
            Reply::Refused(why) => self.tell(why),
            _ => self.show_game(settings),
        }
    }

    fn tell(&mut self, text: String) {
        if self.shows_menu {
            self.menu.notice = Some(text);
        } else {
            self.page.game.message = Some(text);
        }
    }

    /// What was played, unless the player never left the menu.
    pub fn into_playthrough(self) -> Option<Playthrough> {
        self.menu.has_game.then_some(self.page.game.play)
    }

    fn handle_in_menu(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        // Whichever game the player goes to from here has come from the menu.
        self.page.game.way_to_menu = Some(WayToMenu::MenuKeyOrEsc);
        let results = self.page.game.play.view().results();
        match self.page.game.settings.keymap.intent(input) {
            Some(Intent::Quit) => return ControlFlow::Break(()),
            Some(_) if self.menu.lists_keys => self.menu.lists_keys = false,
            Some(Intent::Escape) => return ControlFlow::Break(()),
            Some(Intent::Menu) => self.shows_menu = !self.menu.has_game,
            Some(Intent::Daily) => self.start_daily(),
            Some(Intent::Replay) => {
                let level = self.menu.open_selected();
                let replay = level.and_then(|(_, entry)| results.replay_of_best(&entry));
                self.show_replay(replay, now);
            }
            Some(Intent::Share) => match self.menu.open_selected() {
                Some((title, entry)) => self.show_shared(results.share_best(&title, &entry)),
                None => self.tell("Open it first, and share it from there.".to_owned()),
            },
            None | Some(Intent::Undo | Intent::Redo | Intent::Restart | Intent::Next) => {
                self.menu.notice = notice_of_unused(input);
            }
            Some(key) => match self.menu.press(key) {
                Some((action, settings)) => self.start(action, settings),
                None => self.prepare_selected(),
            },
        }
        ControlFlow::Continue(())
    }

    /// Has the selected puzzle made while the player reads the menu.
    fn prepare_selected(&mut self) {
        if let Some(series) = self.menu.selected_series() {
            self.page.game.play.apply(Action::Prepare(series));
        }
    }

    fn handle_in_game(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        let game = &self.page.game;
        let view = game.play.view();
        let is_from_menu = game.way_to_menu == Some(WayToMenu::MenuKeyOrEsc);
        let is_random = matches!(view.entry().series(), Some(Series::Random(_)));
        // A slip of a finger must not cover or end a game against the clock.
        let stands_still = !matches!(game.flow, Flow::Running(_));
        match game.settings.keymap.intent(input) {
            Some(Intent::Escape) if is_from_menu && !self.page.lists_keys() => self.open_menu(),
            _ if !self.page.shows_game() => return self.page.handle_input(input, now),
            Some(Intent::Menu) => self.open_menu(),
            Some(Intent::Enter) if view.is_over() && !view.entry().is_puzzle() => {
                self.start(Action::NewGame, game.settings);
            }
            Some(Intent::Next | Intent::Enter) if view.is_won() => self.start_sequel(),
            Some(Intent::Next) if is_random => self.start(Action::Next, game.settings),
            Some(Intent::Replay) if stands_still => self.show_replay(view.replay(), now),
            Some(Intent::Share) if stands_still => self.show_shared(view.share()),
            Some(Intent::Daily) if stands_still => self.start_daily(),
            _ => return self.page.handle_input(input, now),
        }
        ControlFlow::Continue(())
    }

    fn open_menu(&mut self) {
        let game = &mut self.page.game;
        game.pause();
        game.play.apply(Action::Leave);
        self.menu.refresh(game.play.view());
        self.menu.notice = game.play.view().news().map(str::to_owned);
        self.shows_menu = true;
    }

    fn start_sequel(&mut self) {
        let game = &self.page.game;
        let view = game.play.view();
        if view.sequel().is_none() {
            return;
        }
        let is_puzzle = view
            .next_level()
            .is_none_or(|next| next.summary.is_puzzle());
        let settings = if is_puzzle == view.entry().is_puzzle() {
            game.settings
        } else {
            self.menu.settings_for(is_puzzle)
        };
        self.start(Action::Next, settings);
    }

    fn start_daily(&mut self) {
        let settings = Settings {
            control: Control::KeyByKey,
            watch: false,
            ..self.page.game.settings
        };
        self.start(Action::Draw(Series::Daily), settings);
    }

    fn show_replay(&mut self, replay: Option<Replay>, now: Instant) {
        let Some(Replay { play, moves, .. }) = replay else {
            return self
                .tell("There is nothing to replay until you win it without help.".to_owned());
        };
        let recording = Recording {
            moves,
            caption: Some("Replay".to_owned()),
            ..Recording::default()
        };
        let settings = Settings {
            tick: Some(REPLAY_TICK),
            keymap: self.page.game.settings.keymap,
            exit: Exit::Back,
            ..Settings::default()
        };
        let page = GamePage::new(LiveGame::replay(play, recording, settings, now));
        self.cover = Some(Cover::Replay(Box::new(page)));
    }

    fn show_shared(&mut self, line: Result<String, TooLargeToShare>) {
        match line {
            Ok(line) => self.cover = Some(Cover::SharedLine(line)),
            Err(why) => self.tell(why.to_string()),
        }
    }

    /// The game or the replay, whichever has the clock.
    fn front_page(&mut self) -> &mut GamePage {
        match &mut self.cover {
            Some(Cover::Replay(page)) => page,
            _ => &mut self.page,
        }
    }
}

impl App for LiveApp {
    fn draw(&mut self, frame: &mut Buffer) {
        if self.shows_menu && self.cover.is_none() {
            self.menu.draw(frame);
        } else {
            self.front_page().draw(frame);
        }
    }

    fn shared_line(&self) -> Option<&str> {
        match &self.cover {
            Some(Cover::SharedLine(line)) => Some(line),
            _ => None,
        }
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        let is_uncovered = match &mut self.cover {
            Some(Cover::Replay(page)) => page.handle_input(input, now).is_break(),
            Some(Cover::SharedLine(_)) => input.key().is_some(),
            None if !self.shows_menu => return self.handle_in_game(input, now),
            None if *input == Input::FocusLost => false,
            None => return self.handle_in_menu(input, now),
        };
        if is_uncovered {
            self.cover = None;
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self, now: Instant) {
        self.front_page().tick(now);
    }

    fn wake_at(&self) -> Option<Instant> {
        match &self.cover {
            Some(Cover::Replay(page)) => page.wake_at(),
            // Drawing the line again would clear a selection of it.
            Some(Cover::SharedLine(_)) => None,
            None => self.page.wake_at(),
        }
    }

    fn pause(&mut self) {
        self.front_page().pause();
    }

    fn take_bell(&mut self) -> bool {
        self.page.take_bell()
    }
}
