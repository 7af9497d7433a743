//! Hints in words: from the solver on a puzzle, and from the autopilot where food respawns.

use std::time::Duration;

use snake::autopilot::{Autopilot, Sight};
use snake::solver::{self, Hint, Undos};
use snake::{Food, Game, Status};

use crate::os::printable::counted;

/// How long a hint may think, so that it arrives within a second.
pub const HINT_TIME: Duration = Duration::from_millis(850);

const UNKNOWN: &str = "I do not know: no win was found in time, and no proof that there is none";

/// A good next move, or why there is none.
///
/// Keep one `pilot` for the game. A fresh one may pick another route on each move, and so lead a
/// player who follows its hints to and fro.
pub fn advice(game: &Game, pilot: &mut Autopilot, mut keep_going: impl FnMut() -> bool) -> String {
    let advice = match (game.status(), game.rules().food) {
        (Status::Won, _) => "the game is won".to_owned(),
        (_, Food::Fixed) => on_puzzle(solver::hint(game, |_| keep_going())),
        (Status::Dead(_), _) => "the snake is dead; undo takes back the fatal move".to_owned(),
        (Status::Playing, _) => match pilot.next_move_while(&Sight::of(game), &mut keep_going) {
            Some(direction) => format!("{} ({})", direction.name(), direction.letter()),
            None if keep_going() => "the autopilot sees no way on from here; try undo".to_owned(),
            None => UNKNOWN.to_owned(),
        },
    };
    format!("hint: {advice}")
}

fn on_puzzle(hint: Hint) -> String {
    let count = |count: usize, noun| counted(count as u64, noun);
    match hint {
        Hint::Shortest { direction, moves } => {
            format!(
                "{} ({}); the shortest win takes {}",
                direction.name(),
                direction.letter(),
                count(moves, "move")
            )
        }
        Hint::Winning { direction, moves } => format!(
            "{} ({}); it wins in {}, and a shorter way may exist",
            direction.name(),
            direction.letter(),
            count(moves, "move")
        ),
        Hint::Lost(undos) => {
            let way_back = match undos {
                Undos::Exactly(undos) => format!("after {} it can be won", count(undos, "undo")),
                Undos::AtMost(undos) => format!(
                    "after {}, or perhaps fewer, it can be won",
                    count(undos, "undo")
                ),
                Undos::AtLeast(undos) => format!(
                    "it takes at least {}, and I do not know how many",
                    count(undos, "undo")
                ),
                _ => "no undo gets back to one that can be won".to_owned(),
            };
            format!("this position is lost; {way_back}")
        }
        _ => UNKNOWN.to_owned(),
    }
}
