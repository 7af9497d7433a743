//! The one place that chooses between the solver and the autopilot.

use std::cell::Cell;
use std::fmt;
use std::ops::ControlFlow;

use snake::solver::{self, Reason, Verdict};
use snake::{Direction, Food, Game, Status, autopilot};

/// Reading the clock costs more than a move along a planned route.
const MOVES_BETWEEN_CHECKS: u64 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Planner {
    Solver,
    Autopilot,
}

impl Planner {
    /// The solver takes puzzles, and any game that is over. The autopilot takes the rest.
    pub fn of(game: &Game) -> Self {
        if game.rules().food == Food::Fixed || game.status() != Status::Playing {
            Self::Solver
        } else {
            Self::Autopilot
        }
    }
}

/// How far a planner has come.
#[derive(Debug, Clone, Copy)]
pub enum Stage {
    Searching(solver::Progress),
    Proving,
    Playing {
        length: usize,
        room: usize,
        moves: u64,
    },
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Searching(solver::Progress {
                best,
                lower_bound,
                searched,
                ..
            }) => {
                let best =
                    best.map_or("no win yet".to_owned(), |moves| format!("a win in {moves}"));
                write!(
                    f,
                    "{best}, none below {lower_bound}, {searched} positions tried"
                )
            }
            Self::Proving => f.write_str("looking for a cycle"),
            Self::Playing {
                length,
                room,
                moves,
            } => {
                write!(f, "length {length} of {room} after {moves} moves")
            }
        }
    }
}

/// What a planner found.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub verdict: Verdict,
    /// No win takes fewer moves than this from where the game stood.
    pub lower_bound: u64,
    pub reason: Option<Reason>,
    /// Whether `keep_going` ended the work.
    pub was_stopped: bool,
}

/// Plays `game` as far towards a win as its planner can, and hands each move to `on_move`.
pub fn play_out(
    game: &mut Game,
    mut on_move: impl FnMut(Direction) -> ControlFlow<()>,
    keep_going: impl Fn(Stage) -> bool,
) -> Plan {
    let was_stopped = Cell::new(false);
    let keep_going = |stage| {
        was_stopped.set(!keep_going(stage));
        !was_stopped.get()
    };
    let (verdict, lower_bound, reason) = if Planner::of(game) == Planner::Solver {
        let solution = solver::solve(game, |&progress| keep_going(Stage::Searching(progress)));
        game.go_along(&solution.moves);
        let _ = solution.moves.into_iter().try_for_each(on_move);
        (
            solution.verdict,
            solution.lower_bound as u64,
            solution.reason,
        )
    } else {
        let stage_of = |game: &Game| Stage::Playing {
            length: game.length(),
            room: game.room(),
            moves: game.moves(),
        };
        let stage = Cell::new(stage_of(game));
        let after_move = |direction, game: &Game| {
            stage.set(stage_of(game));
            on_move(direction)?;
            if game.moves().is_multiple_of(MOVES_BETWEEN_CHECKS) && !keep_going(stage.get()) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        autopilot::play(game, after_move, || keep_going(stage.get()));
        let is_won = game.status() == Status::Won;
        (
            if is_won {
                Verdict::Won
            } else {
                Verdict::GaveUp
            },
            0,
            None,
        )
    };
    Plan {
        verdict,
        lower_bound,
        reason,
        was_stopped: was_stopped.get(),
    }
}
