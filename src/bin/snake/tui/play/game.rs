//! One live game: who steers, whether it runs, and what each key and tick does to it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use snake::{Direction, Game, Status};

use super::pace::{Metronome, Pace};
use super::pilot::{Message, pilot};
use super::settings::{Control, Settings};
use super::steering::{Steering, turns_back};
use crate::catalog::entry::{Aid, Entry};
use crate::os::worker::{self, Outbox, Worker};
use crate::playthrough::{Action, Playthrough, Reply};
use crate::text::counted;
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

pub struct LiveGame {
    pub play: Playthrough,
    pub settings: Settings,
    pub mode: Mode,
    pub flow: Flow,
    /// What the player is told until the next move.
    pub message: Option<String>,
    /// The moves of a replay.
    pub recording: Vec<Direction>,
    /// Whether a bot is still adding to them.
    pub is_recording: bool,
    /// The line above a replay that says what it is of.
    pub caption: Option<String>,
    /// Why a replay ends, where the board does not show that.
    pub why_it_ended: Option<String>,
    /// `None` where there is no menu.
    pub way_to_menu: Option<WayToMenu>,
    pub is_bell_due: bool,
    steering: Steering,
    /// Separate speeds, so the player does not inherit the autopilot's.
    player_pace: Pace,
    watch_pace: Pace,
    worker: Worker<Message>,
    last_tick: Instant,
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
            recording: Vec::new(),
            is_recording: false,
            caption: None,
            why_it_ended: None,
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
        recording: Vec<Direction>,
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
        self.recording = entry.level.moves().to_vec();
        self.is_recording = true;
        self.apply(Action::Open(entry));
        self.begin(now);
    }

    /// Goes on to the game that `action` starts. The error says why it starts none.
    pub fn switch(
        &mut self,
        action: Action,
        settings: Settings,
        now: Instant,
    ) -> Result<(), String> {
        if let Reply::Refused(why) = self.play.apply(action) {
            return Err(why);
        }
        self.settings = settings;
        self.player_pace = Pace::new(settings.tick, settings.difficulty);
        self.watch_pace = self.player_pace;
        self.mode = if settings.watch {
            Mode::Watching
        } else {
            Mode::Playing(settings.control)
        };
        self.begin(now);
        if let Some(notice) = self.play.attempt.entry.notices.first() {
            self.message = Some(notice.clone());
        }
        Ok(())
    }

    /// The level of the pack that a win leads on to, once the game is won.
    pub fn next_level(&self) -> Option<usize> {
        if !self.play.attempt.is_won() || self.play.finale().is_some() {
            return None;
        }
        self.play.next_index()
    }

    /// Whether Tab gives a hint. Otherwise it hands the controls to the autopilot, and back.
    pub fn tab_hints(&self) -> bool {
        self.settings.control == Control::KeyByKey && !self.settings.watch
    }

    /// What the key that quits does.
    pub fn way_out(&self) -> &'static str {
        if self.settings.is_trial {
            "edit again"
        } else {
            "quit"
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

    pub fn wake_at(&self) -> Option<Instant> {
        match self.flow {
            Flow::Running(clock) => Some(clock.wake_at(self.period())),
            _ => self.awaits_hint().then(|| self.last_tick + worker::POLL),
        }
    }

    pub fn pause(&mut self) {
        if let Flow::Running(_) = self.flow {
            self.flow = Flow::Paused;
        }
    }

    /// Whether `key` means anything in this mode. The keys that lead to another game or to the
    /// menu are taken before they get here, wherever there is one to go to.
    pub fn has_use_for(&self, key: Intent) -> bool {
        match key {
            Intent::Undo | Intent::Redo => {
                matches!(
                    self.mode,
                    Mode::Playing(Control::KeyByKey) | Mode::Replaying
                )
            }
            Intent::Next | Intent::Menu | Intent::Digit(_) => false,
            _ => true,
        }
    }

    pub fn press(&mut self, key: Intent, now: Instant) {
        let score = self.play.game().score();
        let is_dead = matches!(self.play.game().status(), Status::Dead(_));
        match (key, self.mode) {
            (Intent::Restart, _) => {
                self.apply(Action::Restart);
                self.begin(now);
            }
            (Intent::Undo, Mode::Playing(Control::KeyByKey)) => self.apply(Action::Undo),
            (Intent::Enter, Mode::Playing(Control::KeyByKey)) if is_dead => {
                self.apply(Action::Undo)
            }
            (Intent::Redo, Mode::Playing(Control::KeyByKey)) => self.apply(Action::Redo),
            (Intent::Tab, _) if self.tab_hints() => self.ask_for_hint(),
            (Intent::Faster, Mode::Playing(_)) => self.player_pace.faster(score),
            (Intent::Slower, Mode::Playing(_)) => self.player_pace.slower(score),
            (Intent::Faster, _) => self.watch_pace.faster(score),
            (Intent::Slower, _) => self.watch_pace.slower(score),
            (Intent::Undo | Intent::Steer(Direction::Left), Mode::Replaying) => {
                self.apply(Action::Undo);
                self.flow = Flow::Paused;
            }
            (Intent::Home, Mode::Replaying) => {
                self.apply(Action::Restart);
                self.flow = Flow::Paused;
            }
            (Intent::End, Mode::Replaying) => {
                let rest = &self.recording[self.play.game().moves() as usize..];
                self.play.attempt.game.go_along(rest);
                if !self.is_recording {
                    self.flow = Flow::Waiting;
                }
            }
            _ if self.play.attempt.is_over() => {}
            (Intent::Redo | Intent::Steer(Direction::Right), Mode::Replaying) => {
                self.flow = Flow::Paused;
                self.advance();
            }
            (Intent::Steer(direction), Mode::Playing(_)) => self.steer(direction, now),
            (Intent::Tab, Mode::Playing(_)) => self.hand_to_pilot(now),
            (Intent::Tab, Mode::Watching) => self.hand_to_player(),
            (Intent::Pause, _) => match self.flow {
                Flow::Paused => self.flow = Flow::Running(Metronome::starting(now)),
                _ => self.pause(),
            },
            _ => {}
        }
    }

    /// Makes the moves that are due, and collects a hint that is ready.
    pub fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        if self.awaits_hint()
            && let Some(Message::Advice(advice)) = self.worker.poll()
        {
            let mut message = advice.to_string();
            if let Some(undos) = advice.undos {
                let key = self.settings.keymap.name(Intent::Undo);
                message += &format!(": press {key} {}", counted(undos, "time"));
            }
            self.message = Some(message);
        }
        let period = self.period();
        let Flow::Running(clock) = &mut self.flow else {
            return;
        };
        for _ in 0..clock.moves_due(now, period) {
            if let Flow::Running(_) = self.flow {
                self.advance();
            }
        }
    }

    fn period(&self) -> Duration {
        self.pace().period(self.play.game().score())
    }

    fn awaits_hint(&self) -> bool {
        self.tab_hints() && self.worker.is_busy()
    }

    fn apply(&mut self, action: Action) {
        self.worker.cancel();
        self.message = match self.play.apply(action) {
            Reply::Refused(why) => Some(why),
            _ => self.play.take_news(),
        };
    }

    /// Lets the recording, the autopilot or the player go on from where the game stands.
    fn begin(&mut self, now: Instant) {
        match self.mode {
            Mode::Replaying => self.flow = Flow::Running(Metronome::starting(now)),
            Mode::Watching if !self.play.attempt.is_over() => self.hand_to_pilot(now),
            _ => self.hand_to_player(),
        }
    }

    fn steer(&mut self, direction: Direction, now: Instant) {
        match self.flow {
            Flow::Running(_) => self.steering.turn(direction, self.play.game()),
            Flow::Waiting if turns_back(self.play.game(), direction) => {
                self.message = Some("The snake cannot turn back into its own neck.".to_owned());
            }
            Flow::Waiting => {
                if self.settings.control == Control::RealTime {
                    self.flow = Flow::Running(Metronome::starting(now));
                }
                self.make(direction);
            }
            Flow::Paused => {}
        }
    }

    /// Makes one tick's move, unless the autopilot or the bot is still thinking about it.
    fn advance(&mut self) {
        let game = self.play.game();
        let next = match self.mode {
            Mode::Playing(_) => self.steering.next_move(game).map(Message::Move),
            Mode::Watching => self.worker.poll(),
            Mode::Replaying => {
                let played = game.moves() as usize;
                if played + 1 >= self.recording.len() && !self.is_recording {
                    self.flow = Flow::Waiting;
                }
                self.recording.get(played).copied().map(Message::Move)
            }
        };
        match next {
            Some(Message::Move(direction)) => self.make(direction),
            Some(Message::Stopped(why)) => {
                self.hand_to_player();
                self.message = Some(why);
            }
            _ => {}
        }
    }

    fn make(&mut self, direction: Direction) {
        let score = self.play.game().score();
        self.play.go_ahead(direction);
        let game = self.play.game();
        let is_event = game.score() > score || matches!(game.status(), Status::Dead(_));
        self.is_bell_due |= is_event && self.settings.bell;
        self.message = self.play.take_news();
        if self.awaits_hint() {
            self.worker.cancel();
        }
        if self.play.attempt.is_over() {
            self.flow = Flow::Waiting;
        }
    }

    fn ask_for_hint(&mut self) {
        if !self.awaits_hint() {
            let adviser = self.play.consult();
            self.think(move |game, outbox| {
                Message::Advice(adviser.advise(game, || outbox.is_wanted()))
            });
        }
    }

    fn hand_to_pilot(&mut self, now: Instant) {
        self.play.accept(Aid::Program);
        self.mode = Mode::Watching;
        self.flow = Flow::Running(Metronome::starting(now));
        self.think(pilot);
    }

    fn hand_to_player(&mut self) {
        self.worker.cancel();
        self.mode = Mode::Playing(self.settings.control);
        self.flow = Flow::Waiting;
        self.steering = Steering::default();
        self.message = None;
    }

    /// Runs `job` on a copy of the game, and sends its result as the last message.
    fn think(&mut self, job: impl FnOnce(&mut Game, &Outbox<Message>) -> Message + Send + 'static) {
        let mut game = self.play.game().clone();
        let started = self.worker.start(move |outbox| {
            let result = job(&mut game, outbox);
            _ = outbox.send(result);
        });
        // Taking help has stored the result so far. The news of that would come a move too late.
        self.play.take_news();
        self.message = Some(match started {
            Ok(()) => "Thinking...".to_owned(),
            Err(error) => format!("Cannot start thinking: {error}"),
        });
    }
}
