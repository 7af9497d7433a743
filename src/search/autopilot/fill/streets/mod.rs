//! The planner for open boards with even sides. It treats rows and columns as one-way streets, on
//! which a local rule guarantees a Hamiltonian cycle, so it can compare many routes cheaply.

mod beam;
mod map;
mod tree;

use crate::board::Rng;
use crate::search::autopilot::fill::value::weights::{Table, Weights};
use crate::search::autopilot::fill::value::{BestRoute, CellCosts, FeatureExtractor, Retries};
use crate::search::autopilot::model::{Graph, Node, Scene};
use crate::search::autopilot::paths;
use crate::search::autopilot::safety::{self, Ending, Plan};
use beam::{Beam, Scope, StreetSearch};
use map::StreetMap;
use tree::SpanningTree;

/// The slack of a retry, in sides of the board: enough to go round the other way.
const DETOUR: f32 = 2.5;

/// The planner, with its tables for one board.
#[derive(Debug)]
pub struct Streets {
    map: StreetMap,
    pub settings: BeamSettings,
    pub extractor: FeatureExtractor<2>,
    pub table: Table,
}

/// How much to search for each food.
#[derive(Clone, Copy, Debug)]
pub struct BeamSettings {
    /// The steps beyond the flood's estimate that the first search allows.
    pub slack: usize,
    /// Food further off than this gets only a direct search.
    pub horizon: usize,
    /// How many further searches a food gets, each with other random costs.
    pub retries: Retries,
}

impl BeamSettings {
    /// A larger board has more foods and costlier searches, so it gets fewer for each.
    fn on(graph: &Graph) -> Option<Self> {
        match graph.area().isqrt() {
            0..=21 => Some(Self::new(50, usize::MAX, Retries::between(5, 24))),
            22..=32 => Some(Self::new(48, usize::MAX, Retries::between(0, 7))),
            33..=64 => Some(Self::new(32, 300, Retries::between(0, 1))),
            65..=128 => Some(Self::new(0, 0, Retries::NONE)),
            _ => None,
        }
    }

    pub fn new(slack: usize, horizon: usize, retries: Retries) -> Self {
        Self {
            slack,
            horizon,
            retries,
        }
    }
}

impl Streets {
    /// Its name in the weights file.
    pub const NAME: &str = "streets";

    /// The planner for `graph`, if that suits it and is not too large.
    pub fn new(graph: &Graph) -> Option<Self> {
        if !map::suits(graph) {
            return None;
        }
        let settings = BeamSettings::on(graph)?;
        let map = StreetMap::new(graph);
        let extractor = FeatureExtractor::new(graph, map.transitions(graph));
        Some(Self {
            map,
            settings,
            extractor,
            table: Table::nearest(Self::NAME, graph),
        })
    }

    /// A route that ends on a Hamiltonian cycle. There is always one if the body keeps the rule of
    /// the streets, and often one if it does not.
    pub fn plan(&mut self, scene: &Scene) -> Option<Plan> {
        let body: Vec<Node> = scene.body.cells().collect();
        let weights = self.table.at(body.len(), scene.graph.room());
        let search = self.prepare(scene, &body, &weights);
        let mut best_route = BestRoute::new(scene, &weights, &mut self.extractor);
        let estimate = search.estimate;
        let detour = (DETOUR * self.extractor.side) as usize;
        let wide = Scope::within(estimate, detour);

        let mut walk = Vec::new();
        if search.earliest == 0 {
            walk = SpanningTree::under(&self.map, scene.graph, &body).walk_to_food(scene);
            best_route.consider(&mut self.extractor, &walk);
            if estimate > self.settings.horizon || !self.widen(&search, walk.len(), &mut best_route)
            {
                let direct = Scope::direct(estimate, walk.len());
                self.search(&search, direct, None, &mut best_route);
            }
        } else if !self.search(&search, wide, None, &mut best_route) {
            return None;
        }

        let mut rng = Rng::new(body.len() as u64);
        let mut retries = 0;
        while retries < best_route.retries(estimate, self.settings.retries) {
            self.search(&search, wide, Some(&mut rng), &mut best_route);
            retries += 1;
        }

        // A walk far longer than the estimate winds through cells that the body shuts in. The tail
        // will open them before long, so the snake only begins the walk and then plans again. After
        // a lap without food it walks the whole way, or it might never eat.
        let mut route = best_route.best?;
        if route == walk && walk.len() > estimate + 2 * detour && scene.hunger < scene.graph.room()
        {
            route.truncate(estimate + detour / 4);
        }
        let body: Vec<Node> = safety::simulate(scene, &route)?.cells().collect();
        let cycle = SpanningTree::under(&self.map, scene.graph, &body).complete(scene.graph)?;
        Some(Plan::new(route, Ending::NewRefuge(cycle.into())))
    }

    fn prepare<'a>(
        &mut self,
        scene: &'a Scene,
        body: &[Node],
        weights: &'a Weights,
    ) -> StreetSearch<'a> {
        let flood = self.extractor.flood(body, scene.body.grown_len());
        let soonest = flood.soonest(scene.foods.iter().copied());
        let soonest = soonest.map_or(scene.graph.room(), |(steps, _)| steps);
        let transitions = &self.extractor.transitions;
        let times = self.extractor.times.clone();
        let violation = body.get(self.map.valid_len(transitions, body));
        let earliest = violation.map_or(0, |&violation| times.cells[violation]);
        StreetSearch {
            scene,
            weights,
            times,
            to_food: paths::steps_to(scene.graph, &scene.foods, |node| {
                self.map.predecessors[node].into_iter()
            }),
            earliest,
            estimate: soonest.max(earliest as usize),
        }
    }

    /// Searches with ever later deadlines, since the flood can be far too hopeful, and tells
    /// whether it found a route before they passed `longest`.
    fn widen(&mut self, search: &StreetSearch, longest: usize, best_route: &mut BestRoute) -> bool {
        let mut expected = search.estimate;
        let mut slack = self.settings.slack;
        while !self.search(search, Scope::within(expected, slack), None, best_route) {
            expected += slack;
            slack = 2 * slack + 1;
            if expected >= longest.min(self.settings.horizon) {
                return false;
            }
        }
        true
    }

    /// Offers `best_route` the routes in `scope`, and tells whether there were any. With an `rng`
    /// the costs are randomised.
    fn search(
        &mut self,
        search: &StreetSearch,
        scope: Scope,
        rng: Option<&mut Rng>,
        best_route: &mut BestRoute,
    ) -> bool {
        let geometry = &self.extractor.geometry;
        let mut costs = CellCosts::new(search.scene, geometry, search.weights, scope.typical);
        if let Some(rng) = rng {
            costs.randomise(search.scene.graph, geometry, rng);
        }
        let beam = Beam {
            search,
            map: &self.map,
            extractor: &self.extractor,
            costs: &costs,
            scope,
        };
        let routes = beam.routes();
        for route in &routes {
            best_route.consider(&mut self.extractor, route);
        }
        !routes.is_empty()
    }
}
