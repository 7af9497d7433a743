//! Builds the largest cycle that it can around a body.
//!
//! Whether a full cycle exists is NP-hard in general, but covering the room with
//! *several* loops is a matching problem, and on levels that people draw the
//! loops can nearly always be joined.

mod augment;
mod comb;
mod links;
mod merge;

use super::model::{Body, Cycle, Grid, Spot};
use super::watch::Watch;
use super::{paths, safety};
use augment::Augmenter;
use links::Links;

/// How hard to try, in cells searched beyond the few passes that any board takes.
#[derive(Clone, Copy, Debug)]
pub struct Effort(usize);

impl Effort {
    /// For the first cycle of a flight.
    pub const THOROUGH: Self = Self(4_000_000);
    /// For cycles that are built again and again.
    pub const BRIEF: Self = Self(20_000);
}

/// A large cycle that holds `body`, if free cells lead from its head to its tail.
pub fn around(grid: &Grid, body: &Body, effort: Effort, watch: &mut Watch) -> Option<Cycle> {
    if let Some(cycle) = comb_under(grid, body) {
        return Some(cycle);
    }
    watch.ask()?;
    enlarge(grid, body, smallest(grid, body, watch)?, effort, watch)
}

/// The ready-made cycle of an open board, if `body` happens to lie on it.
fn comb_under(grid: &Grid, body: &Body) -> Option<Cycle> {
    let mut cycle = comb::comb(grid)?;
    if let Some(spare) = body.cells().find(|&cell| !cycle.contains(cell)) {
        cycle = cycle.trade(grid, spare)?;
    }
    safety::holds(&cycle, body).then_some(cycle)
}

/// The body, closed by a shortest path from its head to its tail.
pub fn smallest(grid: &Grid, body: &Body, watch: &mut Watch) -> Option<Cycle> {
    // A lone head has no direction yet, so each first step is tried.
    let openings: Vec<Vec<Spot>> = match body.len() {
        1 => grid
            .neighbours(body.head())
            .map(|first| vec![first])
            .collect(),
        _ => vec![Vec::new()],
    };
    openings.into_iter().find_map(|opening| {
        let mut order: Vec<Spot> = body.cells().rev().chain(opening).collect();
        let start = *order.last()?;
        let is_free = |spot, _| !body.covers(spot);
        let closes = |spot| grid.touches(spot, body.tail());
        order.extend(paths::shortest(grid, start, is_free, closes, watch)?);
        Cycle::through(grid, order)
    })
}

/// A cycle that holds `body` as `cycle` does, and is at least as long.
pub fn enlarge(
    grid: &Grid,
    body: &Body,
    mut cycle: Cycle,
    effort: Effort,
    watch: &mut Watch,
) -> Option<Cycle> {
    const PASSES: usize = 12;
    const NEARBY: usize = 100;
    /// The least that a round of merging is charged, however small the board.
    const ROUND: usize = 2000;

    let limit = longest_possible(grid);
    if cycle.len() >= limit {
        return Some(cycle);
    }
    let mut links = Links::along(grid, &cycle, body);
    loop_bare_squares(&mut links, watch)?;

    // Gaps that mend nearby go first, lest hopeless ones use up the budget.
    let mut augmenter = Augmenter::new(grid, PASSES * grid.room() + effort.0);
    for reach in [NEARBY, usize::MAX] {
        augmenter.reach = reach;
        augmenter.absorb_all(&mut links, watch)?;
    }

    augmenter.budget = PASSES * grid.room() + effort.0;
    loop {
        let mut bridges = merge::merge(&mut links, &mut augmenter, watch)?;
        let merged = links.cycle(body)?;
        watch.ask()?;
        if merged.len() > cycle.len() {
            cycle = merged;
        }
        augmenter.budget = augmenter.budget.saturating_sub(ROUND.max(2 * grid.room()));
        if cycle.len() >= limit || augmenter.budget == 0 {
            return Some(cycle);
        }
        // One loop that leaves cells out is shaken at random, and may then take them.
        if bridges.is_empty() {
            bridges.push(augmenter.any_link(grid));
        }
        for bridge in bridges {
            merge::force(&mut links, bridge, &mut augmenter, watch);
        }
        augmenter.absorb_all(&mut links, watch)?;
    }
}

/// A bound on any cycle's length: it takes the two colours by turns.
pub fn longest_possible(grid: &Grid) -> usize {
    grid.colours()
        .map_or(grid.room(), |[light, dark]| 2 * light.min(dark))
}

/// Makes a loop of each unit square that has no links yet. That covers most of
/// the room at once, and leaves the searches only the cells along walls.
fn loop_bare_squares(links: &mut Links, watch: &mut Watch) -> Option<()> {
    let grid = links.grid;
    for corner in grid.spots() {
        watch.tick()?;
        let Some([across, down]) = links.square(corner) else {
            continue;
        };
        let is_bare = |(spot, way)| {
            links.degree(spot) == 0
                && grid
                    .step(spot, way)
                    .is_some_and(|end| links.degree(end) == 0)
        };
        if across.into_iter().all(is_bare) {
            across
                .into_iter()
                .chain(down)
                .for_each(|link| links.toggle(link));
        }
    }
    Some(())
}
