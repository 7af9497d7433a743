//! How far back a player must go to save a lost puzzle.

use super::schedule::solve;
use super::solution::{Progress, Verdict};
use crate::{Direction, Game};

/// The work spent on each earlier position in the first round. It grows for those that need it.
const FIRST_ALLOWANCE: u64 = 1 << 17;

/// How many undos get from a lost position back to one that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Undos {
    /// This many do, and no fewer.
    Exactly(usize),
    /// This many do, and fewer might.
    AtMost(usize),
    /// Fewer do not, and it is not known how many do.
    AtLeast(usize),
    /// Every position that undo can reach is lost too.
    NoneHelp,
}

/// How many undos save a puzzle that [`solve`] has proven lost.
///
/// Every position before a winnable one is winnable, so the border can be found by bisection.
pub fn count_undos(game: &Game, mut keep_going: impl FnMut(&Progress) -> bool) -> Undos {
    let mut timeline = Timeline::new(game);
    let beyond_start = timeline.undone.len() + 1;
    // The most undos that are proven too few, and the fewest that are proven enough.
    let mut too_few = 0;
    let mut enough = beyond_start;
    let mut allowance = FIRST_ALLOWANCE;
    let mut has_time = true;
    while has_time && too_few + 1 < enough {
        // Most games were lost a few moves ago, so the strides start small. A position that stays
        // undecided is passed over until the next round.
        let mut passed = too_few;
        let mut stride = 1;
        while has_time && passed + 1 < enough {
            let undos = (passed + stride).min(passed.midpoint(enough));
            let solution = solve(timeline.after(undos), |progress| {
                has_time = keep_going(progress);
                has_time && progress.best.is_none() && progress.work < allowance
            });
            match solution.verdict {
                Verdict::Shortest | Verdict::Won => enough = undos,
                Verdict::Unsolvable => {
                    too_few = undos;
                    passed = undos;
                }
                Verdict::GaveUp => passed = undos,
            }
            stride = (stride * 2).min(beyond_start);
        }
        // A search that runs out of memory stays undecided with any allowance. Without this `break`
        // the rounds would then never end.
        match allowance.checked_mul(4) {
            Some(more) => allowance = more,
            None => break,
        }
    }
    let is_exact = too_few + 1 == enough;
    let has_found_a_win = enough < beyond_start;
    if has_found_a_win && is_exact {
        Undos::Exactly(enough)
    } else if has_found_a_win {
        Undos::AtMost(enough)
    } else if is_exact {
        Undos::NoneHelp
    } else {
        Undos::AtLeast(too_few + 1)
    }
}

/// A game that can be wound to any of its earlier positions.
struct Timeline {
    game: Game,
    /// Every move that can be taken back, latest first.
    undone: Vec<Direction>,
    /// How many of them are taken back now.
    undos: usize,
}

impl Timeline {
    fn new(game: &Game) -> Self {
        let mut earliest = game.clone();
        let undone = std::iter::from_fn(|| earliest.undo().ok()).collect();
        Self {
            game: game.clone(),
            undone,
            undos: 0,
        }
    }

    fn after(&mut self, undos: usize) -> &Game {
        while self.undos < undos && self.game.undo().is_ok() {
            self.undos += 1;
        }
        while self.undos > undos {
            self.undos -= 1;
            self.game.go_ahead(self.undone[self.undos]);
        }
        &self.game
    }
}
