//! Hints in words: the author's, and then a move from the solver on a puzzle or from the autopilot
//! where food respawns.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::view::spelled;
use crate::autopilot::{Autopilot, Sight};
use crate::playout::Method;
use crate::solver::{self, Undos, Verdict};
use crate::text::counted;
use crate::{Direction, Food, Game, Status};

const UNKNOWN: &str = "I do not know: no win was found in time, and no proof that there is none";

/// A good next move, or why there is none. Its [`Display`](fmt::Display) is the whole sentence.
#[derive(Debug)]
pub struct Hint {
    text: String,
    /// How many undos it asks for. Each front end says how to make them.
    pub undos: Option<usize>,
}

impl Hint {
    fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            undos: None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hint: {}", self.text)
    }
}

/// A hint that has been asked for. Working it out may take a search.
#[derive(Debug)]
pub struct HintRequest(Work);

#[derive(Debug)]
enum Work {
    Ready(Hint),
    Search(Adviser, Box<Game>),
}

impl HintRequest {
    pub(super) fn from_author(hint: &str) -> Self {
        let text = format!("{hint} (Another hint names a move, and counts as help.)");
        Self(Work::Ready(Hint::new(text)))
    }

    /// The answer where there is nothing to advise. A death on a puzzle is no such case, because
    /// the solver can say how far to go back.
    pub(super) fn needless(game: &Game) -> Option<Self> {
        let text = match game.status() {
            Status::Won => "the game is won",
            Status::Dead(_) if game.rules().food != Food::Fixed => {
                "the snake is dead; undo takes back the fatal move"
            }
            _ => return None,
        };
        Some(Self(Work::Ready(Hint::new(text))))
    }

    /// Works the hint out. A search goes on for as long as `keep_going` says so.
    pub fn answer(self, keep_going: impl Fn() -> bool) -> Hint {
        match self.0 {
            Work::Ready(hint) => hint,
            Work::Search(adviser, game) => adviser.advise(&game, &keep_going),
        }
    }
}

/// Gives all the hints of one game, so that each follows on from the last.
#[derive(Debug, Clone, Default)]
pub(super) struct Adviser {
    memory: Arc<Mutex<Memory>>,
}

#[derive(Debug, Default)]
struct Memory {
    /// A fresh autopilot may pick another route on each move, and so lead the player to and fro.
    pilot: Autopilot,
    promise: Promise,
}

/// The win that the hints on a puzzle have been leading to.
#[derive(Debug, Default)]
struct Promise {
    /// Its moves, from move 0. A new search might not find one in time.
    win: Vec<Direction>,
    /// The move from which the rest of that win is proven shortest.
    shortest_from: Option<usize>,
}

impl Adviser {
    pub fn request(&self, game: &Game) -> HintRequest {
        HintRequest(Work::Search(self.clone(), Box::new(game.clone())))
    }

    fn advise(&self, game: &Game, keep_going: &dyn Fn() -> bool) -> Hint {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        match Method::of(game) {
            Method::Solver => memory.promise.advise(game, keep_going),
            Method::Autopilot => match memory.pilot.next_move_while(&Sight::of(game), keep_going) {
                Some(direction) => Hint::new(spelled(direction)),
                None if keep_going() => {
                    Hint::new("the autopilot sees no way on from here; try undo")
                }
                None => Hint::new(UNKNOWN),
            },
        }
    }
}

impl Promise {
    fn advise(&mut self, game: &Game, keep_going: impl Fn() -> bool) -> Hint {
        let saved = game.to_saved();
        let played = saved.as_ref().map_or(&[][..], |saved| saved.moves());
        if saved.is_err() || !self.win.starts_with(played) {
            *self = Self::default();
        }
        if !self.is_shortest_at(played.len()) {
            let solution = solver::solve(game, |_| keep_going());
            let win = [played, &solution.moves].concat();
            match solution.verdict {
                Verdict::Unsolvable => return way_back(game, keep_going),
                Verdict::Shortest => {
                    self.win = win;
                    self.shortest_from = Some(played.len());
                }
                Verdict::Won if self.win.is_empty() || win.len() < self.win.len() => {
                    self.win = win;
                    self.shortest_from = None;
                }
                Verdict::Won | Verdict::GaveUp => {}
            }
        }
        let Some(&next) = self.win.get(played.len()) else {
            return Hint::new(UNKNOWN);
        };
        let next = spelled(next);
        let moves = counted(self.win.len() - played.len(), "move");
        if self.is_shortest_at(played.len()) {
            Hint::new(format!("{next}; the shortest win takes {moves}"))
        } else {
            Hint::new(format!(
                "{next}; it wins in {moves}, and a shorter way may exist"
            ))
        }
    }

    fn is_shortest_at(&self, moves_played: usize) -> bool {
        self.shortest_from.is_some_and(|from| from <= moves_played)
    }
}

/// The advice in a position that is proven lost.
fn way_back(game: &Game, keep_going: impl Fn() -> bool) -> Hint {
    let found = solver::count_undos(game, |_| keep_going());
    let (Undos::Exactly(undos) | Undos::AtMost(undos) | Undos::AtLeast(undos)) = found else {
        return Hint::new("this position is lost; no undo gets back to one that can be won");
    };
    let count = counted(undos, "undo");
    let way_back = match found {
        Undos::Exactly(_) => format!("after {count} it can be won"),
        Undos::AtMost(_) => format!("after {count}, or perhaps fewer, it can be won"),
        _ => format!("it takes at least {count}, and I do not know how many"),
    };
    Hint {
        text: format!("this position is lost; {way_back}"),
        undos: Some(undos),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_promised_win_is_kept_when_there_is_no_time_to_find_it_again() {
        let mut request = crate::generate::Request::new(200, 200);
        request.rules.food = Food::Fixed;
        request.food_cells = Some(600);
        let level = crate::generate::generate(&request, || true).unwrap();
        let mut game = Game::new(&level);
        let mut promise = Promise::default();
        assert_eq!(promise.advise(&game, || false).text, UNKNOWN);
        promise.advise(&game, || true);
        for step in 0..3 {
            let advice = promise.advise(&game, || false);
            let direction = promise.win[step];
            assert!(advice.text.starts_with(direction.name()), "{advice}");
            game.go_ahead(direction);
        }
    }
}
