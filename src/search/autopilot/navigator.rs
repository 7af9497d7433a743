//! Chooses which planner to ask, and has its plan checked.

use super::Sight;
use super::cover::{self, Effort};
use super::model::{Cycle, Grid, Scene};
use super::planner::{Annealer, Streets, escape, finish, forage, shortcut};
use super::safety::{self, Course, Ending, Plan};
use super::watch::Watch;

/// The laps that it flies without eating before it calls that circling for ever.
const MOST_LAPS: usize = 3;

/// Walls may rule out the cycle that it hopes to rejoin, so it soon stops looking.
const MOST_REJOINS: usize = 4;

/// Up to this many cells, annealing finds better routes than the streets allow.
const SMALL_BOARD: usize = 12 * 12;

/// Plans one game, a course at a time.
#[derive(Debug)]
pub struct Navigator {
    pub streets: Option<Streets>,
    pub annealer: Option<Annealer>,
    /// The cycle that the last course ends on.
    pub cycle: Option<Cycle>,
    /// How hard the next attempt at a larger cycle will try.
    effort: Effort,
    /// How many more times it may search for a way onto a larger cycle.
    rejoins_left: usize,
}

impl Navigator {
    pub fn new(grid: &Grid) -> Self {
        let (streets, annealer) = (
            Streets::new(grid).filter(|_| grid.area() > SMALL_BOARD),
            Annealer::new(grid),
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
        grid: &Grid,
        sight: &Sight,
        hunger: usize,
        watch: &mut Watch,
    ) -> Option<Course> {
        if let Some(course) = self.cruise(grid, sight) {
            return Some(course);
        }
        let scene = &Scene::of(sight, grid);
        if scene.foods.is_empty() {
            return None;
        }
        self.cycle
            .take_if(|cycle| !safety::holds(cycle, &scene.body));
        let course = self.choose(scene, hunger, watch);
        // A search that was stopped may have missed the plan that it would have found.
        watch.ask().and(course)
    }

    /// The course of the first planner that has a sound one.
    pub fn choose(&mut self, scene: &Scene, hunger: usize, watch: &mut Watch) -> Option<Course> {
        self.try_plan(scene, finish::last_food(scene, watch))
            .or_else(|| self.take_streets(scene, hunger))
            .or_else(|| {
                self.improve_cycle(scene, hunger, watch);
                self.take_last_two_cells(scene)
            })
            .or_else(|| self.rejoin(scene, watch))
            .or_else(|| self.dash_while_short(scene, watch))
            .or_else(|| self.eat_on_cycle(scene))
            .or_else(|| self.leave_cycle(scene, hunger, watch))
    }

    fn take_streets(&mut self, scene: &Scene, hunger: usize) -> Option<Course> {
        let plan = self.streets.as_mut()?.plan(scene, hunger);
        self.try_plan(scene, plan)
    }

    fn take_last_two_cells(&mut self, scene: &Scene) -> Option<Course> {
        match &self.cycle {
            Some(cycle) if cycle.is_full(scene.grid) => None,
            _ => self.try_plan(scene, finish::last_two_cells(scene)),
        }
    }

    /// A body that someone else laid down may wall cells off from every cycle. A
    /// few moves often free them, while eating first may shut them in for good.
    fn rejoin(&mut self, scene: &Scene, watch: &mut Watch) -> Option<Course> {
        if self.rejoins_left == 0 || self.annealer.is_none() || scene.body.len() == 1 {
            return None;
        }
        let longest = cover::longest_possible(scene.grid);
        if self
            .cycle
            .as_ref()
            .is_some_and(|cycle| cycle.len() >= longest)
        {
            return None;
        }
        self.rejoins_left -= 1;
        self.try_plan(scene, escape::to_cycle(scene, longest, watch))
    }

    /// A snake too short to be in its own way goes straight for the food, and
    /// finds a new cycle there. Rewiring could never turn the old one round.
    fn dash_while_short(&mut self, scene: &Scene, watch: &mut Watch) -> Option<Course> {
        const SHORT: usize = 3;

        if scene.body.grown_len() > SHORT || self.annealer.is_none() {
            return None;
        }
        let plan = forage::dash(scene, self.cycle.as_ref()?.len(), watch);
        self.try_plan(scene, plan)
    }

    /// For when the food is off the cycle, or there is no cycle to follow.
    fn leave_cycle(&mut self, scene: &Scene, hunger: usize, watch: &mut Watch) -> Option<Course> {
        let laps = hunger / self.cycle.as_ref().map_or(scene.grid.room(), Cycle::len);
        if laps >= MOST_LAPS {
            return None;
        }
        let foraging = self.cycle.as_ref().map(|cycle| {
            forage::await_trade(scene, cycle)
                .or_else(|| forage::sortie(scene, cycle, laps, watch))
                .unwrap_or_else(|| forage::circle(scene, cycle))
        });
        self.try_plan(scene, foraging)
            .or_else(|| self.try_plan(scene, escape::to_cycle(scene, 0, watch)))
            .or_else(|| self.try_plan(scene, escape::play_on(scene, watch)))
    }

    fn try_plan(&mut self, scene: &Scene, plan: Option<Plan>) -> Option<Course> {
        safety::approve(scene, plan?, &mut self.cycle)
    }

    /// Finds a cycle if there is none. Tries for a larger one after each food,
    /// since the body that was in the way has moved.
    fn improve_cycle(&mut self, scene: &Scene, hunger: usize, watch: &mut Watch) {
        let (grid, body) = (scene.grid, &scene.body);
        let can_afford_it = self.annealer.is_some();
        self.cycle = match self.cycle.take() {
            None => cover::around(grid, body, self.effort, watch),
            Some(cycle) if hunger == 0 && can_afford_it => {
                cover::enlarge(grid, body, cycle, self.effort, watch)
            }
            unchanged => unchanged,
        };
        self.effort = Effort::BRIEF;
        self.cycle
            .take_if(|cycle| cycle.len() < body.grown_len() && !cycle.is_full(grid));
    }

    fn eat_on_cycle(&mut self, scene: &Scene) -> Option<Course> {
        let cycle = self.cycle.as_mut()?;
        if !scene.foods.iter().any(|&food| cycle.contains(food)) {
            *cycle = forage::trade(scene, cycle)?;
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
    fn cruise(&self, grid: &Grid, sight: &Sight) -> Option<Course> {
        const CELLS_PER_MOVE: usize = 256;

        let is_large_board = self.streets.is_none() && self.annealer.is_none();
        let cycle = self.cycle.as_ref().filter(|_| is_large_board)?;
        safety::cruise(grid, sight, cycle, grid.area() / CELLS_PER_MOVE)
    }
}
