//! A set of loops under construction.

use crate::Direction;
use crate::search::autopilot::model::{Body, Cycle, Grid, Spot, SpotMap};

/// An undirected edge of the grid, named from either end.
pub type Link = (Spot, Direction);

/// Edges of the grid that form separate loops: between repairs, every cell has
/// two links or none. The links under the body are pinned, and never removed.
pub struct Links<'a> {
    pub grid: &'a Grid,
    linked: SpotMap<u8>,
    pinned: SpotMap<u8>,
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

impl<'a> Links<'a> {
    /// The one loop `cycle`, which holds `body`.
    pub fn along(grid: &'a Grid, cycle: &Cycle, body: &Body) -> Self {
        let mut links = Self {
            grid,
            linked: grid.map(0),
            pinned: grid.map(0),
        };
        for spot in cycle.lap(body.head()) {
            let Some(direction) = grid.direction(spot, cycle.next(spot)) else {
                continue;
            };
            links.toggle((spot, direction));
            if body.covers(spot) && spot != body.head() {
                links.toggle_pin((spot, direction));
            }
        }
        links
    }

    pub fn has(&self, (spot, direction): Link) -> bool {
        self.linked[spot] & bit(direction) != 0
    }

    /// Whether the link is there and may be removed.
    pub fn is_loose(&self, (spot, direction): Link) -> bool {
        self.linked[spot] & !self.pinned[spot] & bit(direction) != 0
    }

    pub fn degree(&self, spot: Spot) -> u32 {
        self.linked[spot].count_ones()
    }

    /// Adds the link if it is missing, and removes it if not.
    pub fn toggle(&mut self, link: Link) {
        Self::flip(self.grid, &mut self.linked, link);
    }

    pub fn toggle_pin(&mut self, link: Link) {
        Self::flip(self.grid, &mut self.pinned, link);
    }

    fn flip(grid: &Grid, bits: &mut SpotMap<u8>, (spot, direction): Link) {
        if let Some(other) = grid.step(spot, direction) {
            bits[spot] ^= bit(direction);
            bits[other] ^= bit(direction.opposite());
        }
    }

    /// The sides of the unit square whose top left cell is `corner`, as the
    /// horizontal pair and the vertical pair, each with `corner`'s side first.
    pub fn square(&self, corner: Spot) -> Option<[[Link; 2]; 2]> {
        let right = self.grid.step(corner, Direction::Right)?;
        let below = self.grid.step(corner, Direction::Down)?;
        self.grid.step(right, Direction::Down)?;
        Some([
            [(corner, Direction::Right), (below, Direction::Right)],
            [(corner, Direction::Down), (right, Direction::Down)],
        ])
    }

    /// The cells of the loop through `start`, once round.
    pub fn walk(&self, start: Spot) -> impl Iterator<Item = Spot> {
        let mut came_by: Option<Direction> = None;
        std::iter::successors(Some(start), move |&spot| {
            let onward =
                |&way: &Direction| self.has((spot, way)) && came_by != Some(way.opposite());
            came_by = Direction::ALL.into_iter().find(onward);
            self.grid.step(spot, came_by?).filter(|&next| next != start)
        })
    }

    /// The loop that holds `body`, running the way that the body does.
    pub fn cycle(&self, body: &Body) -> Option<Cycle> {
        let mut order: Vec<Spot> = self.walk(body.head()).collect();
        if order.get(1).copied() == body.cells().nth(1) {
            order.reverse();
        }
        Cycle::through(self.grid, order)
    }
}
