//! What each key does to a live game.

use std::time::Instant;

use snake::Direction;
use snake::playthrough::Action;

use super::game::{Flow, LiveGame, Mode};
use super::pace::Metronome;
use super::settings::Control;
use crate::tui::keys::Intent;

impl LiveGame {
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
            Intent::Next
            | Intent::Menu
            | Intent::Replay
            | Intent::Share
            | Intent::Daily
            | Intent::Digit(_) => false,
            _ => true,
        }
    }

    pub fn press(&mut self, key: Intent, now: Instant) {
        let score = self.play.view().game().score();
        let is_dead = self.play.view().is_dead();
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
                let rest = &self.recording.moves[self.play.view().game().moves() as usize..];
                self.play.apply(Action::Moves(rest));
                if !self.recording.is_growing {
                    self.flow = Flow::Waiting;
                }
            }
            _ if self.play.view().is_over() => {}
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

    fn steer(&mut self, direction: Direction, now: Instant) {
        match self.flow {
            Flow::Running(_) => self.steering.turn(direction, self.play.view()),
            Flow::Waiting if self.play.view().turns_back(direction) => {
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
}
