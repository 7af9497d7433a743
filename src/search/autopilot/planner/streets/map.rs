//! One-way streets, and why a body that keeps their rule lies on a full cycle.
//!
//! ```text
//! → → → ↓      Even rows run right and odd rows left; even columns run up and
//! ↑ ↓ ← ←      odd columns down. So each cell has two exits: one goes round its
//! ↑ → → ↓      2x2 *square*, and the other crosses into the next square.
//! ↑ ← ← ←
//! ```
//!
//! Walking round any spanning tree of the squares is a full cycle. A step that
//! crosses puts an edge into that tree, and a step that goes round keeps one out.
//! The gaps between squares form a second grid of 2x2 blocks, in which the whole
//! border is one block. **The rule: re-enter a block only across the side by
//! which you last left it.** For squares that keeps the tree free of loops, and
//! for gaps it keeps the tree in one piece.

use crate::search::autopilot::model::{Grid, Spot, SpotMap};

use crate::search::autopilot::value::Terrain;
use crate::search::autopilot::value::roads::{Block, NO_BLOCK, Road, Roads};
use crate::{Edges, Position};

/// The exit that goes round the cell's square, and so enters another gap.
pub const ROUND: usize = 0;
/// The exit that crosses into another square.
pub const CROSS: usize = 1;

/// The gap made of all cells on the edge.
pub const BORDER: Block = 1;

/// Whether `grid` can be laid out in streets.
pub fn suits(grid: &Grid) -> bool {
    // On a board two cells wide every gap is the border, and the rule sees nothing.
    let suits = |side: usize| side.is_multiple_of(2) && side > 2;
    grid.is_open() && grid.edges() == Edges::Solid && suits(grid.rows()) && suits(grid.cols())
}

/// The streets of a board that [`suits`] them.
#[derive(Debug)]
pub struct StreetMap {
    /// Where each kind of exit leads.
    pub exits: SpotMap<[Spot; 2]>,
    /// For each kind of exit, the cell whose exit of that kind leads here.
    pub entries: SpotMap<[Spot; 2]>,
    /// For each kind of exit, the block that it enters when it leads here.
    blocks: SpotMap<[Block; 2]>,
    pub block_count: usize,
}

impl StreetMap {
    pub fn new(grid: &Grid) -> Self {
        let streets = Terrain::new(grid).streets;
        let (mut exits, mut entries) = (streets.clone(), grid.map([grid.nowhere(); 2]));
        let mut blocks = grid.map([NO_BLOCK; 2]);
        let (rows, cols) = (grid.rows(), grid.cols());
        let squares = grid.area() / 4;
        let number = |row: usize, col: usize| 2 + row / 2 * (cols / 2) + col / 2;
        for spot in grid.spots() {
            let Position { row, col } = grid.position(spot);
            if (row + col) % 2 == 1 {
                exits[spot].reverse();
            }
            for kind in [ROUND, CROSS] {
                entries[exits[spot][kind]][kind] = spot;
            }
            let on_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            blocks[spot][CROSS] = number(row, col) as Block;
            blocks[spot][ROUND] = if on_edge {
                BORDER
            } else {
                (squares + number(row + 1, col + 1)) as Block
            };
        }
        entries[grid.nowhere()] = [grid.nowhere(); 2];
        Self {
            exits,
            entries,
            blocks,
            block_count: 2 + 2 * squares,
        }
    }

    pub fn roads(&self, grid: &Grid) -> Roads<2> {
        let road = |from: Spot, kind: usize| {
            let to = self.exits[from][kind];
            let block =
                Some(self.blocks[to][kind]).filter(|&block| block != self.blocks[from][kind]);
            Road {
                to,
                block: block.unwrap_or(NO_BLOCK),
                gate: self.entries[to][1 - kind],
            }
        };
        let mut from = grid.map([road(grid.nowhere(), ROUND); 2]);
        for spot in grid.spots() {
            from[spot] = [road(spot, ROUND), road(spot, CROSS)];
        }
        Roads {
            from,
            blocks: Some(self.blocks.clone()),
            block_count: self.block_count,
        }
    }

    /// Whether there is no square for `spot` to cross into.
    pub fn faces_edge(&self, spot: Spot) -> bool {
        self.blocks[self.exits[spot][CROSS]][CROSS] == NO_BLOCK
    }

    /// The blocks that an exit leads from and to: squares if it crosses, else gaps.
    pub fn joined_by(&self, spot: Spot, kind: usize) -> [usize; 2] {
        [spot, self.exits[spot][kind]].map(|cell| self.blocks[cell][kind] as usize)
    }

    pub fn is_on_border(&self, spot: Spot) -> bool {
        self.blocks[spot][ROUND] == BORDER
    }

    /// How many cells of `body`, from the head back, keep the rule.
    pub fn lawful_len(&self, roads: &Roads<2>, body: &[Spot]) -> usize {
        let mut lawful = body.len();
        let mut newest: Vec<Option<usize>> = vec![None; self.block_count];
        for (behind, &cell) in body.iter().enumerate().rev() {
            if let Some(&from) = body.get(behind + 1) {
                let offender = match roads.from[from].iter().find(|road| road.to == cell) {
                    Some(road) => {
                        newest[road.block as usize].filter(|&left| body[left] != road.gate)
                    }
                    None => Some(behind + 1),
                };
                lawful = lawful.min(offender.unwrap_or(lawful));
            }
            for block in self.blocks[cell] {
                newest[block as usize] = Some(behind);
            }
        }
        lawful
    }
}
