//! Routes that never cross themselves, for fixed food to lie along.

use crate::board::Rng;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::search::node::Node;

/// The cells, in no set order and without the head, of a long route from `head` that stays
/// within `radius` rows and columns of it.
///
/// It is the deepest branch of a depth-first search. It always takes the cell with the fewest
/// ways on (Warnsdorff's rule), which leaves few gaps, so the route covers most of the board.
pub(super) fn long_route(
    graph: &Graph,
    head: Node,
    radius: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<Node>, Cancelled> {
    let centre = graph.position(head);
    let is_near = |cell: Node| {
        let at = graph.position(cell);
        at.row.abs_diff(centre.row).max(at.col.abs_diff(centre.col)) <= radius
    };
    let mut parents = graph.map(graph.nowhere());
    parents[head] = head;
    let mut cell = head;
    let mut depth = 0;
    let mut deepest = head;
    let mut greatest_depth = 0;
    loop {
        budget.spend(1)?;
        let ways_on = |from| {
            let targets = graph.targets(from);
            targets.filter(|&to| parents[to] == graph.nowhere() && is_near(to))
        };
        match ways_on(cell).min_by_key(|&to| (ways_on(to).count(), rng.next_u64())) {
            Some(next) => {
                parents[next] = cell;
                cell = next;
                depth += 1;
            }
            None if cell == head => break,
            None => {
                cell = parents[cell];
                depth -= 1;
            }
        }
        if depth > greatest_depth {
            deepest = cell;
            greatest_depth = depth;
        }
    }
    let backwards = std::iter::successors(Some(deepest), |&cell| Some(parents[cell]));
    Ok(backwards.take(greatest_depth).collect())
}

/// Along the first row, back along the second, and so on.
pub(super) fn zigzag(cols: usize) -> impl Iterator<Item = Node> {
    (0..).flat_map(move |row| {
        let col = move |step| if row % 2 == 0 { step } else { cols - 1 - step };
        (0..cols).map(move |step| Node::new(row * cols + col(step)))
    })
}
