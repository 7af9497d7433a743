//! Chooses which planner to ask, and has its plan checked.
//!
//! A short snake goes straight for the food. A long one, or one that must fill the board, keeps to
//! a large cycle and leaves it only for food that lies off it.

use super::cover;
use super::fill::{Annealer, Streets};
use super::model::{Cycle, Graph, Node, Scene};
use super::planner::{direct, follow, last_meals, unprotected};
use super::refuge::RefugeSearch;
use super::safety::{self, Ending, Plan, Refuge, SafeRoute};
use super::sight::Sight;
use super::stop::Stop;
use crate::search::budget::{Budget, Cancelled};

/// The laps without a meal after which the pilot gives up.
const MOST_LAPS: usize = 3;

/// The searches for a way onto a complete cycle, for a body that the pilot did not lay itself.
const MOST_REJOINS: usize = 4;

/// Up to this many cells, annealing finds better routes than the streets allow.
const SMALL_BOARD: usize = 12 * 12;

/// A plan, no plan, or a reason to stop the game.
type Proposal = Result<Option<Plan>, Stop>;

type Planner = fn(&mut Strategy, &Scene, &mut Budget) -> Proposal;

/// The planners, in the order in which they are asked.
///
/// The first plan that passes the check is played, and plans are never compared. So the order is
/// one of preference: a certain win, then a meal that keeps a refuge, then waiting in safety, and
/// only then a risk. Each planner declines where it does not apply.
const PLANNERS: [Planner; 11] = [
    // A win that is certain needs no refuge, so nothing can be better. The way to a last food is
    // the cheaper one to look for.
    |_, scene, budget| Ok(unprotected::last_food(scene, budget)?),
    Strategy::take_sure_win,
    // The streets fill a large board in the fewest moves, but only if the snake keeps to them, so
    // they come before every planner that would lead it off them.
    Strategy::take_streets,
    // These two must act before the next meal, which any planner below would take at once. A meal
    // from the wrong side leaves the last cell out of reach, and a meal before the snake is on a
    // complete cycle may shut cells in for good.
    Strategy::take_last_two_cells,
    Strategy::rejoin,
    // The ordinary meals. A short snake is seldom in its own way, so the direct route is quickest.
    // A long one eats on its cycle if it can, because leaving it takes a search for a new refuge.
    Strategy::go_straight,
    |strategy, scene, _| Ok(strategy.eat_on_cycle(scene)),
    Strategy::leave_cycle,
    // Waiting eats nothing, but it is safe, and the body may move out of the way meanwhile.
    Strategy::wait,
    // Only a snake with no refuge gets this far. A win that may be spoilt is better than moves that
    // only keep it alive.
    Strategy::gamble_without_refuge,
    |_, scene, budget| Ok(unprotected::play_on(scene, budget)?),
];

/// Plans one game, a route at a time.
#[derive(Debug)]
pub struct Strategy {
    pub streets: Option<Streets>,
    pub annealer: Option<Annealer>,
    /// The refuge that the last route ends with.
    pub refuge: Option<Refuge>,
    /// The moves since the last meal, without those on the approach to a cycle.
    waited: usize,
    rejoins_left: usize,
    /// The cells that the head has still to enter in a sure win. Empty until one is found.
    sure_win: Vec<Node>,
}

impl Strategy {
    pub fn new(graph: &Graph) -> Self {
        let streets = if graph.area() > SMALL_BOARD {
            Streets::new(graph)
        } else {
            None
        };
        Self {
            streets,
            annealer: Annealer::new(graph),
            refuge: None,
            waited: 0,
            rejoins_left: MOST_REJOINS,
            sure_win: Vec::new(),
        }
    }

