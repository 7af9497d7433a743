//! Chooses which planner to ask, and has its plan checked.

use super::cover;
use super::model::{Cycle, Scene};
use super::planner::{Annealer, Streets, escape, finish, forage, shortcut};
use super::safety::{self, Ending, Plan, SafeRoute};
use super::sight::Sight;
use super::stop::{self, Stop};
use crate::search::budget::{Budget, Cancelled, Found};
use crate::search::graph::Graph;

/// The laps that it flies without eating before it calls that circling for ever.
const MOST_LAPS: usize = 3;

/// Walls may rule out the cycle that it hopes to rejoin, so it soon stops looking.
const MOST_REJOINS: usize = 4;

/// Up to this many cells, annealing finds better routes than the streets allow.
const SMALL_BOARD: usize = 12 * 12;

type Planner = fn(&mut Strategy, &Scene, &mut Budget) -> Found<Plan>;

/// The planners, in the order in which they are asked.
const PLANNERS: [Planner; 10] = [
    |_, scene, budget| finish::last_food(scene, budget),
    |this, scene, _| {
        Ok(this
            .streets
            .as_mut()
            .and_then(|streets| streets.plan(scene)))
    },
    Strategy::take_last_two_cells,
    Strategy::rejoin,
    Strategy::dash_while_short,
    |this, scene, _| Ok(this.eat_on_cycle(scene)),
    |this, scene, _| Ok(this.follow_cycle(scene)),
    Strategy::leave_cycle,
    |this, scene, budget| {
        this.laps(scene)
            .map_or(Ok(None), |_| escape::to_cycle(scene, 0, budget))
    },
    |this, scene, budget| {
        this.laps(scene)
            .map_or(Ok(None), |_| escape::play_on(scene, budget))
    },
];

/// Plans one game, a route at a time.
#[derive(Debug)]
pub struct Strategy {
    pub streets: Option<Streets>,
    pub annealer: Option<Annealer>,
    /// The cycle that the last course ends on.
    pub cycle: Option<Cycle>,
    /// How hard the next attempt at a larger cycle will try.
    effort: usize,
    /// How many more times it may search for a way onto a larger cycle.
    rejoins_left: usize,
}

impl Strategy {
    pub fn new(graph: &Graph) -> Self {
        let (streets, annealer) = (
            Streets::new(graph).filter(|_| graph.area() > SMALL_BOARD),
            Annealer::new(graph),
        );
        Self {
            streets,
            annealer,
            cycle: None,
            effort: cover::THOROUGH,
            rejoins_left: MOST_REJOINS,
        }
    }

    /// The next route, for a snake that has not eaten for `hunger` moves.
    pub fn route(
        &mut self,
        graph: &Graph,
        sight: &Sight,
        hunger: usize,
        budget: &mut Budget,
    ) -> Result<SafeRoute, Stop> {
        if let Some(route) = self.cruise(graph, sight) {
            return Ok(route);
        }
        budget.poll()?;
        let mut scene = Scene::of(sight, graph);
        scene.hunger = hunger;
        self.choose(&scene, budget)
    }

    /// The route of the first planner whose plan passes the check.
    pub fn choose(&mut self, scene: &Scene, budget: &mut Budget) -> Result<SafeRoute, Stop> {
        if scene.foods.is_empty() {
            return Err(Stop::NoFood);
        }
        self.cycle
            .take_if(|cycle| !safety::holds(cycle, &scene.body));
        for planner in PLANNERS {
            let plan = planner(self, scene, budget)?;
            if let Some(route) = plan.and_then(|plan| safety::approve(scene, plan, &mut self.cycle))
            {
                return Ok(route);
            }
        }
        let mut exits = scene.graph.neighbours(scene.body.head());
        if !exits.any(|node| scene.body.can_enter(node)) {
            return Err(Stop::Trapped);
        }
        Err(stop::food_in_dead_end(scene, budget)?.map_or(Stop::NoSafeRoute, Stop::DeadEnd))
    }

    fn take_last_two_cells(&mut self, scene: &Scene, budget: &mut Budget) -> Found<Plan> {
        self.improve_cycle(scene, budget)?;
        match &self.cycle {
            Some(cycle) if cycle.is_hamiltonian(scene.graph) => Ok(None),
            _ => finish::last_two_cells(scene),
        }
    }

