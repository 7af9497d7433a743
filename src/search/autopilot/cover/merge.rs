//! Joins separate loops into one.

use super::augment::Augmenter;
use super::links::{Link, Links};
use crate::Direction;
use crate::search::autopilot::model::Spot;
use crate::search::autopilot::partition::Partition;
use crate::search::autopilot::watch::Watch;

/// Joins loops wherever two run along opposite sides of a unit square, by
/// giving the square its other two sides instead.
///
/// Returns links that are missing and would join loops that are still apart:
/// a random one for each such loop.
pub fn merge(links: &mut Links, augmenter: &mut Augmenter, watch: &mut Watch) -> Option<Vec<Link>> {
    let grid = links.grid;
    let mut label = grid.map(0_u32);
    let mut count = 0;
    for start in grid.spots() {
        if label[start] == 0 && links.degree(start) == 2 {
            count += 1;
            for spot in links.walk(start) {
                watch.tick()?;
                label[spot] = count;
            }
        }
    }
    let mut loops = Partition::new(count as usize + 1);
    let name = |spot: Spot| label[spot] as usize;

    for corner in grid.spots() {
        watch.tick()?;
        let Some([across, down]) = links.square(corner) else {
            continue;
        };
        for [one, other] in [across, down] {
            let facing = links.is_loose(one) && links.is_loose(other);
            if facing && loops.join(name(one.0), name(other.0)) {
                across
                    .into_iter()
                    .chain(down)
                    .for_each(|link| links.toggle(link));
            }
        }
    }

    // Keeping the k-th candidate with chance 1/k picks one evenly for each loop.
    let mut bridges = vec![(0, None); count as usize + 1];
    for spot in grid.spots().filter(|&spot| name(spot) != 0) {
        watch.tick()?;
        for way in Direction::ALL {
            let other = grid.step(spot, way).map_or(0, name);
            if other != 0 && loops.find(other) != loops.find(name(spot)) {
                let (candidates, chosen) = &mut bridges[loops.find(name(spot))];
                *candidates += 1;
                if augmenter.one_in(*candidates) {
                    *chosen = Some((spot, way));
                }
            }
        }
    }
    Some(
        bridges
            .into_iter()
            .filter_map(|(_, chosen)| chosen)
            .collect(),
    )
}

/// Forces `bridge` into the loops: each end that is in a loop gives up another
/// link, and an augmenting path mends the gaps. Changes nothing if there is none.
pub fn force(
    links: &mut Links,
    bridge: Link,
    augmenter: &mut Augmenter,
    watch: &mut Watch,
) -> Option<()> {
    let grid = links.grid;
    let mut changes = vec![bridge];
    let mut gaps = [bridge.0, grid.step(bridge.0, bridge.1)?];
    for gap in gaps.iter_mut().filter(|end| links.degree(**end) == 2) {
        let way = augmenter
            .directions()
            .into_iter()
            .find(|&way| links.is_loose((*gap, way)))?;
        changes.push((*gap, way));
        *gap = grid.step(*gap, way)?;
    }
    if links.has(bridge) || gaps[0] == gaps[1] {
        return None;
    }
    changes.iter().for_each(|&link| links.toggle(link));
    links.toggle_pin(bridge);
    augmenter.close(links, gaps, changes, watch);
    links.toggle_pin(bridge);
    Some(())
}
