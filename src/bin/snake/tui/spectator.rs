//! `snake run --watch`: a bot's games as replays that grow while they are shown.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use snake::playthrough::{Entry, Playthrough, Setup};

use super::app::App;
use super::keys::{Intent, Keymap};
use super::play::{Flow, GamePage, LiveGame, Recording, Settings};
use crate::os::events::Input;
use crate::os::worker;
use crate::referee::Broadcast;

/// How long a game's end stays on the screen before the next game begins.
const PAUSE_BETWEEN_GAMES: Duration = Duration::from_millis(1500);
/// How many moves are taken in ahead of the one that is shown.
const MOVES_AHEAD: usize = 4096;

pub struct Spectator {
    /// `None` once the referee has nothing more to say.
    feed: Option<Receiver<Broadcast>>,
    page: GamePage,
    /// How the game on the screen ends, and the game after it, once they are known.
    result: Option<String>,
    upcoming: Option<Arc<Entry>>,
    /// Whether the player has asked for the next game.
    is_skipping: bool,
    /// Whether the player has asked for the end of this one, which the bot may not have reached.
    is_jumping: bool,
    /// Whether the player has paused at a game's end.
    is_holding: bool,
    ended_at: Option<Instant>,
    last_tick: Instant,
}

impl Spectator {
    /// Waits for the first game. There is none if the bot could not be started.
    pub fn new(feed: Receiver<Broadcast>, keymap: Keymap, tick: Duration) -> Option<Self> {
        let Ok(Broadcast::Begin(name, level)) = feed.recv() else {
            return None;
        };
        let entry = Arc::new(Entry::new(&name, *level));
        let now = Instant::now();
        let play = Playthrough::new(Arc::clone(&entry), Setup::default());
        let settings = Settings {
            tick: Some(tick),
            keymap,
            ..Settings::default()
        };
        let mut page = GamePage::new(LiveGame::replay(play, Recording::default(), settings, now));
        page.game.follow(entry, now);
        Some(Self {
            feed: Some(feed),
            page,
            result: None,
            upcoming: None,
            is_skipping: false,
            is_jumping: false,
            is_holding: false,
            ended_at: None,
            last_tick: now,
        })
    }

    fn wants_news(&self) -> bool {
        let game = &self.page.game;
        let is_ahead =
            game.recording.moves.len() >= game.play.view().game().moves() as usize + MOVES_AHEAD;
        self.feed.is_some() && self.upcoming.is_none() && (self.is_skipping || !is_ahead)
    }

    fn take_in_news(&mut self) {
        for _ in 0..MOVES_AHEAD {
            let news = match &self.feed {
                Some(feed) if self.wants_news() => feed.try_recv(),
                _ => return,
            };
            match news {
                Ok(Broadcast::Move(direction)) => self.page.game.recording.moves.push(direction),
                Ok(Broadcast::End(result)) => {
                    self.result = Some(result);
                    self.page.game.recording.is_growing = false;
                }
                Ok(Broadcast::Begin(name, level)) => {
                    self.upcoming = Some(Arc::new(Entry::new(&name, *level)));
                }
                Err(TryRecvError::Disconnected) => self.feed = None,
                Err(TryRecvError::Empty) => return,
            }
        }
    }

    fn next_game_due(&self) -> Option<Instant> {
        if self.upcoming.is_none() || self.is_holding || !self.page.shows_game() {
            return None;
        }
        Some(self.ended_at? + PAUSE_BETWEEN_GAMES)
    }

    /// Goes on to the next game if it is due. To skip the last game is to jump to its end.
    fn go_on(&mut self, now: Instant) {
        let is_due = self.is_skipping || self.next_game_due().is_some_and(|due| due <= now);
        if is_due && let Some(entry) = self.upcoming.take() {
            self.result = None;
            self.is_skipping = false;
            self.is_holding = false;
            self.page.game.follow(entry, now);
            self.page.reset();
        } else if self.is_skipping && self.feed.is_none() {
            self.is_skipping = false;
            self.is_jumping = true;
        }
    }

    /// Shows the result while the screen stands at the game's last move.
    fn show_result(&mut self, now: Instant) {
        let game = &mut self.page.game;
        let is_at_end = game.play.view().game().moves() as usize == game.recording.moves.len();
        match &self.result {
            Some(result) if is_at_end => {
                let keys = match (&self.upcoming, self.is_holding) {
                    (Some(_), false) => "Space: stay  Enter: next game",
                    (Some(_), true) => "Enter: next game",
                    (None, _) => "",
                };
                game.flow = Flow::Waiting;
                game.message = Some(format!("{result}  {keys}"));
                self.ended_at.get_or_insert(now);
            }
            _ => self.ended_at = None,
        }
    }
}

impl App for Spectator {
    fn draw(&mut self, frame: &mut Buffer) {
        self.page.draw(frame);
    }

    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()> {
        let intent = if self.page.shows_game() {
            self.page.game.settings.keymap.intent(input)
        } else {
            None
        };
        self.is_jumping = intent == Some(Intent::End);
        match intent {
            Some(Intent::Next | Intent::Enter) => self.is_skipping = true,
            Some(Intent::Pause) if self.ended_at.is_some() => self.is_holding = !self.is_holding,
            _ => return self.page.handle_input(input, now),
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        self.take_in_news();
        self.go_on(now);
        if self.is_jumping {
            self.page.game.press(Intent::End, now);
            self.is_jumping = self.result.is_none();
        }
        self.page.tick(now);
        self.show_result(now);
    }

    fn wake_at(&self) -> Option<Instant> {
        let poll = self.wants_news().then(|| self.last_tick + worker::POLL);
        [self.page.wake_at(), poll, self.next_game_due()]
            .into_iter()
            .flatten()
            .min()
    }

    fn pause(&mut self) {
        self.page.pause();
    }
}