    /// Follows the cycle to a food that is near. On a large board that is quicker than making a
    /// plan, which takes a pass over every cell.
    pub fn near_food(&mut self, graph: &Graph, sight: &Sight) -> Option<SafeRoute> {
        const CELLS_PER_MOVE: usize = 256;

        let cycle = cycle_under_body(&mut self.refuge)?;
        let is_large = self.streets.is_none() && self.annealer.is_none();
        if !is_large || cycle.len() + 1 < graph.room() {
            return None;
        }
        safety::to_near_food(graph, sight, cycle, graph.area() / CELLS_PER_MOVE)
    }

    /// The route to take next.
    pub fn choose(&mut self, scene: &Scene, budget: &mut Budget) -> Result<SafeRoute, Stop> {
        let mut neighbours = scene.graph.neighbours(scene.body.head());
        if !neighbours.any(|node| scene.body.can_enter(node)) {
            return Err(Stop::Trapped);
        }
        if scene.foods.is_empty() {
            return Err(Stop::NoFood);
        }
        self.improve_refuge(scene, budget)?;
        if scene.hunger == 0 {
            self.waited = 0;
        }
        match self.ask_planners(scene, budget) {
            // A refuge is given up for a win that is not sure only where the pilot would stop.
            Err(stop @ (Stop::DeadEnd(_) | Stop::NoSafeRoute)) => {
                let plan = last_meals::gamble(scene, budget)?.ok_or(stop)?;
                safety::approve(scene, plan, &mut self.refuge).ok_or(stop)
            }
            outcome => outcome,
        }
    }

    /// The route of the first planner whose plan passes the check.
    fn ask_planners(&mut self, scene: &Scene, budget: &mut Budget) -> Result<SafeRoute, Stop> {
        let is_waiting = self.refuge.is_none() || cycle_under_body(&mut self.refuge).is_some();
        for planner in PLANNERS {
            if let Some(plan) = planner(self, scene, budget)?
                && let Some(route) = safety::approve(scene, plan, &mut self.refuge)
            {
                if is_waiting {
                    self.waited += route.len();
                }
                return Ok(route);
            }
        }
        Err(Stop::NoSafeRoute)
    }

    /// Finds a refuge if there is none. A snake that will need it tries for a larger cycle after a
    /// meal, since the body that was in the way has moved.
    fn improve_refuge(&mut self, scene: &Scene, budget: &mut Budget) -> Result<(), Cancelled> {
        /// A try costs several passes over the board, so large boards get fewer.
        const CELLS_PER_MEAL: usize = 2500;

        let graph = scene.graph;
        let body = &scene.body;
        if self.refuge.is_none() {
            self.refuge = cover::complete(graph, body, budget)?.map(Refuge::from);
        }
        if self.refuge.is_none() {
            self.refuge = RefugeSearch::new(scene, None, MOST_LAPS).find(body, budget)?;
        }
        let is_due =
            scene.hunger == 0 && body.len().is_multiple_of(1 + graph.area() / CELLS_PER_MEAL);
        if is_due
            && needs_large_cycle(scene)
            && let Some(cycle) = cycle_under_body(&mut self.refuge)
            && !cycle.is_hamiltonian(graph)
        {
            *cycle = cover::enlarge(graph, body, cycle.clone(), cover::BRIEF, budget)?;
        }
        Ok(())
    }

    fn cycle(&self) -> Option<&Cycle> {
        self.refuge.as_ref().map(|refuge| &refuge.cycle)
    }

    /// How many laps the snake has waited since its last meal.
    fn laps(&self, scene: &Scene) -> usize {
        self.waited / self.cycle().map_or(scene.graph.room(), Cycle::len)
    }

    fn refuges<'a>(&'a self, scene: &'a Scene) -> RefugeSearch<'a> {
        RefugeSearch::new(scene, self.cycle(), self.laps(scene))
    }

