//! A pilot for games where food respawns.
//!
//! [`play_until_stop`] plays a whole game, [`Autopilot`] names one move at a time, and
//! [`prospect()`] says what can be proven without playing. The pilot sees only a [`Sight`] of the
//! game, and counts its effort in work and not in time, so a level and a seed always give the same
//! moves.
//!
//! It also plays a puzzle, without looking for the fewest moves. It takes every gate for a wall,
//! and heads for an exit once the exits are open.
//!
//! To read the source, start with `safety.rs`, which says why no move is fatal, and then
//! `strategy.rs`, which picks among the planners. `fill/` only saves moves, and can be skipped.

mod cover;
mod explore;
mod fill;
mod model;
mod obstacle;
mod paths;
mod pilot;
mod planner;
mod prospect;
mod refuge;
mod runner;
mod safety;
mod sight;
mod stop;
mod strategy;
#[cfg(test)]
mod tests;
mod union_find;

use std::ops::ControlFlow;

use crate::search::budget::Budget;
use crate::{Direction, Game, Status};
use runner::PlanRunner;

#[cfg(feature = "learn")]
#[doc(hidden)]
pub use fill::learn;
pub use obstacle::{Obstacle, leaves};
pub use pilot::Autopilot;
pub use prospect::{Prospect, prospect, unfillable};
pub use sight::Sight;
pub use stop::Stop;

/// Plays `game` until it is won, the pilot has no way on, or a callback says to stop. No move is
/// fatal, so the game's status is then won or still playing.
///
/// It returns the reason why it stopped, which after a win is [`Stop::GameOver`].
///
/// `on_move` is told of each move once it is made. `keep_going` is asked while the pilot thinks,
/// which on the largest boards can take seconds.
///
/// ```
/// use std::ops::ControlFlow;
/// use snake::{Game, Level, Status, autopilot};
///
/// let mut game = Game::new(&Level::open(8, 8)?);
/// let mut script = String::new();
/// let write_down = |direction: snake::Direction, _: &Game| {
///     script.push(direction.letter());
///     ControlFlow::Continue(())
/// };
/// autopilot::play_until_stop(&mut game, write_down, || true);
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_until_stop(
    game: &mut Game,
    mut on_move: impl FnMut(Direction, &Game) -> ControlFlow<()>,
    mut keep_going: impl FnMut() -> bool,
) -> Stop {
    let budget = &mut Budget::new(|_| keep_going());
    let mut runner = match PlanRunner::begin(&Sight::of(game), budget) {
        Ok(runner) => runner,
        Err(cancelled) => return cancelled.into(),
    };
    loop {
        let direction = match runner.next_move(&Sight::of(game), budget) {
            Ok(direction) => direction,
            Err(stop) => return stop,
        };
        let status = game.go_ahead(direction);
        if on_move(direction, game).is_break() && status == Status::Playing {
            return Stop::Cancelled;
        }
    }
}
