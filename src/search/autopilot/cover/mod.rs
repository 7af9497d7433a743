//! Builds large cycles.
//!
//! Whether a Hamiltonian cycle exists is NP-hard in general, but covering the room with *several*
//! loops is a matching problem, and on levels that people draw the loops can nearly always be
//! joined.

mod augment;
mod links;
mod merge;
mod open_board;

use super::model::{Body, Cycle, Graph, Node};
use super::{paths, safety};
use crate::Tail;
use crate::search::articulation::Pockets;
use crate::search::budget::{Budget, Cancelled, Found};
use augment::Augmenter;
use links::Links;

/// How many cells the search for a complete cycle may try, on top of a few passes over the board.
const THOROUGH: usize = 400_000;
/// The same for cycles that are built again and again.
pub const BRIEF: usize = 20_000;

/// A complete cycle that holds `body`, by a thorough search.
pub fn complete(graph: &Graph, body: &Body, budget: &mut Budget) -> Found<Cycle> {
    if longest_possible(graph) + 1 < graph.room() {
        return Ok(None);
    }
    // A second pocket means that the room has a door, and no cycle passes through one.
    if !graph.is_open() && Pockets::find(graph, body.head(), budget)?.inner_first.len() > 1 {
        return Ok(None);
    }
    let cycle = around(graph, body, THOROUGH, budget)?;
    Ok(cycle.filter(|cycle| cycle.is_complete(graph)))
}

/// A large cycle through `node`, as if there were no snake.
pub fn through(graph: &Graph, node: Node, budget: &mut Budget) -> Found<Cycle> {
    let lone_head = Body::new(graph, [node].into(), 0, Tail::Solid);
    around(graph, &lone_head, BRIEF, budget)
}

/// A large cycle that holds `body`, if free cells lead from its head to its tail.
pub fn around(graph: &Graph, body: &Body, effort: usize, budget: &mut Budget) -> Found<Cycle> {
    if let Some(cycle) = open_board_cycle(graph, body) {
        return Ok(Some(cycle));
    }
    match smallest(graph, body, budget)? {
        Some(cycle) => enlarge(graph, body, cycle, effort, budget).map(Some),
        None => Ok(None),
    }
}

/// The ready-made cycle of an open board, if `body` happens to lie on it.
fn open_board_cycle(graph: &Graph, body: &Body) -> Option<Cycle> {
    let mut cycle = open_board::longest_cycle(graph)?;
    if let Some(spare) = body.cells().find(|&cell| !cycle.contains(cell)) {
        cycle = cycle.swap_in(graph, spare)?;
    }
    safety::holds(&cycle, body).then_some(cycle)
}

/// The body, closed by a shortest path from its head to its tail.
pub fn smallest(graph: &Graph, body: &Body, budget: &mut Budget) -> Found<Cycle> {
    // A lone head has no direction yet, so each first step is tried.
    let openings = match body.len() {
        1 => graph.neighbours(body.head()).map(Some).collect(),
        _ => vec![None],
    };
    for opening in openings {
        let start = opening.unwrap_or(body.head());
        let is_free = |node, _| !body.covers(node);
        let closes = |node| graph.touches(node, body.tail());
        if let Some(path) = paths::shortest(graph, start, is_free, closes, budget)? {
            let order = body.cells().rev().chain(opening).chain(path);
            if let Some(cycle) = Cycle::through(graph, order.collect()) {
                return Ok(Some(cycle));
            }
        }
    }
    Ok(None)
}

/// A cycle that holds `body` as `cycle` does, and is at least as long.
pub fn enlarge(
    graph: &Graph,
    body: &Body,
    mut cycle: Cycle,
    effort: usize,
    budget: &mut Budget,
) -> Result<Cycle, Cancelled> {
    const PASSES: usize = 12;
    const NEARBY: usize = 100;
    /// The least that a round of merging is charged, however small the board.
    const ROUND: usize = 2000;

    let limit = longest_possible(graph);
    if cycle.len() >= limit {
        return Ok(cycle);
    }
    let links = &mut Links::along(graph, &cycle, body);
    loop_unlinked_squares(links, budget)?;

    // Short augmenting paths go first, so that searches that fail do not use up the limit.
    let mut augmenter = Augmenter::new(graph, PASSES * graph.room() + effort);
    for reach in [NEARBY, usize::MAX] {
        augmenter.reach = reach;
        augmenter.absorb_all(links, budget)?;
    }

    augmenter.cells_left = PASSES * graph.room() + effort;
    loop {
        let mut bridges = merge::merge(links, &mut augmenter, budget)?;
        budget.poll()?;
        augmenter.cells_left -= ROUND.max(2 * graph.room()).min(augmenter.cells_left);
        if let Some(merged) = links.cycle(body)
            && merged.len() > cycle.len()
        {
            cycle = merged;
        }
        if cycle.len() >= limit || augmenter.cells_left == 0 {
            return Ok(cycle);
        }
        // A single loop that leaves cells out gets a random change, which may let them in.
        if bridges.is_empty() {
            let node = Node::new(augmenter.rng.below(graph.area()));
            bridges.push((node, augmenter.directions()[0]));
        }
        for bridge in bridges {
            merge::force(links, bridge, &mut augmenter, budget)?;
        }
        augmenter.absorb_all(links, budget)?;
    }
}

/// A bound on any cycle's length: it alternates between the two colours of a chessboard.
fn longest_possible(graph: &Graph) -> usize {
    let alternating = |[light, dark]: [usize; 2]| 2 * light.min(dark);
    graph.colours().map_or(graph.room(), alternating)
}

/// Makes a loop of each unit square that has no links yet. That covers most of the room at once,
/// and leaves the searches only the cells along walls.
fn loop_unlinked_squares(links: &mut Links, budget: &mut Budget) -> Result<(), Cancelled> {
    let graph = links.graph;
    for corner in graph.nodes() {
        budget.spend(1)?;
        let Some([across, down]) = links.square(corner) else {
            continue;
        };
        let is_unlinked = |(node, way)| {
            let ends = [Some(node), graph.step(node, way)];
            ends.into_iter().flatten().all(|end| links.degree(end) == 0)
        };
        if across.into_iter().all(is_unlinked) {
            links.toggle_all([across, down].as_flattened());
        }
    }
    Ok(())
}
