//! The one place that chooses between the solver and the autopilot.

use std::cell::Cell;
use std::fmt;
use std::ops::ControlFlow;

use super::autopilot::{self, Obstacle, Stop};
use super::solver::{self, Limit, Reason, Solution, Verdict};
use crate::{Direction, Food, Game, Position, Status};

/// Reading the clock costs more than a move along a planned route.
const MOVES_BETWEEN_CHECKS: u64 = 256;

/// Which search plays a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The [`solver`].
    Solver,
    /// The [`autopilot`].
    Autopilot,
}

impl Method {
    /// The solver takes puzzles, and any game that is over. The autopilot takes the rest.
    pub fn of(game: &Game) -> Self {
        if game.rules().food == Food::Fixed || game.status() != Status::Playing {
            Self::Solver
        } else {
            Self::Autopilot
        }
    }
}

/// How far the solver or the autopilot has come.
#[derive(Debug, Clone, Copy)]
pub enum SearchStatus {
    /// The solver is searching.
    Searching(solver::Progress),
    /// A proof is being sought that the board can be filled, or that it cannot.
    Proving,
    /// The autopilot is playing.
    Playing {
        /// The snake's length.
        length: usize,
        /// The most cells that the snake can cover.
        room: usize,
        /// The moves made.
        moves: u64,
    },
}

impl fmt::Display for SearchStatus {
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
            Self::Proving => f.write_str("looking for a proof"),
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

/// Why there is no win, or no proof that the win is the shortest.
#[derive(Debug, Clone)]
pub enum Shortfall {
    /// The search was told to stop.
    OutOfTime,
    /// The solver reached one of its limits.
    Limit(Limit),
    /// The puzzle cannot be won.
    Lost(Reason),
    /// The arena cannot be filled.
    Unfillable(Obstacle),
    /// The autopilot found no way on.
    Stuck(Stop),
}

impl Shortfall {
    /// What keeps `solution` from being a shortest win, if anything does.
    pub fn of(solution: &Solution) -> Option<Self> {
        match solution.limit {
            Some(Limit::Cancelled) => Some(Self::OutOfTime),
            Some(limit) => Some(Self::Limit(limit)),
            None => solution.reason.map(Self::Lost),
        }
    }

    /// The cell to blame, if there is one.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::OutOfTime | Self::Limit(_) => None,
            Self::Lost(reason) => reason.position(),
            Self::Unfillable(obstacle) => obstacle.position(),
            Self::Stuck(stop) => stop.position(),
        }
    }

    /// The reason with its place, for a message that has no caret to point with.
    pub fn located(&self) -> String {
        match self.position() {
            Some(position) => format!("{self} ({})", in_words(position)),
            None => self.to_string(),
        }
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfTime => f.write_str("the search ran out of time"),
            Self::Limit(limit) => limit.fmt(f),
            Self::Lost(reason) => reason.fmt(f),
            Self::Unfillable(obstacle) => {
                write!(f, "the snake can never fill this level: {obstacle}")
            }
            Self::Stuck(stop) => stop.fmt(f),
        }
    }
}

/// A cell as a person counts it, from 1.
pub fn in_words(Position { row, col }: Position) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}

/// What the solver or the autopilot found.
#[derive(Debug, Clone)]
pub struct Playout {
    /// Whether a win was found, and whether it is the shortest.
    pub verdict: Verdict,
    /// No win takes fewer moves than this from where the game stood.
    pub lower_bound: u64,
    /// What kept it from a shortest win, if anything did.
    pub shortfall: Option<Shortfall>,
}

/// Plays `game` as far towards a win as the solver or the autopilot can, and hands each move to
/// `on_move`.
pub fn play_out(
    game: &mut Game,
    on_move: impl FnMut(Direction) -> ControlFlow<()>,
    keep_going: impl Fn(SearchStatus) -> bool,
) -> Playout {
    match Method::of(game) {
        Method::Solver => play_by_solver(game, on_move, keep_going),
        Method::Autopilot => play_by_autopilot(game, on_move, keep_going),
    }
}

fn play_by_solver(
    game: &mut Game,
    on_move: impl FnMut(Direction) -> ControlFlow<()>,
    keep_going: impl Fn(SearchStatus) -> bool,
) -> Playout {
    let solution = solver::solve(game, |&progress| {
        keep_going(SearchStatus::Searching(progress))
    });
    game.go_along(&solution.moves);
    // A caller that wants no more moves still gets the verdict.
    _ = solution.moves.iter().copied().try_for_each(on_move);
    Playout {
        verdict: solution.verdict,
        lower_bound: solution.lower_bound as u64,
        shortfall: Shortfall::of(&solution),
    }
}

fn play_by_autopilot(
    game: &mut Game,
    mut on_move: impl FnMut(Direction) -> ControlFlow<()>,
    keep_going: impl Fn(SearchStatus) -> bool,
) -> Playout {
    let status_of = |game: &Game| SearchStatus::Playing {
        length: game.length(),
        room: game.room(),
        moves: game.moves(),
    };
    let status = Cell::new(status_of(game));
    let after_move = |direction, game: &Game| {
        status.set(status_of(game));
        on_move(direction)?;
        if game.moves().is_multiple_of(MOVES_BETWEEN_CHECKS) && !keep_going(status.get()) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    let stop = autopilot::play_until_stop(game, after_move, || keep_going(status.get()));
    let shortfall = match stop {
        Stop::GameOver => None,
        Stop::Cancelled => Some(Shortfall::OutOfTime),
        stop => Some(Shortfall::Stuck(stop)),
    };
    Playout {
        verdict: match shortfall {
            None => Verdict::Won,
            Some(_) => Verdict::GaveUp,
        },
        lower_bound: 0,
        shortfall,
    }
}
