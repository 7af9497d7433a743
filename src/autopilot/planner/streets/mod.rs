//! The planner for open boards with even sides: it keeps to one-way streets, on
//! which a full cycle is cheap to vouch for, and so can weigh many routes.

mod beam;
mod map;

use crate::autopilot::model::{Cycle, Grid, Scene, Spot, SpotMap};
use crate::autopilot::safety::{self, Ending, Plan};
use crate::autopilot::value::weights::Table;
use crate::autopilot::value::{Guide, Judge, Surveyor, Timetable};
use beam::{Beam, Width};
use map::StreetMap;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Streets {
    map: StreetMap,
    pub surveyor: Surveyor<2>,
    pub table: Table,
}

impl Streets {
    /// Its name in the weights file.
    pub const NAME: &str = "streets";
    /// Beyond this many cells a game would take it too long.
    const LARGEST: usize = 160 * 160;

    /// The planner for `grid`, if that suits it.
    pub fn new(grid: &Grid) -> Option<Self> {
        (map::suits(grid) && grid.area() <= Self::LARGEST).then(|| {
            let map = StreetMap::new(grid);
            let surveyor = Surveyor::new(grid, map.roads(grid));
            Self {
                map,
                surveyor,
                table: Table::nearest(Self::NAME, grid),
            }
        })
    }

    /// A route to food that ends on a full cycle. There is always one if the
    /// body keeps the rule of the streets, and often one if it does not.
    pub fn plan(&mut self, scene: &Scene) -> Option<Plan> {
        let (grid, grown_len) = (scene.grid, scene.body.grown_len());
        let body: Vec<Spot> = scene.body.cells().collect();
        let weights = self.table.at(body.len(), grid.room());
        let mut judge = Judge::new(scene, &weights);

        let lawful = self.map.lawful_len(&self.surveyor.roads, &body);
        let mut times = Timetable::new(grid, &self.surveyor.roads);
        times.set(&self.surveyor.roads, &body, grown_len);
        let earliest = body
            .get(lawful)
            .map_or(0, |&offender| times.cells[offender]);

        let mut longest = grid.room();
        if lawful == body.len() {
            let route = scene.until_food(self.map.complete(grid, &body)?.lap(body[0]));
            longest = route.len();
            judge.consider(&mut self.surveyor, &route);
        }

        let flood = self.surveyor.flood(&body, grown_len);
        let estimate = scene
            .foods
            .iter()
            .filter_map(|&food| flood.steps_to(food))
            .min();
        let mut expected = estimate
            .unwrap_or(longest)
            .max(earliest as usize)
            .min(longest);
        let to_food = self.steps_to_food(scene);
        let mut slack = 24;
        loop {
            let deadline = expected + slack;
            let guide = Guide::new(scene, &self.surveyor.terrain, &weights, expected + 4);
            let beam = Beam {
                scene,
                map: &self.map,
                surveyor: &self.surveyor,
                times: &times,
                guide: &guide,
                to_food: &to_food,
                earliest,
                expected: expected as u32,
                deadline: deadline as u32,
                width: Width {
                    per_cell: 3,
                    per_step: 10000,
                },
            };
            let routes = beam.routes();
            for route in &routes {
                judge.consider(&mut self.surveyor, route);
            }
            if !routes.is_empty() || deadline >= longest {
                break;
            }
            (expected, slack) = (deadline, 2 * slack);
        }

        let route = judge.best?;
        let cycle = self.cycle_after(scene, &route)?;
        Some(Plan {
            route,
            ending: Ending::NewCycle(cycle),
        })
    }

    fn cycle_after(&self, scene: &Scene, route: &[Spot]) -> Option<Cycle> {
        let body: Vec<Spot> = safety::rehearse(scene, route)?.cells().collect();
        self.map.complete(scene.grid, &body)
    }

    /// The steps from each cell to the nearest food, were the board empty.
    fn steps_to_food(&self, scene: &Scene) -> SpotMap<u32> {
        let mut steps = scene.grid.map(u32::MAX);
        let mut queue = scene.foods.clone();
        queue.iter().for_each(|&food| steps[food] = 0);
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            for from in self.map.entries[spot] {
                if steps[from] == u32::MAX {
                    steps[from] = steps[spot] + 1;
                    queue.push(from);
                }
            }
        }
        steps
    }
}
