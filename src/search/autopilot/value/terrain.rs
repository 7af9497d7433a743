//! What the searches look up about each cell, worked out once for a board.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::Edges;
use crate::search::autopilot::model::{Grid, Spot, SpotMap};

/// How many ways there are for two cells to be near: side by side, corner to
/// corner, and two or three apart in a line.
pub const NEARNESS: usize = 4;

/// Tables for the shape of a body. Missing cells are [`Grid::nowhere`].
#[derive(Debug)]
pub struct Terrain {
    /// The four cells for each way of being near. The first four are the
    /// neighbours, in the order of [`Direction::ALL`].
    pub near: SpotMap<[[Spot; 4]; NEARNESS]>,
    /// Walls and edges beside the cell, those one cell further off, and how far
    /// the cell is from the middle of the board.
    pub rim: SpotMap<[f32; 3]>,
    /// How far down and right of the middle the cell is, from -1 to 1.
    pub offsets: SpotMap<[f32; 2]>,
    /// Where the cell's row and column lead, taken as one-way streets.
    pub streets: SpotMap<[Spot; 2]>,
}

impl Terrain {
    pub fn new(grid: &Grid) -> Self {
        let nowhere = grid.nowhere();
        let mut terrain = Self {
            near: grid.map([[nowhere; 4]; NEARNESS]),
            rim: grid.map([0.0; 3]),
            offsets: grid.map([0.0; 2]),
            streets: grid.map([nowhere; 2]),
        };
        for spot in grid.spots() {
            let walk = |steps: &[Direction]| {
                steps
                    .iter()
                    .try_fold(spot, |at, &way| grid.step(at, way))
                    .unwrap_or(nowhere)
            };
            let line = |length| Direction::ALL.map(|way| walk(&[way; 3][..length]));
            let corners = [[Up, Left], [Left, Down], [Down, Right], [Right, Up]];
            terrain.near[spot] = [line(1), corners.map(|steps| walk(&steps)), line(2), line(3)];

            let blocked =
                |length| line(length).iter().filter(|&&end| end == nowhere).count() as f32;
            let position = grid.position(spot);
            let offset = |at: usize, side: usize| (2 * at + 1) as f32 / side as f32 - 1.0;
            let (down, right) = (
                offset(position.row, grid.rows()),
                offset(position.col, grid.cols()),
            );
            // A wrapped board has no middle.
            let remote = if grid.edges() == Edges::Wrap {
                0.0
            } else {
                down * down + right * right
            };
            terrain.offsets[spot] = [down, right];
            terrain.rim[spot] = [blocked(1), blocked(2) - blocked(1), remote];

            let along_row = if position.row.is_multiple_of(2) {
                Right
            } else {
                Left
            };
            let along_col = if position.col.is_multiple_of(2) {
                Up
            } else {
                Down
            };
            terrain.streets[spot] = [walk(&[along_row]), walk(&[along_col])];
        }
        terrain
    }

    /// Whether a step between neighbours goes the wrong way up a street.
    pub fn is_wrong_way(&self, from: Spot, to: Spot) -> bool {
        let [along_row, along_col] = self.streets[from];
        to != along_row && to != along_col
    }
}
