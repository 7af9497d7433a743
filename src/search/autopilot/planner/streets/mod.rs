//! The planner for open boards with even sides: it keeps to one-way streets, on
//! which a full cycle is cheap to vouch for, and so can weigh many routes.

mod beam;
mod map;
mod tree;

use crate::board::Rng;
use crate::search::autopilot::model::{Cycle, Grid, Scene, Spot, SpotMap};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{self, Ending, Plan};
use crate::search::autopilot::value::weights::{Table, Weights};
use crate::search::autopilot::value::{Guide, Judge, Surveyor, Timetable};
use beam::{Beam, Scope};
use map::StreetMap;
use tree::Tree;

/// The slack of a retry, in sides of the board: enough to go round the other way.
const DETOUR: f32 = 2.5;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Streets {
    map: StreetMap,
    pub effort: Effort,
    pub surveyor: Surveyor<2>,
    pub table: Table,
}

/// How much to search for each food.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The steps beyond the flood's estimate that the first search allows.
    pub slack: usize,
    /// Food further off than this gets only a direct search.
    pub horizon: usize,
    /// Further searches, each leaning another way: at least and at most.
    pub retries: [usize; 2],
}

impl Effort {
    /// Larger boards have more foods and dearer searches, and get fewer.
    fn on(grid: &Grid) -> Option<Self> {
        let (slack, horizon, retries) = match grid.area().isqrt() {
            0..=21 => (50, usize::MAX, [5, 24]),
            22..=32 => (48, usize::MAX, [0, 7]),
            33..=64 => (32, 300, [0, 1]),
            65..=128 => (0, 0, [0, 0]),
            _ => return None,
        };
        Some(Self {
            slack,
            horizon,
            retries,
        })
    }
}

/// What all searches for one food share.
struct Search<'a> {
    scene: &'a Scene<'a>,
    weights: &'a Weights,
    times: Timetable,
    to_food: SpotMap<u32>,
    /// The first step by which every cell that breaks the rule has been left.
    earliest: u32,
    /// About how long the shortest route will be.
    estimate: usize,
}

impl Streets {
    /// Its name in the weights file.
    pub const NAME: &str = "streets";

    /// The planner for `grid`, if that suits it and is not too large.
    pub fn new(grid: &Grid) -> Option<Self> {
        let effort = Effort::on(grid).filter(|_| map::suits(grid))?;
        let map = StreetMap::new(grid);
        let surveyor = Surveyor::new(grid, map.roads(grid));
        Some(Self {
            map,
            effort,
            surveyor,
            table: Table::nearest(Self::NAME, grid),
        })
    }

    /// A route that ends on a full cycle, for a snake that has not eaten for
    /// `hunger` moves. There is always one if the body keeps the rule of the
    /// streets, and often one if it does not.
    pub fn plan(&mut self, scene: &Scene, hunger: usize) -> Option<Plan> {
        let body: Vec<Spot> = scene.body.cells().collect();
        let weights = self.table.at(body.len(), scene.grid.room());
        let search = self.prepare(scene, &body, &weights);
        let mut judge = Judge::new(scene, &weights, &mut self.surveyor);
        let (estimate, detour) = (search.estimate, (DETOUR * self.surveyor.side) as usize);

        let wide = Scope::within(estimate, detour);

        let mut walk = Vec::new();
        if search.earliest == 0 {
            walk = Tree::under(&self.map, scene.grid, &body).walk_to_food(scene);
            judge.consider(&mut self.surveyor, &walk);
            if estimate > self.effort.horizon || !self.widen(&search, walk.len(), &mut judge) {
                let direct = Scope::direct(estimate, walk.len());
                self.search(&search, direct, None, &mut judge);
            }
        } else if !self.search(&search, wide, None, &mut judge) {
            return None;
        }

        let mut rng = Rng::new(body.len() as u64);
        let mut retries = 0;
        while retries < judge.retries(estimate, self.effort.retries) {
            self.search(&search, wide, Some(&mut rng), &mut judge);
            retries += 1;
        }

        // A walk far longer than the estimate tours a pocket that the tail will
        // open before long, so it is only begun, and then planned again. Hunger
        // puts an end to that, or the snake might never eat.
        let mut route = judge.best?;
        if route == walk && walk.len() > estimate + 2 * detour && hunger < scene.grid.room() {
            route.truncate(estimate + detour / 4);
        }
        let cycle = self.cycle_after(scene, &route)?;
        Some(Plan {
            route,
            ending: Ending::NewCycle(cycle),
        })
    }

    fn prepare<'a>(&mut self, scene: &'a Scene, body: &[Spot], weights: &'a Weights) -> Search<'a> {
        let flood = self.surveyor.flood(body, scene.body.grown_len());
        let soonest = scene
            .foods
            .iter()
            .filter_map(|&food| flood.steps_to(food))
            .min();
        let roads = &self.surveyor.roads;
        let mut times = Timetable::new(scene.grid, roads);
        times.set(roads, body, scene.body.grown_len());
        let offender = body.get(self.map.lawful_len(roads, body));
        let earliest = offender.map_or(0, |&offender| times.cells[offender]);
        Search {
            scene,
            weights,
            times,
            to_food: paths::steps_to(scene.grid, &scene.foods, |spot| {
                self.map.entries[spot].map(Some)
            }),
            earliest,
            estimate: soonest.unwrap_or(scene.grid.room()).max(earliest as usize),
        }
    }

    /// Searches with ever later deadlines, since the flood can be far too hopeful,
    /// and tells whether it found a route before they passed `longest`.
    fn widen(&mut self, search: &Search, longest: usize, judge: &mut Judge) -> bool {
        let (mut expected, mut slack) = (search.estimate, self.effort.slack);
        while !self.search(search, Scope::within(expected, slack), None, judge) {
            (expected, slack) = (expected + slack, 2 * slack + 1);
            if expected >= longest.min(self.effort.horizon) {
                return false;
            }
        }
        true
    }

    /// Shows `judge` the routes in `scope`, and tells whether there were any. With
    /// an `rng` the search leans a random way.
    fn search(
        &mut self,
        search: &Search,
        scope: Scope,
        rng: Option<&mut Rng>,
        judge: &mut Judge,
    ) -> bool {
        let terrain = &self.surveyor.terrain;
        let mut guide = Guide::new(search.scene, terrain, search.weights, scope.typical);
        if let Some(rng) = rng {
            guide.lean(search.scene.grid, terrain, rng);
        }
        let beam = Beam {
            scene: search.scene,
            map: &self.map,
            surveyor: &self.surveyor,
            times: &search.times,
            guide: &guide,
            to_food: &search.to_food,
            earliest: search.earliest,
            scope,
        };
        let routes = beam.routes();
        for route in &routes {
            judge.consider(&mut self.surveyor, route);
        }
        !routes.is_empty()
    }

    fn cycle_after(&self, scene: &Scene, route: &[Spot]) -> Option<Cycle> {
        let body: Vec<Spot> = safety::rehearse(scene, route)?.cells().collect();
        Tree::under(&self.map, scene.grid, &body).complete(scene.grid)
    }
}
