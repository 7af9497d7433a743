//! The cost of a route's shape, cell by cell, for searches to steer by.

use super::features::{COUNTS, add_scaled, dot, span_shares};
use super::geometry::{Geometry, NEARNESS};
use super::weights::Weights;
use crate::board::Rng;
use crate::search::autopilot::model::{Graph, Node, NodeMap, Scene};

/// What each cell of a route adds to the moves expected after it.
#[derive(Debug)]
pub struct CellCosts {
    /// The cost of lying near the walls, and near the body that will still be there.
    cells: NodeMap<f32>,
    /// The cost of lying near an earlier cell of the route.
    near_route: [f32; NEARNESS],
    pub wrong_way: f32,
}

impl CellCosts {
    /// The costs for routes of about `steps` steps.
    pub fn new(scene: &Scene, geometry: &Geometry, weights: &Weights, steps: usize) -> Self {
        let len = scene.body.len() + 1;
        let costs = |life: usize| {
            let mut costs = [0.0; COUNTS];
            let shares = span_shares(life as u32, len);
            for (span, share) in weights.guide.chunks(COUNTS).zip(shares) {
                add_scaled(&mut costs, span, share);
            }
            costs
        };
        // The cell halfway along the route stands for all of them.
        let [near_route @ .., wall, near_wall, remote, wrong_way] =
            costs(len + 1 - steps.min(len) / 2);

        let mut cells = scene.graph.map(0.0);
        for node in scene.graph.nodes() {
            let exposure = geometry.exposure[node];
            cells[node] = wall * exposure[0] + near_wall * exposure[1] + remote * exposure[2];
        }
        let openings = scene.body.openings();
        for (cell, opens) in openings.take_while(|&(_, opens)| opens > steps) {
            for (near, cost) in geometry.near[cell].iter().zip(costs(opens + 1 - steps)) {
                for &node in near {
                    cells[node] += cost;
                }
            }
        }
        Self {
            cells,
            near_route,
            wrong_way,
        }
    }

    /// Adds a random slope across the board, and scales the costs at random. Costs of single cells
    /// cannot show that a route shuts free cells in, so this lets a retry go round the other way.
    pub fn randomise(&mut self, graph: &Graph, geometry: &Geometry, rng: &mut Rng) {
        let mut up_to = |limit: f32| limit * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let slope = [up_to(2.5), up_to(2.5)];
        let scale = 1.0 + up_to(0.7);
        for node in graph.nodes() {
            self.cells[node] = scale * self.cells[node] + dot(&slope, &geometry.offsets[node]);
        }
    }

    /// The cost of adding `node` to a route that has passed the cells `is_earlier`.
    pub fn cost(&self, geometry: &Geometry, node: Node, is_earlier: impl Fn(Node) -> bool) -> f32 {
        let mut cost = self.cells[node];
        for (near, each) in geometry.near[node].iter().zip(self.near_route) {
            let count: u8 = near.iter().map(|&other| u8::from(is_earlier(other))).sum();
            cost += each * f32::from(count);
        }
        cost
    }
}
