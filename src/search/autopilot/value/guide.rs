//! The cost of a route's shape, cell by cell, for searches to steer by.

use super::features::{TRAITS, add_scaled, dot, presence};
use super::terrain::{NEARNESS, Terrain};
use super::weights::Weights;
use crate::board::Rng;
use crate::search::autopilot::model::{Grid, Scene, Spot, SpotMap};

/// What each cell of a route adds to the moves expected after it.
#[derive(Debug)]
pub struct Guide {
    /// For lying near the walls, and near the body that will still be there.
    cells: SpotMap<f32>,
    /// For lying near an earlier cell of the route.
    near_route: [f32; NEARNESS],
    pub wrong_way: f32,
}

impl Guide {
    /// The guide for routes of about `steps` steps.
    pub fn new(scene: &Scene, terrain: &Terrain, weights: &Weights, steps: usize) -> Self {
        let len = scene.body.len() + 1;
        let costs = |life: usize| {
            let mut costs = [0.0; TRAITS];
            for (span, share) in weights.guide.chunks(TRAITS).zip(presence(life as u32, len)) {
                add_scaled(&mut costs, span, share);
            }
            costs
        };
        // The cell halfway along the route stands for all of them.
        let [near_route @ .., wall, near_wall, remote, wrong_way] =
            costs(len + 1 - steps.min(len) / 2);

        let mut cells = scene.grid.map(0.0);
        for spot in scene.grid.spots() {
            let rim = terrain.rim[spot];
            cells[spot] = wall * rim[0] + near_wall * rim[1] + remote * rim[2];
        }
        for (cell, opens) in scene
            .body
            .openings()
            .take_while(|&(_, opens)| opens > steps)
        {
            for (near, cost) in terrain.near[cell].iter().zip(costs(opens + 1 - steps)) {
                near.iter().for_each(|&spot| cells[spot] += cost);
            }
        }
        Self {
            cells,
            near_route,
            wrong_way,
        }
    }

    /// Tilts the board a random way, and hugs more or less. The guide cannot see
    /// a pocket being closed, so this is how the other way round gets found.
    pub fn lean(&mut self, grid: &Grid, terrain: &Terrain, rng: &mut Rng) {
        let mut up_to = |limit: f32| limit * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let (slope, hug) = ([up_to(2.5), up_to(2.5)], 1.0 + up_to(0.7));
        for spot in grid.spots() {
            self.cells[spot] = hug * self.cells[spot] + dot(&slope, &terrain.offsets[spot]);
        }
    }

    /// The cost of adding `spot` to a route that has passed the cells `is_earlier`.
    pub fn cost(&self, terrain: &Terrain, spot: Spot, is_earlier: impl Fn(Spot) -> bool) -> f32 {
        let mut cost = self.cells[spot];
        for (near, each) in terrain.near[spot].iter().zip(self.near_route) {
            let count: u8 = near.iter().map(|&other| u8::from(is_earlier(other))).sum();
            cost += each * f32::from(count);
        }
        cost
    }
}
