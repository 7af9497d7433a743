//! Finds a first win on a board of any size: head for the nearest food, and when that ends
//! badly, take back some meals and try something else.

use super::effort::{Effort, Stopped};
use super::maze::Node;
use super::survey::Survey;
use super::walker::{Step, Walker};
use crate::Direction;
use crate::rng::Rng;

/// How a cell was reached in a search for food.
#[derive(Clone, Copy)]
struct Lead {
    node: Node,
    direction: Direction,
    /// The index of the lead before this one.
    from: u32,
}

/// A greedy player with an undo key.
pub(super) struct Forager<'a> {
    survey: &'a Survey,
    rng: Rng,
    /// The walker's depth after each meal.
    meals: Vec<usize>,
    leads: Vec<Lead>,
    /// Marks the cells in `leads`.
    reached: Vec<bool>,
    /// The moves that ate the most so far, and how much.
    best_try: (usize, Vec<Direction>),
}

impl<'a> Forager<'a> {
    pub fn new(survey: &'a Survey, cells: usize) -> Self {
        Self {
            survey,
            rng: Rng::new(0),
            meals: Vec::new(),
            leads: Vec::new(),
            reached: vec![false; cells],
            best_try: (0, Vec::new()),
        }
    }

    /// The moves that ate the most. None of them kills.
    pub fn into_best_try(self) -> Vec<Direction> {
        self.best_try.1
    }

    /// Plays for a win. It gives up only when stuck, and after `work` without progress.
    pub fn run(
        &mut self,
        walker: &mut Walker,
        work: u64,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        self.meals.clear();
        walker.back_to(0, effort)?;
        let (mut record, mut setbacks) = (0, 0_u64);
        let mut until = effort.work() + work;
        loop {
            let won = self.eat_until_stuck(walker, effort);
            if self.meals.len() > self.best_try.0 {
                let mut moves = walker.moves();
                moves.truncate(self.meals.last().copied().unwrap_or(0));
                self.best_try = (self.meals.len(), moves);
            }
            if won? {
                return Ok(Some(walker.moves()));
            }
            if self.meals.len() > record {
                (record, setbacks) = (self.meals.len(), 0);
                until = effort.work() + work;
            } else if effort.work() >= until {
                return Ok(None);
            }
            setbacks += 1;
            // Mostly a short retreat, but twice as far half as often.
            let undone = self.rng.below(2 << setbacks.trailing_zeros().min(24));
            self.meals.truncate(self.meals.len().saturating_sub(undone));
            walker.back_to(self.meals.last().copied().unwrap_or(0), effort)?;
            if self.wander(walker, effort)? {
                return Ok(Some(walker.moves()));
            }
        }
    }

    /// Says whether the game was won.
    fn eat_until_stuck(
        &mut self,
        walker: &mut Walker,
        effort: &mut Effort,
    ) -> Result<bool, Stopped> {
        while let Some(route) = self.route_to_food(walker, effort)? {
            for direction in route {
                match self.play(direction, walker, effort)? {
                    Step::Won => return Ok(true),
                    Step::Blocked => return Ok(false),
                    Step::Moved | Step::Ate => {}
                }
            }
        }
        Ok(false)
    }

    /// Makes a few random moves, so that the next try differs. Says whether they won.
    fn wander(&mut self, walker: &mut Walker, effort: &mut Effort) -> Result<bool, Stopped> {
        let most = 4 << self.rng.below(5);
        for _ in 0..self.rng.below(most) {
            let direction = Direction::ALL[self.rng.below(4)];
            if self.play(direction, walker, effort)? == Step::Won {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn play(
        &mut self,
        direction: Direction,
        walker: &mut Walker,
        effort: &mut Effort,
    ) -> Result<Step, Stopped> {
        let step = walker.step(direction, effort)?;
        if step == Step::Ate {
            self.meals.push(walker.depth());
        }
        Ok(step)
    }

    fn route_to_food(
        &mut self,
        walker: &Walker,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        for lead in self.leads.drain(..) {
            self.reached[lead.node as usize] = false;
        }
        let Some(mut index) = self.nearest_food(walker, effort)? else {
            return Ok(None);
        };
        let mut route = Vec::new();
        while index > 0 {
            route.push(self.leads[index].direction);
            index = self.leads[index].from as usize;
        }
        route.reverse();
        Ok(Some(route))
    }

    /// A breadth-first search that knows when the body will have moved on. Of the nearest
    /// food it picks the most hemmed in, which would be the hardest to come back for.
    fn nearest_food(
        &mut self,
        walker: &Walker,
        effort: &mut Effort,
    ) -> Result<Option<usize>, Stopped> {
        let maze = walker.maze;
        self.reached[walker.head() as usize] = true;
        self.leads.push(Lead {
            node: walker.head(),
            direction: Direction::Up,
            from: 0,
        });
        let (mut ring, mut moves) = (0..1, 0);
        while !ring.is_empty() {
            moves += 1;
            let mut nearest: Option<(usize, usize)> = None;
            for from in ring.clone() {
                effort.spend(2)?;
                for (direction, node) in maze.exits(self.leads[from].node) {
                    if self.reached[node as usize] || !walker.is_clear_in(node, moves) {
                        continue;
                    }
                    if walker.has_food(node) {
                        if self.survey.is_trap(node, self.meals.len() + 1) {
                            continue;
                        }
                        let ways_on = maze.exits(node);
                        let ways_on = ways_on.filter(|&(_, to)| walker.is_clear_in(to, moves));
                        let choice = (ways_on.count(), self.leads.len());
                        nearest = Some(nearest.map_or(choice, |other| other.min(choice)));
                    }
                    self.reached[node as usize] = true;
                    self.leads.push(Lead {
                        node,
                        direction,
                        from: from as u32,
                    });
                }
            }
            if let Some((_, index)) = nearest {
                return Ok(Some(index));
            }
            ring = ring.end..self.leads.len();
        }
        Ok(None)
    }
}
