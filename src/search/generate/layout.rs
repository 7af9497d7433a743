//! Lays out one board: the head, then the walls, then the food.

use super::arena::scatter_without_dead_ends;
use super::request::{GenerateError, Kind, Spec};
use super::route::{long_route, zigzag};
use super::sketch::{Sketch, take_random};
use super::walls::scatter_walls;
use crate::board::Rng;
use crate::search::budget::Budget;
use crate::search::node::Node;
use crate::{Cell, Food, Level, Position};

/// A puzzle's food lies within this many rows and columns of the head, so that it can be
/// taken in at a glance, and its par proven, on a board of any size.
const PUZZLE_RADIUS: usize = 16;

/// A random level that fits the spec, in time linear in its cells.
pub(super) fn lay_out(
    spec: &Spec,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    let mut sketch = Sketch::new(spec);
    let mut head = match spec.kind {
        Kind::Plain => sketch
            .graph
            .node(Position::new(spec.rows / 2, spec.cols / 2)),
        Kind::Puzzle => Node::new(rng.below(sketch.graph.area())),
    };
    let radius = match spec.kind {
        Kind::Plain => usize::MAX,
        Kind::Puzzle => PUZZLE_RADIUS,
    };
    let has_its_walls = spec.rules.food == Food::Respawn
        && scatter_without_dead_ends(&mut sketch, head, spec.walls, rng, budget)?;
    if !has_its_walls {
        sketch = Sketch::new(spec);
        scatter_walls(&mut sketch, &[head], spec.walls, rng, budget)?;
    }
    let mut places = match spec.rules.food {
        _ if spec.food == 0 => Vec::new(),
        Food::Respawn => sketch
            .cells()
            .filter(|&cell| cell != head)
            .filter(|&cell| sketch.board.get(sketch.graph.position(cell)) == Some(Cell::Empty))
            .collect(),
        // A snake of any length can follow a route that never crosses itself, so food that
        // lies along one can always be eaten.
        Food::Fixed => long_route(&sketch.graph, head, radius, rng, budget)?,
    };
    if places.len() < spec.food {
        // The walls left no route long enough, so lay the route first and keep them off it.
        sketch = Sketch::new(spec);
        let spare = sketch.graph.area() - spec.walls - spec.food - 1;
        places = zigzag(spec.cols).take(1 + spec.food + spare / 2).collect();
        scatter_walls(&mut sketch, &places, spec.walls, rng, budget)?;
        head = places.swap_remove(0);
    }
    for cell in std::iter::from_fn(|| take_random(&mut places, rng)).take(spec.food) {
        budget.spend(1)?;
        sketch.put(cell, Cell::Food);
    }
    let head = sketch.graph.position(head);
    Ok(Level::new(sketch.board, head).with_rules(spec.rules)?)
}
