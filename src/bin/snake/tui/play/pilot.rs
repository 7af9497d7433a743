//! The autopilot's job on the worker thread, and what that thread sends back.

use std::time::Duration;

use snake::solver::Verdict;
use snake::{Direction, Game};

use crate::os::deadline::Deadline;
use crate::os::worker::Outbox;
use crate::playthrough::hints::Advice;
use crate::playthrough::playout::{SearchStatus, Shortfall, play_out};

/// How long the solver may look for any win, and for a shorter one than it has.
const TIME_TO_WIN: Duration = Duration::from_secs(10);
const TIME_TO_IMPROVE: Duration = Duration::from_secs(2);

pub enum Message {
    Move(Direction),
    /// Why the autopilot has no more moves.
    Stopped(String),
    Advice(Advice),
}

/// Sends the moves to the end of the game, and returns the message for a game that they do not end.
pub fn pilot(game: &mut Game, outbox: &Outbox<Message>) -> Message {
    let to_win = Deadline::after(TIME_TO_WIN);
    let to_improve = Deadline::after(TIME_TO_IMPROVE);
    let has_time = |stage| match stage {
        SearchStatus::Searching(search) if search.best.is_some() => !to_improve.has_passed(),
        SearchStatus::Searching(_) => !to_win.has_passed(),
        _ => true,
    };
    let send = |direction| outbox.send(Message::Move(direction));
    let plan = play_out(game, send, |stage| outbox.is_wanted() && has_time(stage));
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