    /// A body that someone else laid down may wall cells off from every cycle. A few moves often
    /// free them, while eating first may shut them in for good.
    fn rejoin(&mut self, scene: &Scene, budget: &mut Budget) -> Found<Plan> {
        if self.rejoins_left == 0 || self.annealer.is_none() || scene.body.len() == 1 {
            return Ok(None);
        }
        let longest = cover::longest_possible(scene.graph);
        if self.cycle.as_ref().map_or(0, Cycle::len) >= longest {
            return Ok(None);
        }
        self.rejoins_left -= 1;
        escape::to_cycle(scene, longest, budget)
    }

    /// A snake too short to be in its own way goes straight for the food, and finds a new cycle
    /// there. Rewiring could never turn the old one round.
    fn dash_while_short(&mut self, scene: &Scene, budget: &mut Budget) -> Found<Plan> {
        const SHORT: usize = 3;

        match &self.cycle {
            Some(cycle) if scene.body.grown_len() <= SHORT && self.annealer.is_some() => {
                forage::dash(scene, cycle.len(), budget)
            }
            _ => Ok(None),
        }
    }

    /// The laps since the last meal, unless they are too many to go on.
    fn laps(&self, scene: &Scene) -> Option<usize> {
        let lap = self.cycle.as_ref().map_or(scene.graph.room(), Cycle::len);
        Some(scene.hunger / lap).filter(|&laps| laps < MOST_LAPS)
    }

    /// For when the food is off the cycle.
    fn leave_cycle(&mut self, scene: &Scene, budget: &mut Budget) -> Found<Plan> {
        let Some((cycle, laps)) = self.cycle.as_ref().zip(self.laps(scene)) else {
            return Ok(None);
        };
        if let Some(plan) = forage::await_swap(scene, cycle) {
            return Ok(Some(plan));
        }
        let detour = forage::detour(scene, cycle, laps, budget)?;
        Ok(detour.or_else(|| Some(forage::circle(scene, cycle))))
    }

    /// Finds a cycle if there is none. Tries for a larger one after each food, since the body that
    /// was in the way has moved.
    fn improve_cycle(&mut self, scene: &Scene, budget: &mut Budget) -> Result<(), Cancelled> {
        let (graph, body) = (scene.graph, &scene.body);
        self.cycle = match self.cycle.take() {
            None => cover::around(graph, body, self.effort, budget)?,
            Some(cycle) if scene.hunger == 0 && self.annealer.is_some() => {
                Some(cover::enlarge(graph, body, cycle, self.effort, budget)?)
            }
            unchanged => unchanged,
        };
        self.effort = cover::BRIEF;
        self.cycle
            .take_if(|cycle| cycle.len() < body.grown_len() && !cycle.is_hamiltonian(graph));
        Ok(())
    }

    fn eat_on_cycle(&mut self, scene: &Scene) -> Option<Plan> {
        let cycle = self.cycle.as_mut()?;
        if !scene.foods.iter().any(|&food| cycle.contains(food)) {
            *cycle = forage::swap_in(scene, cycle)?;
        }
        match &mut self.annealer {
            Some(annealer) => annealer.plan(scene, cycle),
            None => shortcut::plan(scene, cycle),
        }
    }

    /// Following the cycle always works, whatever became of the planners before.
    fn follow_cycle(&self, scene: &Scene) -> Option<Plan> {
        let route = scene.until_food(self.cycle.as_ref()?.lap(scene.body.head()));
        scene
            .has_food(*route.last()?)
            .then(|| Plan::new(route, Ending::SameCycle))
    }

    /// On a large board, just follows the cycle if food is near.
    ///
    /// A plan costs a pass over the board, which a near food does not repay.
    fn cruise(&self, graph: &Graph, sight: &Sight) -> Option<SafeRoute> {
        const CELLS_PER_MOVE: usize = 256;

        let is_large_board = self.streets.is_none() && self.annealer.is_none();
        let cycle = self.cycle.as_ref().filter(|_| is_large_board)?;
        safety::cruise(graph, sight, cycle, graph.area() / CELLS_PER_MOVE)
    }
}
