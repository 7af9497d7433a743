//! Thinking on another thread, so that the keys still answer meanwhile.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use snake::autopilot::{self, Autopilot};
use snake::{Direction, Food, Game, solver};

use crate::os::deadline::Deadline;
use crate::playthrough::{HINT_TIME, advice};

/// How far the autopilot plays ahead of the screen before it sleeps.
const MOVES_AHEAD: usize = 2048;
/// How long the solver may look for any win, and for a shorter one than it has.
const TIME_TO_WIN: Duration = Duration::from_secs(10);
const TIME_TO_IMPROVE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message {
    Move(Direction),
    /// The last thought: a hint, or why there are no more moves.
    Words(String),
}

/// A thread at work on its own copy of a game. It stops soon after this is dropped.
#[derive(Debug)]
pub struct Worker {
    thoughts: Receiver<Message>,
    _interest: Arc<()>,
}

/// The thread's end.
struct Outlet {
    thoughts: SyncSender<Message>,
    interest: Weak<()>,
}

impl Worker {
    pub fn hint(game: &Game, pilot: Arc<Mutex<Autopilot>>) -> Self {
        Self::start(game, move |game, outlet| {
            let deadline = Deadline::after(HINT_TIME);
            let mut pilot = pilot.lock().unwrap_or_else(PoisonError::into_inner);
            advice(game, &mut pilot, || {
                outlet.is_wanted() && !deadline.has_passed()
            })
        })
    }

    /// The moves to the end of the game: the solver's on a puzzle, else the autopilot's.
    pub fn pilot(game: &Game) -> Self {
        Self::start(
            game,
            if game.rules().food == Food::Fixed {
                solve
            } else {
                fly
            },
        )
    }

    /// The next thought, if it is ready.
    pub fn poll(&self) -> Option<Message> {
        self.thoughts.try_recv().ok()
    }

    fn start(
        game: &Game,
        think: impl FnOnce(&mut Game, &Outlet) -> String + Send + 'static,
    ) -> Self {
        let (sender, thoughts) = mpsc::sync_channel(MOVES_AHEAD);
        let interest = Arc::new(());
        let outlet = Outlet {
            thoughts: sender.clone(),
            interest: Arc::downgrade(&interest),
        };
        let mut game = game.clone();
        let work = move || {
            outlet
                .thoughts
                .send(Message::Words(think(&mut game, &outlet)))
        };
        if let Err(error) = thread::Builder::new().spawn(work) {
            let _ = sender.send(Message::Words(format!("Cannot start thinking: {error}")));
        }
        Self {
            thoughts,
            _interest: interest,
        }
    }
}

impl Outlet {
    fn is_wanted(&self) -> bool {
        self.interest.strong_count() > 0
    }

    fn offer(&self, direction: Direction) -> ControlFlow<()> {
        match self.thoughts.send(Message::Move(direction)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}

fn fly(game: &mut Game, outlet: &Outlet) -> String {
    autopilot::play(
        game,
        |direction, _| outlet.offer(direction),
        || outlet.is_wanted(),
    );
    "The autopilot sees no safe way on.".to_owned()
}

fn solve(game: &mut Game, outlet: &Outlet) -> String {
    let (to_win, to_improve) = (
        Deadline::after(TIME_TO_WIN),
        Deadline::after(TIME_TO_IMPROVE),
    );
    let solution = solver::solve(game, |search| {
        let deadline = if search.best.is_some() {
            to_improve
        } else {
            to_win
        };
        outlet.is_wanted() && !deadline.has_passed()
    });
    let _ = solution
        .moves
        .iter()
        .try_for_each(|&direction| outlet.offer(direction));
    match solution.reason {
        Some(reason) => format!("Nothing wins from here: {reason}."),
        None => "The solver found no win in time.".to_owned(),
    }
}
