//! Iterative deepening (IDA*): asks whether there is a win within some number of moves. Each "no"
//! raises the lower bound, until that meets a win.

use super::bound::{Stage, TourBound};
use super::distances::NEVER;
use super::solution::Limit;
use super::transposition::{Bound, TranspositionTable};
use super::walker::{Step, Walker};
use crate::Direction;
use crate::search::budget::Budget;

/// The answer for one limit.
pub(super) enum Deepening {
    Win(Vec<Direction>),
    /// No win takes fewer moves than this, which is above the limit.
    AtLeast(u32),
    /// The table keeps what was learned, so asking again goes on from here.
    OutOfWork,
}

/// A position on the path of the search.
struct Frame {
    stage: Stage,
    sides_tried: u8,
    /// The bound over the moves tried so far.
    bound: Bound,
}

impl Frame {
    fn new(stage: Stage) -> Self {
        Self {
            stage,
            sides_tried: 0,
            bound: Bound {
                moves: NEVER,
                reach: 0,
            },
        }
    }

    /// Takes in the bound of the position one move on.
    fn absorb(&mut self, next: Bound) {
        self.bound.moves = self.bound.moves.min(next.moves + 1);
        self.bound.reach = self.bound.reach.max(next.reach.saturating_sub(1));
    }
}

/// Searches depth first for a win of at most `limit` moves, until the work reaches `until`.
pub(super) fn search_within(
    walker: &mut Walker,
    tour: &mut TourBound,
    table: &mut TranspositionTable,
    limit: u32,
    until: u64,
    budget: &mut Budget,
) -> Result<Deepening, Limit> {
    walker.back_to(0, budget)?;
    let mut path: Vec<Frame> = Vec::new();
    let mut frame = Frame::new(Stage::START);
    while budget.work() < until {
        let Some(&direction) = Direction::ALL.get(usize::from(frame.sides_tried)) else {
            let bound = frame.bound;
            budget.spend(8)?;
            table.learn(frame.stage, walker, bound);
            match path.pop() {
                Some(parent) => frame = parent,
                None => return Ok(Deepening::AtLeast(bound.moves)),
            }
            frame.absorb(bound);
            walker.back(budget)?;
            continue;
        };
        frame.sides_tried += 1;
        let Some(next) = walker.graph.step(walker.head(), direction) else {
            continue;
        };
        // A position one move on is no use if it takes this many moves or more.
        let too_many = limit - walker.depth() as u32;
        // The tour bound is asked before the engine, because what it rules out holds for any body.
        // A move into the neck is the exception. The engine rules that one out at any limit, and
        // the proof then relies on only one cell of the body.
        let moves = tour.estimate(frame.stage, next);
        let is_neck = walker.age(next) == 1 && walker.length() > 2;
        if moves >= too_many && !is_neck {
            frame.absorb(Bound { moves, reach: 0 });
            continue;
        }
        let stage = match walker.step(direction, budget)? {
            Step::Won => return Ok(Deepening::Win(walker.moves())),
            Step::Moved => frame.stage,
            Step::Ate => tour.after_meal(frame.stage, next, budget)?,
            Step::Blocked(cause) => {
                frame.bound.reach = frame.bound.reach.max(walker.reach_of_block(next, cause));
                continue;
            }
        };
        let moves = tour.estimate(stage, next);
        let known = if moves >= too_many {
            Some(Bound { moves, reach: 0 })
        } else {
            table.recall(stage, walker, too_many)
        };
        match known {
            Some(bound) => {
                frame.absorb(bound);
                walker.back(budget)?;
            }
            None => path.push(std::mem::replace(&mut frame, Frame::new(stage))),
        }
    }
    Ok(Deepening::OutOfWork)
}
