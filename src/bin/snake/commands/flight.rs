//! A whole game played by the autopilot, against the clock.

use std::cell::{Cell, RefCell};
use std::io;
use std::ops::ControlFlow;

use snake::{Direction, Game, autopilot};

use crate::os::progress::Progress;

/// Reading the clock costs more than a move along a planned route.
const MOVES_BETWEEN_LOOKS: u64 = 256;

/// Plays until the game is won, the pilot has no way on, time runs out or `on_move` fails.
pub fn fly(
    game: &mut Game,
    progress: &mut Progress,
    mut on_move: impl FnMut(Direction, &mut Progress) -> io::Result<()>,
) -> io::Result<()> {
    let (room, reached) = (game.room(), Cell::new((game.length(), game.moves())));
    let progress = RefCell::new(progress);
    let keep_going = || {
        let (length, moves) = reached.get();
        progress
            .borrow_mut()
            .keep_going(|| format!("length {length} of {room} after {moves} moves"))
    };
    let mut result = Ok(());
    let after_move = |direction, game: &Game| {
        reached.set((game.length(), game.moves()));
        result = on_move(direction, &mut progress.borrow_mut());
        let goes_on =
            result.is_ok() && (!game.moves().is_multiple_of(MOVES_BETWEEN_LOOKS) || keep_going());
        if goes_on {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    autopilot::play(game, after_move, keep_going);
    result
}
