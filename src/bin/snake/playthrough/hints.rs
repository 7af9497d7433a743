//! Hints in words: from the solver on a puzzle, and from the autopilot where food respawns.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use snake::autopilot::{Autopilot, Sight};
use snake::solver::{self, Hint, Undos};
use snake::{Food, Game, Status};

use super::planner::Planner;
use crate::os::deadline::Deadline;
use crate::os::printable::counted;

/// How long a hint may take, so that it arrives within a second.
const HINT_TIME: Duration = Duration::from_millis(850);

const UNKNOWN: &str = "I do not know: no win was found in time, and no proof that there is none";

/// A good next move, or why there is none.
#[derive(Debug)]
pub struct Advice(String);

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hint: {}", self.0)
    }
}

/// Gives all the hints of one game. A fresh autopilot may pick another route on each move, and
/// so lead a player who follows its hints to and fro.
#[derive(Debug, Clone, Default)]
pub struct Adviser(Arc<Mutex<Autopilot>>);

impl Adviser {
    pub fn advise(&self, game: &Game, is_wanted: impl Fn() -> bool) -> Advice {
        let deadline = Deadline::after(HINT_TIME);
        let keep_going = || is_wanted() && !deadline.has_passed();
        let mut pilot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Advice(match (game.status(), Planner::of(game)) {
            (Status::Won, _) => "the game is won".to_owned(),
            (Status::Dead(_), _) if game.rules().food != Food::Fixed => {
                "the snake is dead; undo takes back the fatal move".to_owned()
            }
            (_, Planner::Solver) => on_puzzle(solver::hint(game, |_| keep_going())),
            (_, Planner::Autopilot) => match pilot.next_move_while(&Sight::of(game), keep_going) {
                Some(direction) => format!("{} ({})", direction.name(), direction.letter()),
                None if keep_going() => {
                    "the autopilot sees no way on from here; try undo".to_owned()
                }
                None => UNKNOWN.to_owned(),
            },
        })
    }
}

fn on_puzzle(hint: Hint) -> String {
    match hint {
        Hint::Shortest { direction, moves } => {
            format!(
                "{} ({}); the shortest win takes {}",
                direction.name(),
                direction.letter(),
                counted(moves, "move")
            )
        }
        Hint::Winning { direction, moves } => format!(
            "{} ({}); it wins in {}, and a shorter way may exist",
            direction.name(),
            direction.letter(),
            counted(moves, "move")
        ),
        Hint::Lost(undos) => {
            let way_back = match undos {
                Undos::Exactly(undos) => format!("after {} it can be won", counted(undos, "undo")),
                Undos::AtMost(undos) => format!(
                    "after {}, or perhaps fewer, it can be won",
                    counted(undos, "undo")
                ),
                Undos::AtLeast(undos) => format!(
                    "it takes at least {}, and I do not know how many",
                    counted(undos, "undo")
                ),
                _ => "no undo gets back to one that can be won".to_owned(),
            };
            format!("this position is lost; {way_back}")
        }
        _ => UNKNOWN.to_owned(),
    }
}
