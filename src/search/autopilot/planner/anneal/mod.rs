//! The planner for any cycle: it rewires the cycle at random, keeping the
//! changes that bring the food nearer or leave the body in better shape.

mod phase;
mod tour;

use crate::board::Rng;
use crate::search::autopilot::model::{Cycle, Grid, Scene, Spot};
use crate::search::autopilot::safety::{Ending, Plan};
use crate::search::autopilot::value::roads::Roads;
use crate::search::autopilot::value::weights::{Table, Weights};
use crate::search::autopilot::value::{Guide, Judge, Surveyor, Timetable};
use phase::{Phase, Problem};
use tour::Tour;

/// The temperatures that one run passes through.
const PHASES: usize = 16;
/// The first of them, in moves, and the ratio of each to the one before.
const HOTTEST: f32 = 6.0;
const COOLING: f32 = 0.95;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Annealer {
    pub effort: Effort,
    pub surveyor: Surveyor<4>,
    pub table: Table,
}

/// How much to search for each food.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The splices tried in one run, for each cell that can be rewired.
    pub tries_per_cell: usize,
    /// Further runs: at least and at most.
    pub retries: [usize; 2],
}

impl Effort {
    /// Larger boards have more foods and dearer splices, and get fewer.
    fn on(grid: &Grid) -> Option<Self> {
        let (tries_per_cell, retries) = match grid.area().isqrt() {
            0..=7 => (25, [1, 3]),
            8..=12 => (40, [7, 15]),
            13..=21 => (140, [0, 3]),
            22..=32 => (24, [0, 0]),
            33..=48 => (8, [0, 0]),
            _ => return None,
        };
        Some(Self {
            tries_per_cell,
            retries,
        })
    }
}

/// The search for one food.
struct Search<'a> {
    problem: Problem<'a>,
    weights: &'a Weights,
    surveyor: &'a mut Surveyor<4>,
    judge: Judge<'a>,
    /// The tour of the judge's best route.
    best: Tour,
    /// The flood's estimate of the shortest route.
    soonest: usize,
    rng: Rng,
}

impl Annealer {
    /// Its name in the weights file.
    pub const NAME: &str = "anneal";

    /// The planner for `grid`, unless that is too large.
    pub fn new(grid: &Grid) -> Option<Self> {
        let effort = Effort::on(grid)?;
        let surveyor = Surveyor::new(grid, Roads::unrestricted(grid));
        Some(Self {
            effort,
            surveyor,
            table: Table::nearest(Self::NAME, grid),
        })
    }

    /// A route to a food on `cycle`, ending on a cycle through the same cells.
    pub fn plan(&mut self, scene: &Scene, cycle: &Cycle) -> Option<Plan> {
        let (grid, grown_len) = (scene.grid, scene.body.grown_len());
        let body: Vec<Spot> = scene.body.cells().collect();
        let weights = &self.table.at(body.len(), grid.room());
        let mut times = Timetable::new(grid, &self.surveyor.roads);
        times.set(&self.surveyor.roads, &body, grown_len);

        let flood = self.surveyor.flood(&body, grown_len);
        let on_cycle = scene.foods.iter().filter(|&&food| cycle.contains(food));
        let (soonest, food) = on_cycle
            .filter_map(|&food| Some((flood.steps_to(food)?, food)))
            .min()?;
        let twin = cycle.twin_of_spare(grid);
        let loose_cells = cycle
            .len()
            .min(cycle.len() - body.len() + 2 * self.surveyor.side as usize);

        let start = Tour::new(grid, cycle, body[0]);
        let mut search = Search {
            problem: Problem {
                scene,
                food,
                body: &body,
                opens: &times.cells,
                twin,
            },
            weights,
            judge: Judge::new(scene, weights, &mut self.surveyor),
            surveyor: &mut self.surveyor,
            best: start.clone(),
            soonest,
            rng: Rng::new(body.len() as u64),
        };
        search.consider(&start);
        let mut runs = 0;
        while runs <= search.judge.retries(soonest, self.effort.retries) {
            search.run(start.clone(), self.effort.tries_per_cell * loose_cells);
            runs += 1;
        }
        Some(Plan {
            route: search.judge.best?,
            ending: Ending::NewCycle(search.best.cycle(grid)?),
        })
    }
}

impl Search<'_> {
    /// Anneals `tour`, and shows the judge each route that is the best of its phase so far.
    fn run(&mut self, mut tour: Tour, tries: usize) {
        let problem = self.problem;
        let (mut temperature, mut freed) = (HOTTEST, 0);
        for number in 0..PHASES {
            // Freeing the tail's cells early would lock a long route in, so it is done by degrees.
            let steps = tour.place(problem.food);
            let wanted = self.soonest + steps.saturating_sub(self.soonest) * number / (PHASES - 2);
            freed = wanted.max(freed).min(steps);

            let guide = Guide::new(problem.scene, &self.surveyor.terrain, self.weights, steps);
            let mut phase = Phase::new(&problem, &self.surveyor.terrain, guide, &tour, freed);
            let mut lowest = phase.energy;
            for _ in 0..tries / PHASES {
                let moved = phase.step(
                    &self.surveyor.terrain,
                    &mut tour,
                    temperature,
                    &mut self.rng,
                );
                if moved && number >= PHASES / 4 && phase.energy < lowest {
                    lowest = phase.energy;
                    self.consider(&tour);
                }
            }
            temperature *= COOLING;
        }
        self.consider(&tour);
    }

    fn consider(&mut self, tour: &Tour) {
        let Problem { scene, food, .. } = self.problem;
        // Another food on the way ends the route early, before the tail is as far on.
        let route = scene.until_food(tour.route(tour.place(food)).iter().copied());
        if self.problem.holds_body(tour, route.len(), 1)
            && self.judge.consider(self.surveyor, &route)
        {
            self.best.clone_from(tour);
        }
    }
}
