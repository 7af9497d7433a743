//! What the passing of time does to a live game.

use std::time::{Duration, Instant};

use snake::Direction;
use snake::playthrough::Action;

use super::game::{Flow, LiveGame, Mode};
use super::thinking::Message;
use crate::os::worker;

impl LiveGame {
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

    /// Only a person needs the clock stopped. A replay or the autopilot may run in the background.
    pub fn lose_focus(&mut self) {
        if let Mode::Playing(_) = self.mode {
            self.pause();
        }
    }

    /// Makes the moves that are due, and collects a hint that is ready.
    pub fn tick(&mut self, now: Instant) {
        self.last_tick = now;
        self.collect_hint();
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
        self.pace().period(self.play.view().game().score())
    }

    /// Makes one tick's move, unless the autopilot or the bot is still thinking about it.
    pub(super) fn advance(&mut self) {
        let game = self.play.view().game();
        let next = match self.mode {
            Mode::Playing(_) => self.steering.next_move(game).map(Message::Move),
            Mode::Watching => self.worker.poll(),
            Mode::Replaying => {
                let played = game.moves() as usize;
                if played + 1 >= self.recording.moves.len() && !self.recording.is_growing {
                    self.flow = Flow::Waiting;
                }
                self.recording.moves.get(played).copied().map(Message::Move)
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

    pub(super) fn make(&mut self, direction: Direction) {
        let score = self.play.view().game().score();
        self.play.apply(Action::Move(direction));
        let view = self.play.view();
        let is_event = view.game().score() > score || view.is_dead();
        self.is_bell_due |= is_event && self.settings.bell;
        self.message = view.news().map(str::to_owned);
        if view.is_over() {
            self.flow = Flow::Waiting;
        }
        if self.awaits_hint() {
            self.worker.cancel();
        }
    }
}
