//! Finds a refuge for a snake: a cycle that holds it, in whichever part of the level.

use super::cover;
use super::explore::{Order, Search, explore};
use super::model::{Body, Cycle, Node, Scene};
use super::safety::Refuge;
use crate::search::budget::{Budget, Found};

/// A way back onto a cycle is looked for only a few moves ahead.
const REJOIN: Search = Search::new(Order::BreadthFirst, 10_000);

/// The work for finding a place for a new cycle: so much for any board, and more for each cell.
const BUILD_WORK: usize = 20_000;
const BUILD_WORK_PER_CELL: usize = 64;

/// A search for a refuge, with what the refuge must offer beyond holding the snake.
#[derive(Clone, Copy)]
pub struct RefugeSearch<'a> {
    pub scene: &'a Scene<'a>,
    /// The cycle of the snake's present refuge.
    pub current: Option<&'a Cycle>,
    /// Whether the cycle must be complete.
    pub complete: bool,
    /// The fewest cells in a newly built cycle.
    pub cells: usize,
    /// The snake must still get onto the cycle if this much food lands in its way. The search makes
    /// it grow by all of that at once: a snake that grows later covers only some of the same cells
    /// at each step, so it gets through too.
    pub meals: usize,
}

impl<'a> RefugeSearch<'a> {
    /// The search for a snake that has waited `laps` on its `current` cycle.
    ///
    /// A complete cycle is given up only for another as long, so that a sure win stays sure.
    /// Otherwise the snake asks for less with each lap, or it might wait for ever.
    pub fn new(scene: &'a Scene<'a>, current: Option<&'a Cycle>, laps: usize) -> Self {
        /// New food seldom lands in the way more often than this.
        const LIKELY_MEALS: usize = 2;

        let mut search = Self {
            scene,
            current,
            complete: current.is_some_and(|cycle| cycle.is_complete(scene.graph)),
            cells: 0,
            meals: 0,
        };
        let len = current.map_or(0, Cycle::len);
        // A short snake soon leaves any cycle, so a small one will do.
        let wanted = if scene.is_short() {
            0
        } else {
            len.min(scene.final_len())
        };
        if search.complete {
            search.cells = len;
            search.meals = scene.foods_to_win;
        } else if laps == 0 {
            // It needs a refuge only for the meals after this one and before the one that wins.
            let meals_between = scene.foods_to_win.saturating_sub(2);
            search.cells = wanted;
            search.meals = LIKELY_MEALS.min(meals_between);
        } else if laps == 1 {
            search.cells = wanted - wanted / 8;
        }
        search
    }

    /// A refuge for `body`.
    pub fn find(self, body: &Body, budget: &mut Budget) -> Found<Refuge> {
        // A new cycle is tried first, because it takes in the cell of this meal, which a longer
        // snake may find hard to reach again. A complete one is costly to build, so it comes last.
        let work = BUILD_WORK + BUILD_WORK_PER_CELL * self.scene.graph.room();
        let mut refuge = None;
        if !self.complete {
            refuge = self.build(body, |_| true, work, budget)?;
        }
        if refuge.is_none()
            && let Some(cycle) = self.current
        {
            refuge = self.join(body, cycle, REJOIN, budget)?;
        }
        if refuge.is_none() && self.complete {
            refuge = self.cycle_around(body, budget)?.map(Refuge::from);
        }
        Ok(refuge)
    }

    /// A way for `body` onto `cycle`, in either direction round it.
    pub fn join(
        self,
        body: &Body,
        cycle: &Cycle,
        search: Search,
        budget: &mut Budget,
    ) -> Found<Refuge> {
        let len = body.grown_len() + self.meals;
        if cycle.len() <= len {
            return Ok(None);
        }
        let try_route = |route: &[Node], body: &mut Body, _: &mut Budget| {
            let head = body.head();
            let cycle = if !cycle.contains(head) {
                None
            } else if body.survives(cycle.lap(head).take(len)) {
                Some(cycle.clone())
            } else if body.survives(cycle.lap(head).rev().skip(1).take(len)) {
                Cycle::through(self.scene.graph, cycle.lap(head).rev().collect())
            } else {
                None
            };
            Ok(cycle.map(|cycle| {
                let mut approach = route.to_vec();
                approach.extend(cycle.lap(head).take(len));
                Refuge { approach, cycle }
            }))
        };
        explore(self.scene, self.fed(body), search, budget, try_route)
    }

    /// A new cycle around `body`, after an approach that `may_take` allows. No cycle can hold a
    /// body that lies in a door, so the approach is what takes it through.
    pub fn build(
        self,
        body: &Body,
        may_take: impl Fn(&[Node]) -> bool,
        work: usize,
        budget: &mut Budget,
    ) -> Found<Refuge> {
        let try_route = |route: &[Node], body: &mut Body, budget: &mut Budget| {
            if may_take(route)
                && let Some(cycle) = self.cycle_around(body, budget)?
            {
                let approach = route.to_vec();
                return Ok(Some(Refuge { approach, cycle }));
            }
            Ok(None)
        };
        let search = Search::new(Order::DepthFirst, work);
        explore(self.scene, self.fed(body), search, budget, try_route)
    }

    fn cycle_around(self, body: &Body, budget: &mut Budget) -> Found<Cycle> {
        let graph = self.scene.graph;
        let is_enough = |cycle: &Cycle| {
            let has_room = !self.complete && cycle.len() > body.grown_len();
            cycle.len() >= self.cells && (has_room || cycle.is_complete(graph))
        };
        // A short snake soon leaves any cycle, so it need not pay for a large one.
        if self.scene.is_short() && !self.complete {
            let smallest = cover::smallest(graph, body, budget)?;
            if smallest.as_ref().is_none_or(is_enough) {
                return Ok(smallest);
            }
        }
        Ok(cover::around(graph, body, cover::BRIEF, budget)?.filter(is_enough))
    }

    fn fed(self, body: &Body) -> Body {
        let mut body = body.clone();
        body.feed(self.meals);
        body
    }
}
