//! A closed walk that visits no cell twice.

use super::{Grid, Spot, SpotMap};

/// A directed cycle of the grid. It is *full* if it visits the whole room.
///
/// Every constructor checks its input, so a `Cycle` is one whatever built it.
#[derive(Clone, Debug)]
pub struct Cycle {
    order: Vec<Spot>,
    /// One more than each cell's index in `order`; zero off the cycle.
    rank: SpotMap<u32>,
}

impl Cycle {
    /// The cycle through `order`, if each cell touches the next, the last
    /// touches the first, and none comes twice.
    pub fn through(grid: &Grid, order: Vec<Spot>) -> Option<Self> {
        let mut rank = grid.map(0);
        let mut previous = *order.last()?;
        for (&spot, number) in order.iter().zip(1..) {
            if rank[spot] != 0 || !grid.touches(previous, spot) {
                return None;
            }
            rank[spot] = number;
            previous = spot;
        }
        (order.len() > 2).then_some(Self { order, rank })
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn is_full(&self, grid: &Grid) -> bool {
        self.len() == grid.room()
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.rank[spot] != 0
    }

    /// The cell after `spot`, which must be on the cycle.
    pub fn next(&self, spot: Spot) -> Spot {
        let after = self.order.get(self.rank[spot] as usize);
        *after.unwrap_or(&self.order[0])
    }

    /// The number of steps from one cell of the cycle forward to another.
    pub fn distance(&self, from: Spot, to: Spot) -> usize {
        let (from, to) = (self.rank[from] as usize, self.rank[to] as usize);
        if to >= from {
            to - from
        } else {
            to + self.len() - from
        }
    }

    /// One lap: it begins after `spot` and ends on it.
    pub fn lap(&self, spot: Spot) -> impl DoubleEndedIterator<Item = Spot> + Clone {
        let (until, after) = self.order.split_at(self.rank[spot] as usize);
        after.iter().chain(until).copied()
    }

    /// A cell of the cycle that can trade places with `spare`, which is off it:
    /// the cells before and after it both touch `spare`.
    pub fn twin(&self, grid: &Grid, spare: Spot) -> Option<Spot> {
        grid.neighbours(spare)
            .filter(|&before| self.contains(before))
            .map(|before| self.next(before))
            .find(|&twin| grid.touches(self.next(twin), spare))
    }

    /// The cycle with `spare` in place of its [`twin`](Self::twin).
    pub fn trade(&self, grid: &Grid, spare: Spot) -> Option<Self> {
        let twin = self.twin(grid, spare)?;
        let traded = |spot| if spot == twin { spare } else { spot };
        Self::through(grid, self.lap(twin).map(traded).collect())
    }

    /// The twin of the cell that the cycle leaves out, if it leaves out just one.
    pub fn twin_of_spare(&self, grid: &Grid) -> Option<Spot> {
        if self.len() + 1 != grid.room() {
            return None;
        }
        self.twin(grid, grid.spots().find(|&spot| !self.contains(spot))?)
    }
}
