//! Simulated annealing over the cycles that hold the body. It rewires the cycle at random, and
//! keeps the changes that bring the food nearer or leave the body in better shape.

mod phase;
mod tour;

use crate::board::Rng;
use crate::search::autopilot::fill::value::transitions::Transitions;
use crate::search::autopilot::fill::value::weights::{Table, Weights};
use crate::search::autopilot::fill::value::{BestRoute, CellCosts, FeatureExtractor, Retries};
use crate::search::autopilot::model::{Cycle, Graph, Node, Scene};
use crate::search::autopilot::safety::{Ending, Plan};
use phase::{Phase, Problem};
use tour::Tour;

/// How many temperatures one run passes through.
const PHASES: usize = 16;
/// The first of them, in moves, and the ratio of each to the one before.
const HOTTEST: f32 = 6.0;
const COOLING: f32 = 0.95;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Annealer {
    pub settings: AnnealSettings,
    pub extractor: FeatureExtractor<4>,
    pub table: Table,
}

/// How much to search for each food.
#[derive(Clone, Copy, Debug)]
pub struct AnnealSettings {
    /// The splices tried in one run, for each cell that can be rewired.
    pub tries_per_cell: usize,
    /// How many further runs a food gets.
    pub retries: Retries,
}

impl AnnealSettings {
    /// A larger board has more foods and costlier splices, so it gets fewer tries for each.
    fn on(graph: &Graph) -> Option<Self> {
        match graph.area().isqrt() {
            0..=7 => Some(Self::new(25, Retries::between(1, 3))),
            8..=12 => Some(Self::new(40, Retries::between(7, 15))),
            13..=21 => Some(Self::new(140, Retries::between(0, 3))),
            22..=32 => Some(Self::new(24, Retries::NONE)),
            33..=48 => Some(Self::new(8, Retries::NONE)),
            _ => None,
        }
    }

    pub fn new(tries_per_cell: usize, retries: Retries) -> Self {
        Self {
            tries_per_cell,
            retries,
        }
    }
}

/// The search for one food.
struct AnnealSearch<'a> {
    problem: Problem<'a>,
    weights: &'a Weights,
    extractor: &'a mut FeatureExtractor<4>,
    best_route: BestRoute<'a>,
    /// The tour of the best route.
    best: Tour,
    /// The flood's estimate of the shortest route.
    soonest: usize,
    rng: Rng,
}

impl Annealer {
    /// Its name in the weights file.
    pub const NAME: &str = "anneal";

    /// The planner for `graph`, unless that is too large.
    pub fn new(graph: &Graph) -> Option<Self> {
        Some(Self {
            settings: AnnealSettings::on(graph)?,
            extractor: FeatureExtractor::new(graph, Transitions::unrestricted(graph)),
            table: Table::nearest(Self::NAME, graph),
        })
    }

    /// A route to a food on `cycle`, ending on a cycle through the same cells.
    pub fn plan(&mut self, scene: &Scene, cycle: &Cycle) -> Option<Plan> {
        let graph = scene.graph;
        let body: Vec<Node> = scene.body.cells().collect();
        let weights = &self.table.at(body.len(), graph.room());

        let flood = self.extractor.flood(&body, scene.body.grown_len());
        let on_cycle = scene.foods.iter().filter(|&&food| cycle.contains(food));
        let (soonest, food) = flood.soonest(on_cycle.copied())?;
        let times = self.extractor.times.clone();
        let swap_partner = cycle.partner_of_spare(graph);
        let fixed_cells = body.len().saturating_sub(2 * self.extractor.side as usize);
        let loose_cells = cycle.len() - fixed_cells;

        let start = Tour::new(graph, cycle, body[0]);
        let mut search = AnnealSearch {
            problem: Problem {
                scene,
                food,
                body: &body,
                opens: &times.cells,
                swap_partner,
            },
            weights,
            best_route: BestRoute::new(scene, weights, &mut self.extractor),
            extractor: &mut self.extractor,
            best: start.clone(),
            soonest,
            rng: Rng::new(body.len() as u64),
        };
        search.consider(&start);
        let mut runs = 0;
        while runs <= search.best_route.retries(soonest, self.settings.retries) {
            search.run(start.clone(), self.settings.tries_per_cell * loose_cells);
            runs += 1;
        }
        let ending = Ending::NewRefuge(search.best.cycle(graph)?.into());
        Some(Plan::new(search.best_route.best?, ending))
    }
}

impl AnnealSearch<'_> {
    /// Anneals `tour`, and offers each route that is the best of its phase so far.
    fn run(&mut self, mut tour: Tour, tries: usize) {
        let problem = self.problem;
        let mut temperature = HOTTEST;
        let mut freed = 0;
        for number in 0..PHASES {
            // A route that uses cells which the tail leaves late can no longer get shorter. So each
            // phase frees only a few more of them.
            let steps = tour.place(problem.food);
            let wanted = self.soonest + steps.saturating_sub(self.soonest) * number / (PHASES - 2);
            freed = wanted.max(freed).min(steps);

            let geometry = &self.extractor.geometry;
            let costs = CellCosts::new(problem.scene, geometry, self.weights, steps);
            let mut phase = Phase::new(&problem, geometry, costs, &tour, freed);
            let mut lowest = phase.energy;
            for _ in 0..tries / PHASES {
                let geometry = &self.extractor.geometry;
                let moved = phase.step(geometry, &mut tour, temperature, &mut self.rng);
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
            && self.best_route.consider(self.extractor, &route)
        {
            self.best.clone_from(tour);
        }
    }
}
