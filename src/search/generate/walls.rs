//! Scatters walls so that every free cell can still be reached.

use super::GenerateError;
use super::layout::{Budget, Draft, take_random};
use crate::Cell;
use crate::board::Rng;

/// The parent of a cell that the tree has not reached.
const UNREACHED: u32 = u32::MAX;

/// Puts `count` walls anywhere but on `kept`, which must be connected.
///
/// A random tree grows from the kept cells over the whole board, and its leaves turn to wall
/// one by one. What is left of the tree still joins every free cell, so no wall needs a check.
pub(super) fn scatter_walls(
    draft: &mut Draft,
    kept: &[u32],
    count: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), GenerateError> {
    if count == 0 {
        return Ok(());
    }
    let mut parents = vec![UNREACHED; draft.cells()];
    let mut children = vec![0_u8; draft.cells()];
    for &root in kept {
        // As its own child, a root is never a leaf.
        parents[root as usize] = root;
        children[root as usize] = 1;
    }
    let mut frontier = kept.to_vec();
    while let Some(cell) = take_random(&mut frontier, rng) {
        budget.step()?;
        for next in draft.neighbours(cell) {
            if parents[next as usize] == UNREACHED {
                parents[next as usize] = cell;
                children[cell as usize] += 1;
                frontier.push(next);
            }
        }
    }
    let cells = 0..draft.cells() as u32;
    let mut leaves: Vec<u32> = cells.filter(|&cell| children[cell as usize] == 0).collect();
    for _ in 0..count {
        budget.step()?;
        let Some(leaf) = take_random(&mut leaves, rng) else {
            break;
        };
        draft.put(leaf, Cell::Wall);
        let parent = parents[leaf as usize];
        children[parent as usize] -= 1;
        if children[parent as usize] == 0 {
            leaves.push(parent);
        }
    }
    Ok(())
}
