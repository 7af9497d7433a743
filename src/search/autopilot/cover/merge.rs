//! Joins separate loops into one.

use super::augment::Augmenter;
use super::links::{Link, Links};
use crate::Direction;
use crate::search::autopilot::union_find::UnionFind;
use crate::search::budget::{Budget, Cancelled};
use crate::search::node::Node;

/// Joins loops wherever two run along opposite sides of a unit square, by giving the square its
/// other two sides instead.
///
/// Returns links that are missing and would join loops that are still apart: a random one for each
/// such loop.
pub fn merge(
    links: &mut Links,
    augmenter: &mut Augmenter,
    budget: &mut Budget,
) -> Result<Vec<Link>, Cancelled> {
    let graph = links.graph;
    let mut label = graph.map(0_u32);
    let mut count = 0;
    for start in graph.nodes() {
        if label[start] == 0 && links.degree(start) == 2 {
            count += 1;
            for node in links.walk(start) {
                budget.spend(1)?;
                label[node] = count;
            }
        }
    }
    let mut loops = UnionFind::new(count as usize + 1);
    let name = |node: Node| label[node] as usize;

    for corner in graph.nodes() {
        budget.spend(1)?;
        let Some([across, down]) = links.square(corner) else {
            continue;
        };
        for [one, other] in [across, down] {
            let facing = links.is_removable(one) && links.is_removable(other);
            if facing && loops.join(name(one.0), name(other.0)) {
                links.toggle_all([across, down].as_flattened());
            }
        }
    }

    // Keeping the k-th candidate with chance 1/k picks one evenly for each loop.
    let mut bridges = vec![(0, None); count as usize + 1];
    for node in graph.nodes().filter(|&node| name(node) != 0) {
        budget.spend(1)?;
        for way in Direction::ALL {
            let other = graph.step(node, way).map_or(0, name);
            if other != 0 && loops.find(other) != loops.find(name(node)) {
                let (candidates, chosen) = &mut bridges[loops.find(name(node))];
                *candidates += 1;
                if augmenter.rng.below(*candidates) == 0 {
                    *chosen = Some((node, way));
                }
            }
        }
    }
    Ok(bridges.iter().filter_map(|&(_, chosen)| chosen).collect())
}

/// Forces `bridge` into the loops: each end that is in a loop gives up another link, and an
/// augmenting path mends the gaps. Changes nothing if there is none.
pub fn force(
    links: &mut Links,
    bridge: Link,
    augmenter: &mut Augmenter,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    if let Some((gaps, changes)) = make_way(links, bridge, augmenter) {
        links.toggle_all(&changes);
        links.toggle_pin(bridge);
        augmenter.close(links, gaps, changes, budget)?;
        links.toggle_pin(bridge);
    }
    Ok(())
}

/// The two cells that are a link short once `bridge` is in, and the links to toggle for it.
fn make_way(
    links: &Links,
    bridge: Link,
    augmenter: &mut Augmenter,
) -> Option<([Node; 2], Vec<Link>)> {
    let graph = links.graph;
    let mut changes = vec![bridge];
    let (node, direction) = bridge;
    let mut gaps = [node, graph.step(node, direction)?];
    for gap in gaps.iter_mut().filter(|end| links.degree(**end) == 2) {
        let mut ways = augmenter.directions().into_iter();
        let way = ways.find(|&way| links.is_removable((*gap, way)))?;
        changes.push((*gap, way));
        *gap = graph.step(*gap, way)?;
    }
    (!links.has(bridge) && gaps[0] != gaps[1]).then_some((gaps, changes))
}
