//! `snake run --watch`: a bot's games as replays that grow while they are shown.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::app::App;
use super::keys::{Intent, Keymap};
use super::play::{Flow, GamePage, LiveGame, Settings};
use crate::catalog::entry::Entry;
use crate::catalog::pack::Pack;
use crate::os::worker;
use crate::playthrough::{Player, Playthrough};
use crate::referee::Broadcast;

const TICK: Duration = Duration::from_millis(80);
/// How long a game's end stays on the screen before the next game begins.
const INTERVAL: Duration = Duration::from_millis(1500);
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
    pub fn new(feed: Receiver<Broadcast>, keymap: Keymap) -> Option<Self> {
        let Ok(Broadcast::Begin(name, level)) = feed.recv() else {
            return None;
        };
        let (entry, now) = (Arc::new(Entry::new(&name, *level)), Instant::now());
        let play = Playthrough::new(Arc::clone(&entry), Pack::default(), Player::Program);
        let settings = Settings {
            tick: Some(TICK),
            keymap,
            ..Settings::default()
        };
        let mut page = GamePage::new(LiveGame::replay(play, Vec::new(), settings, now));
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
        let is_ahead = game.recording.len() >= game.play.game().moves() as usize + MOVES_AHEAD;
        self.feed.is_some() && self.upcoming.is_none() && (self.is_skipping || !is_ahead)
    }

    fn take_in_news(&mut self) {
        for _ in 0..MOVES_AHEAD {
            match self
                .feed
                .as_ref()
                .filter(|_| self.wants_news())
                .map(Receiver::try_recv)
            {
                Some(Ok(Broadcast::Move(direction))) => self.page.game.recording.push(direction),
                Some(Ok(Broadcast::End(result))) => {
                    (self.result, self.page.game.is_recording) = (Some(result), false)
                }
                Some(Ok(Broadcast::Begin(name, level))) => {
                    self.upcoming = Some(Arc::new(Entry::new(&name, *level)))
                }
                Some(Err(TryRecvError::Disconnected)) => self.feed = None,
                Some(Err(TryRecvError::Empty)) | None => break,
            }
        }
    }

    fn next_game_due(&self) -> Option<Instant> {
        let is_free = self.upcoming.is_some() && !self.is_holding && self.page.shows_game();
        self.ended_at
            .filter(|_| is_free)
            .map(|ended| ended + INTERVAL)
    }
}

impl App for Spectator {
    fn draw(&mut self, frame: &mut Buffer) {
        self.page.draw(frame);
    }

    fn handle(&mut self, input: &Event, now: Instant) -> ControlFlow<()> {
        let intent = self
            .page
            .game
            .settings
            .keymap
            .pressed(input)
            .filter(|_| self.page.shows_game());
        self.is_jumping = intent == Some(Intent::End);
        match intent {
            Some(Intent::Next | Intent::Enter) => self.is_skipping = true,
            Some(Intent::Pause) if self.ended_at.is_some() => self.is_holding = !self.is_holding,
            _ => return self.page.handle(input, now),
        }
        ControlFlow::Continue(())
    }

    fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        self.take_in_news();
        let is_due = self.is_skipping || self.next_game_due().is_some_and(|due| due <= now);
        if let Some(entry) = self.upcoming.take_if(|_| is_due) {
            (self.result, self.is_skipping, self.is_holding) = (None, false, false);
            self.page.game.follow(entry, now);
            self.page.reset();
        } else if self.is_skipping && self.feed.is_none() {
            (self.is_skipping, self.is_jumping) = (false, true);
        }
        if self.is_jumping {
            self.page.game.press(Intent::End, now);
            self.is_jumping = self.result.is_none();
        }
        self.page.tick(now);

        let game = &mut self.page.game;
        let result = self
            .result
            .as_ref()
            .filter(|_| game.play.game().moves() as usize == game.recording.len());
        self.ended_at = result.and(self.ended_at.or(Some(now)));
        if let Some(result) = result {
            let keys = match (&self.upcoming, self.is_holding) {
                (Some(_), false) => "Space: stay  Enter: next game",
                (Some(_), true) => "Enter: next game",
                (None, _) => "",
            };
            (game.flow, game.message) = (Flow::Waiting, Some(format!("{result}  {keys}")));
        }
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
