//! Hints and the autopilot, which think on another thread so that the keys still answer.

use std::time::{Duration, Instant};

use snake::playout::{SearchStatus, Shortfall, play_out};
use snake::playthrough::{Action, Hint, Reply};
use snake::solver::Verdict;
use snake::{Direction, Game};

use super::game::{Flow, LiveGame, Mode};
use super::pace::Metronome;
use crate::os::deadline::Deadline;
use crate::os::worker::Outbox;
use crate::player::answer_hint;
use crate::text::counted;
use crate::tui::keys::Intent;

/// How long the solver may look for any win, and for a shorter one than it has.
const TIME_TO_WIN: Duration = Duration::from_secs(10);
const TIME_TO_IMPROVE: Duration = Duration::from_secs(2);

/// What the other thread sends back.
pub enum Message {
    Move(Direction),
    /// Why the autopilot has no more moves.
    Stopped(String),
    Hint(Hint),
}

impl LiveGame {
    pub(super) fn awaits_hint(&self) -> bool {
        self.tab_hints() && self.worker.is_busy()
    }

    pub(super) fn ask_for_hint(&mut self) {
        if !self.awaits_hint()
            && let Reply::Hint(request) = self.play.apply(Action::Hint)
        {
            self.think(|outbox| Message::Hint(answer_hint(request, || outbox.is_wanted())));
        }
    }

    /// Shows the hint that was asked for, if it is ready.
    pub(super) fn collect_hint(&mut self) {
        if self.awaits_hint()
            && let Some(Message::Hint(hint)) = self.worker.poll()
        {
            let mut message = hint.to_string();
            if let Some(undos) = hint.undos {
                let key = self.settings.keymap.name(Intent::Undo);
                message += &format!(": press {key} {}", counted(undos, "time"));
            }
            self.message = Some(message);
        }
    }

    pub(super) fn hand_to_pilot(&mut self, now: Instant) {
        self.play.apply(Action::HandOver);
        self.mode = Mode::Watching;
        self.flow = Flow::Running(Metronome::starting(now));
        let copy = self.play.view().game().clone();
        self.think(|outbox| pilot(copy, outbox));
    }

    /// Runs `job`, and sends its result as the last message.
    fn think(&mut self, job: impl FnOnce(&Outbox<Message>) -> Message + Send + 'static) {
        let started = self
            .worker
            .start(move |outbox| _ = outbox.send(job(outbox)));
        self.message = Some(match started {
            Ok(()) => "Thinking...".to_owned(),
            Err(error) => format!("Cannot start thinking: {error}"),
        });
    }
}

/// Sends the moves to the end of the game, and returns the message for a game that they do not end.
fn pilot(mut copy: Game, outbox: &Outbox<Message>) -> Message {
    let to_win = Deadline::after(TIME_TO_WIN);
    let to_improve = Deadline::after(TIME_TO_IMPROVE);
    let has_time = |stage| match stage {
        SearchStatus::Searching(search) if search.best.is_some() => !to_improve.has_passed(),
        SearchStatus::Searching(_) => !to_win.has_passed(),
        _ => true,
    };
    let send = |direction| outbox.send(Message::Move(direction));
    let plan = play_out(&mut copy, send, |stage| {
        outbox.is_wanted() && has_time(stage)
    });
    let why = plan
        .shortfall
        .as_ref()
        .map(Shortfall::located)
        .unwrap_or_default();
    Message::Stopped(match plan.verdict {
        Verdict::Unsolvable => format!("Nothing wins from here: {why}."),
        _ => format!("The autopilot stops: {why}."),
    })
}
