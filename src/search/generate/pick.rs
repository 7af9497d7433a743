//! Picks, among random solvable boards, one that takes thought.

use super::greedy::fewest_greedy_moves;
use super::layout::lay_out;
use super::request::{GenerateError, Spec};
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::solver::{Verdict, solve};
use crate::{Game, Level};

/// How many boards are compared, and how many are tried when none has been good enough.
const WANTED_CANDIDATES: usize = 24;
const MOST_CANDIDATES: usize = 2000;

/// The same two limits in the solver's units of work.
const WANTED_WORK: u64 = 30_000_000;
const MOST_WORK: u64 = 400_000_000;

/// Laying out a huge board uses up the work at once, so this many are tried whatever they cost.
const FEWEST_CANDIDATES: usize = 6;

/// What a step of laying out a board, or of the greedy player, is worth in those units.
const WORK_PER_STEP: u64 = 16;

/// The most work for one board's proof, which is little enough that a hint can repeat it. The
/// solver's set-up is allowed for each cell on top of that.
const PROOF_WORK: u64 = 40_000_000;
const WORK_PER_CELL: u64 = 10;

/// A greedy player who needs more than this many moves over par has failed.
const FAILURE_MARGIN: usize = 8;

/// The candidate on which the greedy player wastes the most moves, and then the longest par.
pub(super) fn pick(
    spec: &Spec,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    if spec.takes_one_meal() {
        // For a single meal, heading for the nearest food is the best that there is.
        return Err(GenerateError::TooEasy);
    }
    let setup_work = (spec.rows * spec.cols) as u64 * WORK_PER_CELL;
    let mut best: Option<((usize, usize), Level)> = None;
    let mut failure = GenerateError::Unproven;
    let mut all_proofs = 0;
    for tried in 0..MOST_CANDIDATES {
        let work = all_proofs + budget.work() * WORK_PER_STEP;
        let has_seen_enough = tried >= WANTED_CANDIDATES || work >= WANTED_WORK;
        let is_hopeless = tried >= FEWEST_CANDIDATES && work >= MOST_WORK;
        if (best.is_some() && has_seen_enough) || is_hopeless {
            break;
        }
        budget.poll()?;
        let level = lay_out(spec, rng, budget)?;
        let mut game = Game::new(&level);
        let mut proof_work = 0;
        let mut polled = Ok(());
        let solution = solve(&game, |progress| {
            proof_work = progress.work;
            polled = budget.poll();
            polled.is_ok() && proof_work < setup_work + PROOF_WORK
        });
        polled?;
        all_proofs += proof_work;
        if solution.verdict != Verdict::Shortest {
            continue;
        }
        failure = GenerateError::TooEasy;
        let par = solution.moves.len();
        let greedy = fewest_greedy_moves(&mut game, par + FAILURE_MARGIN, budget)?;
        let waste = greedy.map_or(FAILURE_MARGIN + 1, |moves| moves - par);
        if waste > 0 && best.as_ref().is_none_or(|(rank, _)| (waste, par) > *rank) {
            best = Some(((waste, par), level.with_par(par as u64)));
        }
    }
    best.map(|(_, level)| level).ok_or(failure)
}
