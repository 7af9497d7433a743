//! What the searches look up about each cell, worked out once for a board.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::Edges;
use crate::search::autopilot::model::{Graph, Node, NodeMap};

/// How many ways there are for two cells to be near: side by side, corner to corner, and two or
/// three apart in a line.
pub const NEARNESS: usize = 4;

/// Tables for the shape of a body. Missing cells are [`Graph::nowhere`].
#[derive(Debug)]
pub struct Geometry {
    /// The four cells for each way of being near. The first four are the neighbours, in the order
    /// of [`Direction::ALL`].
    pub near: NodeMap<[[Node; 4]; NEARNESS]>,
    /// Walls and edges beside the cell, those one cell further off, and how far the cell is from
    /// the middle of the board.
    pub exposure: NodeMap<[f32; 3]>,
    /// How far down and right of the middle the cell is, from -1 to 1.
    pub offsets: NodeMap<[f32; 2]>,
    /// Where the cell's row and column lead, taken as one-way streets.
    pub streets: NodeMap<[Node; 2]>,
}

impl Geometry {
    pub fn new(graph: &Graph) -> Self {
        let nowhere = graph.nowhere();
        let mut geometry = Self {
            near: graph.map([[nowhere; 4]; NEARNESS]),
            exposure: graph.map([0.0; 3]),
            offsets: graph.map([0.0; 2]),
            streets: graph.map([nowhere; 2]),
        };
        for node in graph.nodes() {
            let step = |at, &way: &Direction| graph.step(at, way);
            let walk = |steps: &[Direction]| steps.iter().try_fold(node, step).unwrap_or(nowhere);
            let line = |length| Direction::ALL.map(|way| walk(&[way; 3][..length]));
            let corners = [[Up, Left], [Left, Down], [Down, Right], [Right, Up]];
            geometry.near[node] = [line(1), corners.map(|steps| walk(&steps)), line(2), line(3)];

            let blocked =
                |length| line(length).iter().filter(|&&end| end == nowhere).count() as f32;
            let position = graph.position(node);
            let offset = |at: usize, side: usize| (2 * at + 1) as f32 / side as f32 - 1.0;
            let down = offset(position.row, graph.rows());
            let right = offset(position.col, graph.cols());
            let has_middle = graph.edges() == Edges::Solid;
            let remote = f32::from(has_middle) * (down * down + right * right);
            geometry.offsets[node] = [down, right];
            geometry.exposure[node] = [blocked(1), blocked(2) - blocked(1), remote];

            let along_row = [Right, Left][position.row % 2];
            let along_col = [Up, Down][position.col % 2];
            geometry.streets[node] = [walk(&[along_row]), walk(&[along_col])];
        }
        geometry
    }

    /// Whether a step between neighbours goes the wrong way up a street.
    pub fn is_wrong_way(&self, from: Node, to: Node) -> bool {
        let [along_row, along_col] = self.streets[from];
        to != along_row && to != along_col
    }
}
