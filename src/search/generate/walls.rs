//! Scatters walls so that every free cell can still be reached.

use super::sketch::{Sketch, take_random};
use crate::Cell;
use crate::board::Rng;
use crate::search::budget::{Budget, Cancelled};
use crate::search::node::Node;

/// Puts `count` walls anywhere but on `kept`, which must be connected.
///
/// A random spanning tree grows from the kept cells over the whole board, and its leaves turn
/// to wall one by one. The rest of the tree still joins every free cell, so no wall needs a check.
pub(super) fn scatter_walls(
    sketch: &mut Sketch,
    kept: &[Node],
    count: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    if count == 0 {
        return Ok(());
    }
    let unreached = sketch.graph.nowhere();
    let mut parents = sketch.graph.map(unreached);
    let mut children = sketch.graph.map(0_u8);
    for &root in kept {
        // A root counts one child too many, so that it never becomes a leaf.
        parents[root] = root;
        children[root] = 1;
    }
    let mut frontier = kept.to_vec();
    while let Some(cell) = take_random(&mut frontier, rng) {
        budget.spend(1)?;
        for next in sketch.graph.targets(cell) {
            if parents[next] == unreached {
                parents[next] = cell;
                children[cell] += 1;
                frontier.push(next);
            }
        }
    }
    let mut leaves: Vec<Node> = sketch.cells().filter(|&cell| children[cell] == 0).collect();
    for _ in 0..count {
        budget.spend(1)?;
        let Some(leaf) = take_random(&mut leaves, rng) else {
            break;
        };
        sketch.put(leaf, Cell::Wall);
        let parent = parents[leaf];
        children[parent] -= 1;
        if children[parent] == 0 {
            leaves.push(parent);
        }
    }
    Ok(())
}
