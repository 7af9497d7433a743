//! One live game: who steers, whether it runs, and what each key and tick does to it.

#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use snake::autopilot::Autopilot;
use snake::{Direction, Status};

use super::keys::Key;
use super::pace::{Metronome, Pace};
use super::steering::{Steering, turns_back};
use super::worker::{Message, Worker};
use super::{Control, Settings};
use crate::playthrough::Playthrough;

/// How often a hint that is being worked out is asked for.
const HINT_POLL: Duration = Duration::from_millis(15);

/// Who chooses the moves.
#[derive(Debug)]
enum Driver {
    Player(Steering),
    Pilot(Worker),
    Recording(Vec<Direction>),
}

/// Who is in charge, and so what the keys mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Playing(Control),
    Watching,
    Replaying,
}

#[derive(Debug, Clone, Copy)]
pub enum Flow {
    /// For the first key, and between the keys of a game with no clock.
    Waiting,
    Running(Metronome),
    Paused,
}

#[derive(Debug)]
pub struct Round {
    pub play: Playthrough,
    pub flow: Flow,
    /// What the player is told until the next move.
    pub message: Option<String>,
    settings: Settings,
    driver: Driver,
    /// Apart, so that taking over from a racing autopilot is no sure death.
    player_pace: Pace,
    watch_pace: Pace,
    hint: Option<(Worker, Instant)>,
    /// Gives every hint of the round, each on a thread of its own.
    advisor: Arc<Mutex<Autopilot>>,
    bell: bool,
}

impl Round {
    pub fn new(play: Playthrough, settings: Settings, now: Instant) -> Self {
        let pace = Pace::new(settings.tick, settings.difficulty);
        let mut round = Self {
            play,
            flow: Flow::Waiting,
            message: None,
            settings,
            driver: Driver::Player(Steering::default()),
            player_pace: pace,
            watch_pace: pace,
            hint: None,
            advisor: Arc::default(),
            bell: false,
        };
        if settings.watch {
            round.hand_to_pilot(now);
        }
        round
    }

    /// Plays `moves` back from move 0.
    pub fn replay(
        play: Playthrough,
        moves: Vec<Direction>,
        settings: Settings,
        now: Instant,
    ) -> Self {
        let mut round = Self {
            driver: Driver::Recording(moves),
            ..Self::new(play, settings, now)
        };
        round.restart(now);
        round
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn mode(&self) -> Mode {
        match self.driver {
            Driver::Player(_) => Mode::Playing(self.settings.control),
            Driver::Pilot(_) => Mode::Watching,
            Driver::Recording(_) => Mode::Replaying,
        }
    }

    /// Whether Tab gives a hint, and not the controls to the autopilot.
    pub fn tab_hints(&self) -> bool {
        self.settings.control == Control::KeyByKey && !self.settings.watch
    }

    /// The number of moves in the game being replayed.
    pub fn recorded_moves(&self) -> Option<u64> {
        match &self.driver {
            Driver::Recording(moves) => Some(moves.len() as u64),
            _ => None,
        }
    }

    pub fn pace(&self) -> Pace {
        if matches!(self.driver, Driver::Player(_)) {
            self.player_pace
        } else {
            self.watch_pace
        }
    }

    fn pace_mut(&mut self) -> &mut Pace {
        if matches!(self.driver, Driver::Player(_)) {
            &mut self.player_pace
        } else {
            &mut self.watch_pace
        }
    }

    /// Whether the bell is due, which it then no longer is.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell) && self.settings.bell
    }

    /// When [`Self::tick`] next has something to do. Never, while the game stands still.
    pub fn wake_at(&self) -> Option<Instant> {
        match self.flow {
            Flow::Running(clock) => Some(clock.wake_at(self.pace().period(self.play.game.score()))),
            _ => self.hint.as_ref().map(|&(_, asked)| asked + HINT_POLL),
        }
    }

    pub fn pause(&mut self) {
        if let Flow::Running(_) = self.flow {
            self.flow = Flow::Paused;
        }
    }

