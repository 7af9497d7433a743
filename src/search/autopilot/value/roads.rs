//! The steps that a planner can take, as the flood needs to know them.

use crate::search::autopilot::model::{Grid, Spot, SpotMap};

/// A group of cells that the snake should re-enter only where it last left.
pub type Block = u32;

/// The block of steps that enter none. No cell lies in it.
pub const NO_BLOCK: Block = 0;

/// One step out of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Road {
    pub to: Spot,
    /// The block that this step enters.
    pub block: Block,
    /// The cell by which the snake must have left that block, if it was there.
    pub gate: Spot,
}

/// The `N` steps out of each cell. Missing ones lead to [`Grid::nowhere`].
#[derive(Debug)]
pub struct Roads<const N: usize> {
    pub from: SpotMap<[Road; N]>,
    /// The two blocks that each cell lies in, on a board that has blocks.
    pub blocks: Option<SpotMap<[Block; 2]>>,
    pub block_count: usize,
}

impl Roads<4> {
    /// Every step of the grid, with no blocks.
    pub fn unrestricted(grid: &Grid) -> Self {
        let road = |to| Road {
            to,
            block: NO_BLOCK,
            gate: grid.nowhere(),
        };
        let mut from = grid.map([road(grid.nowhere()); 4]);
        for spot in grid.spots() {
            for (slot, to) in from[spot].iter_mut().zip(grid.neighbours(spot)) {
                *slot = road(to);
            }
        }
        Self {
            from,
            blocks: None,
            block_count: 1,
        }
    }
}
