//! Chooses which planner to ask, and has its plan checked.

use super::cover::{self, Effort};
use super::model::{Cycle, Scene};
use super::planner::{Annealer, Streets, escape, finish, forage, shortcut};
use super::safety::{self, Ending, Plan, SafeRoute};
use super::sight::Sight;
use crate::search::budget::Budget;
use crate::search::graph::Graph;

/// The laps that it flies without eating before it calls that circling for ever.
const MOST_LAPS: usize = 3;

/// Walls may rule out the cycle that it hopes to rejoin, so it soon stops looking.
const MOST_REJOINS: usize = 4;

/// Up to this many cells, annealing finds better routes than the streets allow.
const SMALL_BOARD: usize = 12 * 12;

/// Plans one game, a course at a time.
#[derive(Debug)]
pub struct Strategy {
    pub streets: Option<Streets>,
    pub annealer: Option<Annealer>,
    /// The cycle that the last course ends on.
    pub cycle: Option<Cycle>,
    /// How hard the next attempt at a larger cycle will try.
    effort: Effort,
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
            effort: Effort::THOROUGH,
            rejoins_left: MOST_REJOINS,
        }
    }

    /// The next course, for a snake that has not eaten for `hunger` moves.
    pub fn course(
        &mut self,
        graph: &Graph,
        sight: &Sight,
        hunger: usize,
        budget: &mut Budget,
    ) -> Option<SafeRoute> {
        if let Some(course) = self.cruise(graph, sight) {
            return Some(course);
        }
        let scene = &Scene::of(sight, graph);
        if scene.foods.is_empty() {
            return None;
        }
        self.cycle
            .take_if(|cycle| !safety::holds(cycle, &scene.body));
        let course = self.choose(scene, hunger, budget);
        // A search that was stopped may have missed the plan that it would have found.
        budget.poll().ok().and(course)
    }

    /// The course of the first planner that has a sound one.
    pub fn choose(
        &mut self,
        scene: &Scene,
        hunger: usize,
        budget: &mut Budget,
    ) -> Option<SafeRoute> {
        self.try_plan(scene, finish::last_food(scene, budget))
            .or_else(|| self.take_streets(scene, hunger))
            .or_else(|| {
                self.improve_cycle(scene, hunger, budget);
                self.take_last_two_cells(scene)
            })
            .or_else(|| self.rejoin(scene, budget))
            .or_else(|| self.dash_while_short(scene, budget))
            .or_else(|| self.eat_on_cycle(scene))
            .or_else(|| self.leave_cycle(scene, hunger, budget))
    }

    fn take_streets(&mut self, scene: &Scene, hunger: usize) -> Option<SafeRoute> {
        let plan = self.streets.as_mut()?.plan(scene, hunger);
        self.try_plan(scene, plan)
    }

    fn take_last_two_cells(&mut self, scene: &Scene) -> Option<SafeRoute> {
        match &self.cycle {
            Some(cycle) if cycle.is_full(scene.graph) => None,
            _ => self.try_plan(scene, finish::last_two_cells(scene)),
        }
    }

    /// A body that someone else laid down may wall cells off from every cycle. A
    /// few moves often free them, while eating first may shut them in for good.
    fn rejoin(&mut self, scene: &Scene, budget: &mut Budget) -> Option<SafeRoute> {
        if self.rejoins_left == 0 || self.annealer.is_none() || scene.body.len() == 1 {
            return None;
        }
        let longest = cover::longest_possible(scene.graph);
        if self
            .cycle
            .as_ref()
            .is_some_and(|cycle| cycle.len() >= longest)
        {
            return None;
        }
        self.rejoins_left -= 1;
        self.try_plan(scene, escape::to_cycle(scene, longest, budget))
    }

    /// A snake too short to be in its own way goes straight for the food, and
    /// finds a new cycle there. Rewiring could never turn the old one round.
    fn dash_while_short(&mut self, scene: &Scene, budget: &mut Budget) -> Option<SafeRoute> {
        const SHORT: usize = 3;

        if scene.body.grown_len() > SHORT || self.annealer.is_none() {
            return None;
        }
        let plan = forage::dash(scene, self.cycle.as_ref()?.len(), budget);
        self.try_plan(scene, plan)
    }

    /// For when the food is off the cycle, or there is no cycle to follow.
    fn leave_cycle(
        &mut self,
        scene: &Scene,
        hunger: usize,
        budget: &mut Budget,
    ) -> Option<SafeRoute> {
        let laps = hunger / self.cycle.as_ref().map_or(scene.graph.room(), Cycle::len);
        if laps >= MOST_LAPS {
            return None;
        }
        let foraging = self.cycle.as_ref().map(|cycle| {
            forage::await_swap(scene, cycle)
                .or_else(|| forage::detour(scene, cycle, laps, budget))
                .unwrap_or_else(|| forage::circle(scene, cycle))
        });
        self.try_plan(scene, foraging)
            .or_else(|| self.try_plan(scene, escape::to_cycle(scene, 0, budget)))
            .or_else(|| self.try_plan(scene, escape::play_on(scene, budget)))
    }

    fn try_plan(&mut self, scene: &Scene, plan: Option<Plan>) -> Option<SafeRoute> {
        safety::approve(scene, plan?, &mut self.cycle)
    }

    /// Finds a cycle if there is none. Tries for a larger one after each food,
    /// since the body that was in the way has moved.
    fn improve_cycle(&mut self, scene: &Scene, hunger: usize, budget: &mut Budget) {
        let (graph, body) = (scene.graph, &scene.body);
        let can_afford_it = self.annealer.is_some();
        self.cycle = match self.cycle.take() {
            None => cover::around(graph, body, self.effort, budget),
            Some(cycle) if hunger == 0 && can_afford_it => {
                cover::enlarge(graph, body, cycle, self.effort, budget)
            }
            unchanged => unchanged,
        };
        self.effort = Effort::BRIEF;
        self.cycle
            .take_if(|cycle| cycle.len() < body.grown_len() && !cycle.is_full(graph));
    }

    fn eat_on_cycle(&mut self, scene: &Scene) -> Option<SafeRoute> {
        let cycle = self.cycle.as_mut()?;
        if !scene.foods.iter().any(|&food| cycle.contains(food)) {
            *cycle = forage::swap_in(scene, cycle)?;
        }
        let plan = match &mut self.annealer {
            Some(annealer) => annealer.plan(scene, cycle),
            None => shortcut::plan(scene, cycle),
        };
        // Following the cycle always works, whatever became of the planner.
        self.try_plan(scene, plan).or_else(|| {
            let route = scene.until_food(self.cycle.as_ref()?.lap(scene.body.head()));
            let ending = Ending::SameCycle;
            self.try_plan(scene, Some(Plan { route, ending }))
        })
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