    pub fn press(&mut self, key: Key, now: Instant) {
        let score = self.play.game.score();
        match (key, self.mode()) {
            (Key::Restart, _) => self.restart(now),
            (Key::Undo, Mode::Playing(Control::KeyByKey)) => self.undo(),
            (Key::Tab, _) if self.tab_hints() => self.ask_for_hint(now),
            (Key::Faster, _) => self.pace_mut().faster(score),
            (Key::Slower, _) => self.pace_mut().slower(score),
            (Key::Undo | Key::Steer(Direction::Left), Mode::Replaying) => {
                self.undo();
                self.flow = Flow::Paused;
            }
            _ if self.play.is_over() => {}
            (Key::Steer(Direction::Right), Mode::Replaying) => {
                self.flow = Flow::Paused;
                self.advance();
            }
            (Key::Steer(direction), Mode::Playing(_)) => self.steer(direction, now),
            (Key::Tab, Mode::Playing(_)) => self.hand_to_pilot(now),
            (Key::Tab, Mode::Watching) => self.hand_to_player(),
            (Key::Space, _) => match self.flow {
                Flow::Paused => self.flow = Flow::Running(Metronome::starting(now)),
                _ => self.pause(),
            },
            _ => {}
        }
    }

    /// Makes the moves that are due, and collects a hint that is ready.
    pub fn tick(&mut self, now: Instant) {
        if let Some((worker, _)) = self.hint.take() {
            match worker.poll() {
                Some(Message::Words(hint)) => self.message = Some(hint),
                _ => self.hint = Some((worker, now)),
            }
        }
        let period = self.pace().period(self.play.game.score());
        let Flow::Running(clock) = &mut self.flow else {
            return;
        };
        for _ in 0..clock.moves_due(now, period) {
            if let Flow::Running(_) = self.flow {
                self.advance();
            }
        }
    }

    fn steer(&mut self, direction: Direction, now: Instant) {
        match (self.flow, &mut self.driver) {
            (Flow::Running(_), Driver::Player(steering)) => {
                steering.turn(direction, &mut self.play.game)
            }
            (Flow::Waiting, _) if !turns_back(&mut self.play.game, direction) => {
                if self.settings.control == Control::RealTime {
                    self.flow = Flow::Running(Metronome::starting(now));
                }
                self.make(direction);
            }
            _ => {}
        }
    }

    /// Makes the driver's next move, if it has one ready.
    fn advance(&mut self) {
        let game = &self.play.game;
        let thought = match &mut self.driver {
            Driver::Player(steering) => steering.next_move(game).map(Message::Move),
            Driver::Pilot(worker) => worker.poll(),
            Driver::Recording(moves) => {
                if moves.len() as u64 <= game.moves() + 1 {
                    self.flow = Flow::Waiting;
                }
                moves.get(game.moves() as usize).copied().map(Message::Move)
            }
        };
        match thought {
            Some(Message::Move(direction)) => self.make(direction),
            Some(Message::Words(why)) => {
                self.hand_to_player();
                self.message = Some(why);
            }
            None => {}
        }
    }

    fn make(&mut self, direction: Direction) {
        let score = self.play.game.score();
        let status = self.play.game.go_ahead(direction);
        self.bell |= self.play.game.score() > score || matches!(status, Status::Dead(_));
        (self.message, self.hint) = (None, None);
        if status != Status::Playing {
            self.flow = Flow::Waiting;
        }
    }

    fn undo(&mut self) {
        self.hint = None;
        self.message = self.play.game.undo().err().map(|error| error.to_string());
    }

    fn restart(&mut self, now: Instant) {
        self.play.restart();
        (self.message, self.hint) = (None, None);
        match self.mode() {
            Mode::Playing(_) => self.hand_to_player(),
            Mode::Watching => self.hand_to_pilot(now),
            Mode::Replaying => {
                self.play.mark_aided();
                self.flow = Flow::Running(Metronome::starting(now));
            }
        }
    }

    fn ask_for_hint(&mut self, now: Instant) {
        self.play.mark_aided();
        self.hint = Some((
            Worker::hint(&self.play.game, Arc::clone(&self.advisor)),
            now,
        ));
        self.message = Some("Thinking...".to_owned());
    }

    fn hand_to_pilot(&mut self, now: Instant) {
        if !self.play.is_over() {
            self.play.mark_aided();
            self.driver = Driver::Pilot(Worker::pilot(&self.play.game));
            self.flow = Flow::Running(Metronome::starting(now));
            self.message = Some("Thinking...".to_owned());
        }
    }

    fn hand_to_player(&mut self) {
        (self.driver, self.flow, self.message) =
            (Driver::Player(Steering::default()), Flow::Waiting, None);
    }
}