    /// Looks for a sure win after each meal, and keeps to it once it has one. It does not look if
    /// a refuge serves as well: a complete cycle leads to any food, and on any cycle the snake can
    /// wait for the way to its last food to clear.
    fn take_sure_win(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        let is_enough = |cycle: &Cycle| scene.foods_to_win == 1 || cycle.is_complete(scene.graph);
        if self.sure_win.is_empty() && scene.hunger == 0 && !self.cycle().is_some_and(is_enough) {
            self.sure_win = last_meals::sure_win(scene, budget)?.unwrap_or_default();
        }
        if self.sure_win.is_empty() {
            return Ok(None);
        }
        let route = scene.until_food(self.sure_win.iter().copied());
        self.sure_win.drain(..route.len());
        Ok(Some(Plan::new(route, Ending::Unprotected)))
    }

    fn take_streets(&mut self, scene: &Scene, _: &mut Budget) -> Proposal {
        match &mut self.streets {
            Some(streets) if needs_large_cycle(scene) => Ok(streets.plan(scene)),
            _ => Ok(None),
        }
    }

    fn take_last_two_cells(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        match self.cycle() {
            Some(cycle) if cycle.is_hamiltonian(scene.graph) => Ok(None),
            _ => Ok(unprotected::last_two_cells(scene, budget)?),
        }
    }

    fn rejoin(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        let may_try = self.rejoins_left > 0 && self.annealer.is_some() && scene.body.len() > 1;
        let has_best = self.cycle().map(Cycle::len) == Some(scene.graph.room());
        if !may_try || has_best || !scene.needs_most_of_room() {
            return Ok(None);
        }
        self.rejoins_left -= 1;
        Ok(direct::rejoin(self.refuges(scene), budget)?)
    }

    fn go_straight(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        /// A snake this short is never in its own way, and gains by turning its cycle round, which
        /// annealing cannot do.
        const TINY: usize = 3;

        let refuges = self.refuges(scene);
        let keeps_to_cycle = refuges.complete && scene.needs_most_of_room();
        if !keeps_to_cycle && scene.is_short() {
            direct::plan(refuges, self.laps(scene) > 0, budget)
        } else if scene.body.grown_len() <= TINY && self.annealer.is_some() {
            Ok(direct::shortest(refuges, budget)?)
        } else {
            Ok(None)
        }
    }

    /// For a long snake whose food lies off its cycle.
    fn leave_cycle(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        let refuges = self.refuges(scene);
        if refuges.complete || scene.is_short() {
            return Ok(None);
        }
        direct::plan(refuges, self.laps(scene) > 0, budget)
    }

    fn eat_on_cycle(&mut self, scene: &Scene) -> Option<Plan> {
        let may_wait = self.laps(scene) < MOST_LAPS;
        let cycle = cycle_under_body(&mut self.refuge)?;
        if !scene.foods.iter().any(|&food| cycle.contains(food)) {
            match follow::swap_in(scene, cycle) {
                Some(swapped) => *cycle = swapped,
                None if may_wait => return follow::await_swap(scene, cycle),
                None => return None,
            }
        }
        match &mut self.annealer {
            Some(annealer) => annealer.plan(scene, cycle),
            None => follow::shortcut(scene, cycle),
        }
    }

    fn wait(&mut self, scene: &Scene, _: &mut Budget) -> Proposal {
        if self.laps(scene) >= MOST_LAPS {
            return Err(Stop::NoSafeRoute);
        }
        let refuge = self.refuge.as_ref();
        Ok(refuge.map(|refuge| follow::stretch(scene, refuge)))
    }

    /// Asks the solver only straight after a meal, since moves without one make no new win.
    fn gamble_without_refuge(&mut self, scene: &Scene, budget: &mut Budget) -> Proposal {
        if scene.hunger > 0 || self.refuge.is_some() {
            return Ok(None);
        }
        Ok(last_meals::gamble(scene, budget)?)
    }
}

/// The refuge's cycle, if the body lies along it already.
fn cycle_under_body(refuge: &mut Option<Refuge>) -> Option<&mut Cycle> {
    let Refuge { approach, cycle } = refuge.as_mut()?;
    approach.is_empty().then_some(cycle)
}

fn needs_large_cycle(scene: &Scene) -> bool {
    scene.needs_most_of_room() || !scene.is_short()
}
