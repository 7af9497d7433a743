//! Puzzles that differ from one seed to the next in their size, their pieces and their rules.

use super::design::design;
use super::request::{GenerateError, Request};
use super::sketch::any_in;
use super::theme::{Twist, size_for, theme_for};
use super::tuning::Tuning;
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::grade::Grade;
use crate::{Edges, Level, Tail};

/// The puzzle of this grade for `seed`, which is the same on every machine.
///
/// It has a board of at most 6x8, a proven par from 12 to 40 and at most 4 ways to win in par. It
/// has at least one piece, and all its pieces and rules [matter](crate::grade::Part). Any seven
/// seeds in a row give seven sizes, and seven combinations of pieces and rules.
///
/// ```
/// use snake::generate::varied;
/// use snake::grade::Grade;
///
/// let level = varied(Grade::Hard, 7, || true)?;
/// assert!(level.par().is_some_and(|par| (12..=40).contains(&par)));
/// # Ok::<(), snake::generate::GenerateError>(())
/// ```
///
/// # Errors
///
/// Only [`GenerateError::Stopped`], if `keep_going` says to stop. It is asked about every
/// millisecond.
pub fn varied(
    grade: Grade,
    seed: u64,
    mut keep_going: impl FnMut() -> bool,
) -> Result<Level, GenerateError> {
    let mut rng = Rng::new(seed);
    let mut budget = Budget::new(|_| keep_going());
    loop {
        let (request, tuning) = plan(grade, seed, &mut rng);
        match design(&request, request.spec()?, tuning, &mut rng, &mut budget) {
            // Every theme has puzzles at every size, so a search that gives up was only unlucky.
            Err(GenerateError::PiecesNotFound) => {}
            result => return result,
        }
    }
}

/// What to search for, and how.
fn plan(grade: Grade, seed: u64, rng: &mut Rng) -> (Request, Tuning) {
    let (rows, cols) = size_for(seed);
    let (pieces, twists) = theme_for(grade, seed);
    let mut request = Request::new(rows, cols);
    request.grade = Some(grade);
    request.pieces = pieces.to_vec();
    let mut tuning = Tuning::of_varied(&request);
    let lengths = if grade == Grade::Hard { 5..=8 } else { 3..=4 };
    for twist in twists {
        match twist {
            Twist::TailVacates => request.rules.tail = Tail::Vacates,
            Twist::Wrap => request.rules.edges = Edges::Wrap,
            Twist::Goal => request.rules.goal = Some(any_in(&(2..=3), rng) as u32),
            Twist::Length => request.rules.length = any_in(&lengths, rng) as u32,
            Twist::TwoPlates => tuning.plates = 2..=2,
            Twist::ThreePlates => tuning.plates = 3..=3,
            Twist::TwoGates => tuning.gates = 2,
        }
    }
    (request, tuning)
}
