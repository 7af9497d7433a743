//! Takes more cells into the loops, by augmenting paths as in matching.
//!
//! Along a path that adds and removes a link by turns, only the two ends gain a
//! link. If loops can cover the whole room, and its cells can be coloured like a
//! chessboard, such paths always find a way.

use super::links::{Link, Links};
use crate::Direction;
use crate::board::Rng;
use crate::search::autopilot::model::{Grid, Spot, SpotMap};
use crate::search::autopilot::watch::Watch;

/// Finds augmenting paths, within a budget of cells searched.
pub struct Augmenter {
    /// For each cell reached: the link added, then the link removed, to get there.
    trail: SpotMap<Option<[Direction; 2]>>,
    reached: Vec<Spot>,
    rng: Rng,
    /// The cells that one search may reach.
    pub reach: usize,
    /// The cells that all searches together may still reach.
    pub budget: usize,
}

impl Augmenter {
    /// How much further a search looks for its anchor after it has found a bare
    /// cell, which would also do but leaves the loop open.
    const PATIENCE: usize = 64;

    pub fn new(grid: &Grid, budget: usize) -> Self {
        let (trail, reached) = (grid.map(None), Vec::new());
        Self {
            trail,
            reached,
            rng: Rng::new(0),
            reach: usize::MAX,
            budget,
        }
    }

    /// The four directions from a random one on, so that retries differ.
    pub fn directions(&mut self) -> [Direction; 4] {
        let mut directions = Direction::ALL;
        directions.rotate_left(self.rng.below(4));
        directions
    }

    /// A random link, which may lead nowhere.
    pub fn any_link(&mut self, grid: &Grid) -> Link {
        (Spot::new(self.rng.below(grid.area())), self.directions()[0])
    }

    /// Draws a lot that wins once in `lots` times.
    pub fn one_in(&mut self, lots: usize) -> bool {
        self.rng.below(lots) == 0
    }

    /// Tries to bring each cell without links into a loop.
    pub fn absorb_all(&mut self, links: &mut Links, watch: &mut Watch) -> Option<()> {
        for spot in links.grid.spots() {
            watch.tick()?;
            if is_bare(links, spot) {
                self.close(links, [spot, spot], Vec::new(), watch);
            }
        }
        Some(())
    }

    /// Gives `loose` and `anchor` one more link each, and takes in bare cells on
    /// the way if need be. On failure it undoes its own work and `changes`.
    pub fn close(
        &mut self,
        links: &mut Links,
        [mut loose, anchor]: [Spot; 2],
        mut changes: Vec<Link>,
        watch: &mut Watch,
    ) {
        while let Some(end) = self.augment(links, [loose, anchor], &mut changes, watch) {
            if end == anchor {
                return;
            }
            loose = end;
        }
        changes.into_iter().for_each(|link| links.toggle(link));
    }

    /// Applies one path from `start`, and returns the cell at its other end.
    fn augment(
        &mut self,
        links: &mut Links,
        [start, anchor]: [Spot; 2],
        changes: &mut Vec<Link>,
        watch: &mut Watch,
    ) -> Option<Spot> {
        let grid = links.grid;
        let (mut spot, last) = self.search(links, [start, anchor], watch)?;
        let end = grid.step(spot, last)?;
        // Where an odd side wraps, a path can use a link twice, and is then void.
        let mut change = |links: &mut Links, link, expected| {
            (links.has(link) == expected).then(|| {
                links.toggle(link);
                changes.push(link);
            })
        };
        change(links, (spot, last), false)?;
        while spot != start {
            let [added, removed] = self.trail[spot]?;
            let middle = grid.step(spot, removed.opposite())?;
            spot = grid.step(middle, added.opposite())?;
            change(links, (middle, removed), true)?;
            change(links, (spot, added), false)?;
        }
        Some(end)
    }

    /// Searches breadth first, and returns the last link of the path found.
    fn search(
        &mut self,
        links: &Links,
        [start, anchor]: [Spot; 2],
        watch: &mut Watch,
    ) -> Option<Link> {
        for spot in self.reached.drain(..) {
            self.trail[spot] = None;
        }
        self.reached.push(start);
        let directions = self.directions();
        let (mut to_bare_cell, mut limit, mut searched) = (None, self.reach, 0);
        while let Some(&spot) = self.reached.get(searched).filter(|_| searched < limit) {
            watch.tick()?;
            self.budget = self.budget.checked_sub(1)?;
            searched += 1;
            for added in directions
                .into_iter()
                .filter(|&way| !links.has((spot, way)))
            {
                let Some(middle) = links.grid.step(spot, added) else {
                    continue;
                };
                if middle == anchor {
                    return Some((spot, added));
                }
                if to_bare_cell.is_none() && is_bare(links, middle) {
                    to_bare_cell = Some((spot, added));
                    limit = searched + Self::PATIENCE;
                }
                for removed in directions
                    .into_iter()
                    .filter(|&way| links.is_loose((middle, way)))
                {
                    let next = links.grid.step(middle, removed)?;
                    if next != start && self.trail[next].is_none() {
                        self.trail[next] = Some([added, removed]);
                        self.reached.push(next);
                    }
                }
            }
        }
        to_bare_cell
    }
}

/// Whether `spot` is in no loop, and is not a dead end that never could be.
fn is_bare(links: &Links, spot: Spot) -> bool {
    links.degree(spot) == 0 && links.grid.neighbours(spot).count() >= 2
}
