//! Beam search for short wins: advances many snakes a move at a time, and keeps the most promising.

use super::bound::{Stage, TourBound};
use super::solution::Limit;
use super::walker::{Step, Walker};
use crate::Direction;
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::node::Node;

/// The most moves remembered in one search: 64 MB.
const MAX_TREE_MOVES: usize = 8_000_000;

/// A move, and the index of the move before it. The snakes share their past as a tree of these, so
/// no position is ever copied.
#[derive(Clone, Copy)]
struct TreeMove {
    before: u32,
    direction: Direction,
}

/// A snake that may be kept for the next move.
struct Candidate {
    last_move: TreeMove,
    stage: Stage,
    head: Node,
    covered_plates: usize,
    /// The estimate of the moves left, then a random number to break ties.
    rank: (u32, u32),
}

/// Looks for a win in under `to_beat` moves, keeping `width` snakes.
pub(super) fn beam(
    walker: &mut Walker,
    tour: &mut TourBound,
    width: usize,
    to_beat: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Direction>>, Limit> {
    walker.back_to(0, budget)?;
    let mut rng = Rng::new(width as u64);
    let mut tree = vec![TreeMove {
        before: 0,
        direction: Direction::Up,
    }];
    // Each snake is the index of its last move in `tree`, and its stage.
    let mut snakes = vec![(0, Stage::START)];
    let mut current = 0;
    while !snakes.is_empty() && tree.len() < MAX_TREE_MOVES {
        let mut candidates = Vec::new();
        for (before, stage) in snakes.drain(..) {
            travel(walker, &tree, current, before, budget)?;
            current = before;
            for (direction, head) in walker.graph.steps(walker.head()) {
                if walker.depth() + 1 + tour.estimate(stage, head) as usize >= to_beat {
                    continue;
                }
                let stage = match walker.step(direction, budget)? {
                    Step::Won => return Ok(Some(walker.moves())),
                    Step::Blocked(_) => continue,
                    Step::Moved => stage,
                    Step::Ate => tour.after_meal(stage, head, budget)?,
                };
                let estimate = tour.estimate(stage, head);
                if walker.depth() + (estimate as usize) < to_beat {
                    candidates.push(Candidate {
                        last_move: TreeMove { before, direction },
                        stage,
                        head,
                        covered_plates: walker.covered_plates(),
                        rank: (estimate, rng.next_u64() as u32),
                    });
                }
                walker.back(budget)?;
            }
        }
        budget.spend(8 * candidates.len())?;
        for kept in select(candidates, width) {
            snakes.push((tree.len() as u32, kept.stage));
            tree.push(kept.last_move);
        }
    }
    Ok(None)
}

/// The best `width` candidates, in the order of the tree, so that travel between them is short.
fn select(mut candidates: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    let place = |snake: &Candidate| {
        let direction = snake.last_move.direction as u8;
        (snake.stage, snake.head, direction, snake.covered_plates)
    };
    // Snakes that differ only further down the body would crowd out real alternatives.
    candidates.sort_by_key(|snake| (place(snake), snake.rank));
    candidates.dedup_by_key(|snake| place(snake));
    candidates.sort_by_key(|snake| snake.rank);
    candidates.truncate(width);
    candidates.sort_by_key(|snake| snake.last_move.before);
    candidates
}

/// Takes the walker from one snake to another: back to where they parted, then forwards.
fn travel(
    walker: &mut Walker,
    tree: &[TreeMove],
    mut from: u32,
    mut to: u32,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let mut forwards = Vec::new();
    // A move has a greater index than those before it, so the snake with the greater index is the
    // one that has to step back towards their common past.
    while from != to {
        if from > to {
            walker.back(budget)?;
            from = tree[from as usize].before;
        } else {
            forwards.push(tree[to as usize].direction);
            to = tree[to as usize].before;
        }
    }
    for &direction in forwards.iter().rev() {
        walker.step(direction, budget)?;
    }
    Ok(())
}
