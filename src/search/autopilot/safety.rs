//! Why the pilot cannot lose.
//!
//! **The invariant: whenever the snake has eaten, its body lies along a cycle
//! as one unbroken stretch.**
//!
//! The rest of the cycle is then free, and leads from the head to the tail. On
//! a full cycle the snake can therefore always go on: the cell ahead is free
//! until no cell is, which is the win. And it meets every food within a lap.
//!
//! Planners are not trusted. They propose a [`Plan`], and the pilot can fly only
//! the [`Course`] that [`approve`] makes of it. A plan stops at its first food,
//! and food appears only when food is eaten, so nothing can surprise it on the
//! way, and the check is exact.

use super::Sight;
use super::model::{Body, Cycle, Grid, Scene, Spot};
use crate::Cell;

/// What a planner proposes.
#[derive(Debug)]
pub struct Plan {
    /// The cells that the head will enter, in order.
    pub route: Vec<Spot>,
    pub ending: Ending,
}

/// Where a route leaves the snake.
#[derive(Debug)]
pub enum Ending {
    /// On the cycle that it is on now.
    SameCycle,
    /// On this cycle.
    NewCycle(Cycle),
    /// On no cycle: the game is all but won, or no cycle is within reach.
    Adrift,
}

/// A route that is known to be survived.
#[derive(Debug, Default)]
pub struct Course(std::vec::IntoIter<Spot>);

impl Iterator for Course {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        self.0.next()
    }
}

/// Checks `plan`, and if it is sound makes `cycle` the one that it ends on.
pub fn approve(scene: &Scene, plan: Plan, cycle: &mut Option<Cycle>) -> Option<Course> {
    let body = rehearse(scene, &plan.route)?;
    match plan.ending {
        Ending::SameCycle if holds(cycle.as_ref()?, &body) => {}
        Ending::NewCycle(new) if holds(&new, &body) => *cycle = Some(new),
        Ending::Adrift => *cycle = None,
        Ending::SameCycle | Ending::NewCycle(_) => return None,
    }
    Some(Course(plan.route.into_iter()))
}

/// The way along `cycle` to a food within `reach` steps, for a body that it holds.
///
/// Free cells ahead on the cycle keep the invariant whatever the tail does, so
/// this needs no rehearsal, and its cost does not grow with the board.
pub fn cruise(grid: &Grid, sight: &Sight, cycle: &Cycle, reach: usize) -> Option<Course> {
    let head = Some(grid.spot(sight.head())).filter(|&head| cycle.contains(head))?;
    let cell = |spot| sight.board().get(grid.position(spot));
    let empty = cycle
        .lap(head)
        .take(reach)
        .take_while(|&spot| cell(spot) == Some(Cell::Empty));
    let route: Vec<Spot> = cycle.lap(head).take(empty.count() + 1).collect();
    (cell(*route.last()?) == Some(Cell::Food)).then(|| Course(route.into_iter()))
}

/// The invariant: `body` lies along `cycle` as one stretch, head foremost.
pub fn holds(cycle: &Cycle, body: &Body) -> bool {
    let mut pairs = body.cells().zip(body.cells().skip(1));
    body.cells().all(|cell| cycle.contains(cell))
        && pairs.all(|(ahead, behind)| cycle.next(behind) == ahead)
}

/// The body after `route`, unless the route is empty, jumps, kills, or goes on
/// after a food.
pub fn rehearse(scene: &Scene, route: &[Spot]) -> Option<Body> {
    let (_, on_the_way) = route.split_last()?;
    if on_the_way.iter().any(|&spot| scene.has_food(spot)) {
        return None;
    }
    let mut body = scene.body.clone();
    for &spot in route {
        if !scene.grid.touches(body.head(), spot) || !body.can_enter(spot) {
            return None;
        }
        if scene.has_food(spot) {
            body.feed();
        }
        body.advance(spot);
    }
    Some(body)
}
