//! One live game: who steers, and whether it runs.
//!
//! `press.rs` says what each key does to it, `ticking.rs` what time does, and `thinking.rs` runs
//! the hints and the autopilot.

use std::sync::Arc;
use std::time::Instant;

use snake::Direction;
use snake::playthrough::{Action, Entry, Playthrough, Reply};

use super::pace::{Metronome, Pace};
use super::settings::{Control, Exit, Settings};
use super::steering::Steering;
use super::thinking::Message;
use crate::os::worker::Worker;
use crate::tui::keys::Intent;

/// Who chooses the moves, and so what the keys mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Playing(Control),
    Watching,
    Replaying,
}

#[derive(Debug, Clone, Copy)]
pub enum Flow {
    /// No clock runs: before the first key, after the end, and all through a game key by key.
    Waiting,
    Running(Metronome),
    Paused,
}

/// The keys that lead from a game to the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WayToMenu {
    /// The command line opened the game, so Esc quits.
    MenuKey,
    /// The game came from the menu, so Esc goes back there.
    MenuKeyOrEsc,
}

/// The moves of a replay.
#[derive(Debug, Default)]
pub struct Recording {
    pub moves: Vec<Direction>,
    /// Whether a bot is still adding to them.
    pub is_growing: bool,
    /// The line above the replay that says what it is of.
    pub caption: Option<String>,
    /// Why it ends, where the board does not show that.
    pub why_it_ended: Option<String>,
}

pub struct LiveGame {
    pub play: Playthrough,
    pub settings: Settings,
    pub mode: Mode,
    pub flow: Flow,
    /// What the player is told until the next move.
    pub message: Option<String>,
    pub recording: Recording,
    /// `None` where there is no menu.
    pub way_to_menu: Option<WayToMenu>,
    pub is_bell_due: bool,
    pub(super) steering: Steering,
    /// Separate speeds, so the player does not inherit the autopilot's.
    pub(super) player_pace: Pace,
    pub(super) watch_pace: Pace,
    pub(super) worker: Worker<Message>,
    pub(super) last_tick: Instant,
}

impl LiveGame {
    /// A game that waits for the player's first key.
    pub fn new(play: Playthrough, settings: Settings) -> Self {
        let pace = Pace::new(settings.tick, settings.difficulty);
        Self {
            play,
            settings,
            mode: Mode::Playing(settings.control),
            flow: Flow::Waiting,
            message: None,
            recording: Recording::default(),
            way_to_menu: None,
            is_bell_due: false,
            steering: Steering::default(),
            player_pace: pace,
            watch_pace: pace,
            worker: Worker::default(),
            last_tick: Instant::now(),
        }
    }

    /// Plays `recording` back from move 0.
    pub fn replay(
        play: Playthrough,
        recording: Recording,
        settings: Settings,
        now: Instant,
    ) -> Self {
        let mut game = Self {
            recording,
            mode: Mode::Replaying,
            ..Self::new(play, settings)
        };
        game.begin(now);
        game
    }

    /// Goes on to replay the game at `entry` while it is being recorded, at the same speed.
    pub fn follow(&mut self, entry: Arc<Entry>, now: Instant) {
        self.recording.moves = entry.level().moves().to_vec();
        self.recording.is_growing = true;
        self.apply(Action::Open(entry));
        self.begin(now);
    }

    /// Starts to show a game that has just been opened.
    pub fn start_with(&mut self, settings: Settings, now: Instant) {
        let news = self.play.view().news().map(str::to_owned);
        self.settings = settings;
        self.player_pace = Pace::new(settings.tick, settings.difficulty);
        self.watch_pace = self.player_pace;
        self.mode = if settings.watch {
            Mode::Watching
        } else {
            Mode::Playing(settings.control)
        };
        self.begin(now);
        let view = self.play.view();
        let mut greeting = Vec::from_iter(view.entry().notices().first().cloned());
        greeting.extend(view.resumption(&settings.keymap.name(Intent::Restart)));
        greeting.extend(news);
        if !greeting.is_empty() {
            self.message = Some(greeting.join(" "));
        }
    }

    /// Whether Tab gives a hint. Otherwise it hands the controls to the autopilot, and back.
    pub fn tab_hints(&self) -> bool {
        self.settings.control == Control::KeyByKey && !self.settings.watch
    }

    /// What the key that quits does.
    pub fn way_out(&self) -> &'static str {
        match self.settings.exit {
            Exit::Quit => "quit",
            Exit::ToEditor => "edit again",
            Exit::Back => "back",
        }
    }

    pub fn has_menu(&self) -> bool {
        self.way_to_menu.is_some()
    }

    pub fn pace(&self) -> Pace {
        match self.mode {
            Mode::Playing(_) => self.player_pace,
            _ => self.watch_pace,
        }
    }

    pub(super) fn apply(&mut self, action: Action<'_>) {
        self.worker.cancel();
        self.message = match self.play.apply(action) {
            Reply::Refused(why) => Some(why),
            _ => self.play.view().news().map(str::to_owned),
        };
    }

    /// Lets the recording, the autopilot or the player go on from where the game stands.
    pub(super) fn begin(&mut self, now: Instant) {
        match self.mode {
            Mode::Replaying => self.flow = Flow::Running(Metronome::starting(now)),
            Mode::Watching if !self.play.view().is_over() => self.hand_to_pilot(now),
            _ => self.hand_to_player(),
        }
    }

    pub(super) fn hand_to_player(&mut self) {
        self.worker.cancel();
        self.mode = Mode::Playing(self.settings.control);
        self.flow = Flow::Waiting;
        self.steering = Steering::default();
        self.message = None;
    }
}
