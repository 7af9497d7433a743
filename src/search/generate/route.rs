//! Routes that never cross themselves, for fixed food to lie along.

use super::GenerateError;
use super::layout::{Budget, Draft};
use crate::board::Rng;

/// The parent of a cell that the search has not reached.
const UNREACHED: u32 = u32::MAX;

/// The cells, in no set order and without the head, of a long route from `head` that stays
/// within `radius` rows and columns of it.
///
/// It is the deepest branch of a depth-first search. Always taking the cell with the fewest
/// ways on leaves few gaps behind, so the route covers most of the board.
pub(super) fn long_route(
    draft: &Draft,
    head: u32,
    radius: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<u32>, GenerateError> {
    let centre = draft.position(head);
    let is_near = |cell: u32| {
        let at = draft.position(cell);
        at.row.abs_diff(centre.row).max(at.col.abs_diff(centre.col)) <= radius
    };
    let mut parents = vec![UNREACHED; draft.cells()];
    parents[head as usize] = head;
    let (mut cell, mut depth) = (head, 0);
    let (mut deepest, mut greatest_depth) = (head, 0);
    loop {
        budget.step()?;
        let ways_on = |from| {
            let neighbours = draft.neighbours(from);
            neighbours.filter(|&to| parents[to as usize] == UNREACHED && is_near(to))
        };
        match ways_on(cell).min_by_key(|&to| (ways_on(to).count(), rng.next_u64())) {
            Some(next) => {
                parents[next as usize] = cell;
                (cell, depth) = (next, depth + 1);
            }
            None if cell == head => break,
            None => (cell, depth) = (parents[cell as usize], depth - 1),
        }
        if depth > greatest_depth {
            (deepest, greatest_depth) = (cell, depth);
        }
    }
    let backwards = std::iter::successors(Some(deepest), |&cell| Some(parents[cell as usize]));
    Ok(backwards.take(greatest_depth).collect())
}

/// Along the first row, back along the second, and so on.
pub(super) fn zigzag(cols: usize) -> impl Iterator<Item = u32> {
    (0..).flat_map(move |row| {
        let col = move |step| if row % 2 == 0 { step } else { cols - 1 - step };
        (0..cols).map(move |step| (row * cols + col(step)) as u32)
    })
}
