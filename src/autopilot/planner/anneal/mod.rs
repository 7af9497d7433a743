//! The planner for any cycle: it rewires the cycle at random, keeping the
//! changes that bring the food nearer or leave the body in better shape.

mod run;
mod tour;

use crate::autopilot::model::{Cycle, Grid, Scene, Spot};
use crate::autopilot::safety::{Ending, Plan};
use crate::autopilot::value::roads::Roads;
use crate::autopilot::value::weights::Table;
use crate::autopilot::value::{Guide, Judge, Surveyor, Timetable};
use crate::rng::Rng;
use run::{Phase, Problem};
use tour::Tour;

const PHASES: usize = 16;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Annealer {
    pub surveyor: Surveyor<4>,
    pub table: Table,
}

impl Annealer {
    /// Its name in the weights file.
    pub const NAME: &str = "anneal";
    /// Beyond this many cells a game would take it too long.
    const LARGEST: usize = 110 * 110;

    /// The planner for `grid`, unless that is too large.
    pub fn new(grid: &Grid) -> Option<Self> {
        (grid.area() <= Self::LARGEST).then(|| Self {
            surveyor: Surveyor::new(grid, Roads::unrestricted(grid)),
            table: Table::nearest(Self::NAME, grid),
        })
    }

    /// A route to a food on `cycle`, ending on a cycle through the same cells.
    pub fn plan(&mut self, scene: &Scene, cycle: &Cycle) -> Option<Plan> {
        let (grid, grown_len) = (scene.grid, scene.body.grown_len());
        let body: Vec<Spot> = scene.body.cells().collect();
        let weights = self.table.at(body.len(), grid.room());
        let mut times = Timetable::new(grid, &self.surveyor.roads);
        times.set(&self.surveyor.roads, &body, grown_len);

        let flood = self.surveyor.flood(&body, grown_len);
        let on_cycle = scene.foods.iter().filter(|&&food| cycle.contains(food));
        let (soonest, food) = on_cycle
            .filter_map(|&food| Some((flood.steps_to(food)?, food)))
            .min()?;
        let twin = cycle
            .lone_spare(grid)
            .and_then(|spare| cycle.twin(grid, spare));
        let problem = Problem {
            scene,
            food,
            body: &body,
            opens: &times.cells,
            twin,
        };

        let mut judge = Judge::new(scene, &weights);
        let start = Tour::new(grid, cycle, body[0]);
        let mut best = start.clone();
        let mut consider = |surveyor: &mut Surveyor<4>, tour: &Tour| {
            let route = scene.until_food(tour.route(tour.place(food)).iter().copied());
            if problem.holds_body(tour, route.len(), 1) && judge.consider(surveyor, &route) {
                best.clone_from(tour);
            }
        };
        consider(&mut self.surveyor, &start);

        let mut rng = Rng::new(body.len() as u64);
        let loose_cells = cycle
            .len()
            .min(cycle.len() - body.len() + 2 * self.surveyor.side as usize);
        let tries = (25 * loose_cells).min(12000) / PHASES;
        for _ in 0..2 {
            let mut tour = start.clone();
            let mut temperature = 6.0;
            let mut freed = 0;
            for phase_number in 0..PHASES {
                // Freeing the tail early would lock a long route in, so it is freed by degrees.
                let steps = tour.place(food);
                let progress = (phase_number as f32 / (PHASES - 3) as f32).min(1.0);
                let wanted =
                    soonest + (steps.saturating_sub(soonest) as f32 * progress * progress) as usize;
                freed = wanted.max(freed).min(steps);

                let guide = Guide::new(scene, &self.surveyor.terrain, &weights, steps);
                let mut phase = Phase::new(&problem, &self.surveyor.terrain, guide, &tour, freed);
                let mut lowest = phase.energy;
                for _ in 0..tries {
                    if phase.step(&self.surveyor.terrain, &mut tour, temperature, &mut rng) {
                        if phase_number >= PHASES / 2 && phase.energy < lowest + 1.0 {
                            consider(&mut self.surveyor, &tour);
                        }
                        lowest = lowest.min(phase.energy);
                    }
                }
                consider(&mut self.surveyor, &tour);
                temperature *= 0.887;
            }
        }
        Some(Plan {
            route: judge.best?,
            ending: Ending::NewCycle(best.cycle(grid)?),
        })
    }
}
