//! Lays out one board: the head, then the walls, then the food.

use super::arena::scatter_without_dead_ends;
use super::request::{GenerateError, Kind, Spec};
use super::route::{long_route, zigzag};
use super::walls::scatter_walls;
use crate::board::Rng;
use crate::{Board, Cell, Direction, Edges, Food, Level, Position};

/// A puzzle's food lies within this many rows and columns of the head, so that it can be
/// taken in at a glance, and its par proven, on a board of any size.
const PUZZLE_RADIUS: usize = 16;

/// Steps between two questions to the caller.
const POLL_INTERVAL: u64 = 1 << 13;

/// Counts the steps of the work, and asks the caller at intervals whether to go on.
pub(super) struct Budget<'a> {
    pub steps: u64,
    pub keep_going: &'a mut dyn FnMut() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            steps: 0,
            keep_going,
        }
    }

    pub fn step(&mut self) -> Result<(), GenerateError> {
        self.steps += 1;
        if self.steps.is_multiple_of(POLL_INTERVAL) && !(self.keep_going)() {
            return Err(GenerateError::Stopped);
        }
        Ok(())
    }
}

/// A board in the making. Cells go by their number in reading order, which takes a quarter
/// of the memory of a [`Position`].
pub(super) struct Draft {
    pub board: Board,
    edges: Edges,
}

impl Draft {
    fn new(spec: &Spec) -> Self {
        Self {
            board: Board::empty(spec.rows, spec.cols),
            edges: spec.rules.edges,
        }
    }

    pub fn cells(&self) -> usize {
        self.board.rows() * self.board.cols()
    }

    pub fn position(&self, cell: u32) -> Position {
        let cols = self.board.cols() as u32;
        Position {
            row: (cell / cols) as usize,
            col: (cell % cols) as usize,
        }
    }

    pub fn put(&mut self, cell: u32, content: Cell) {
        self.board.put(self.position(cell), content);
    }

    /// The cells next to one that are not walls.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        let from = self.position(cell);
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.board.neighbour(from, direction, self.edges))
            .filter(|&to| self.board.get(to) != Some(Cell::Wall))
            .map(|to| (to.row * self.board.cols() + to.col) as u32)
    }
}

/// Removes and returns any one of `items`, each with the same chance.
pub(super) fn take_random<T>(items: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(rng.below(items.len())))
}

/// A random level that fits the spec, in time linear in its cells.
pub(super) fn lay_out(
    spec: &Spec,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    let mut draft = Draft::new(spec);
    let (mut head, radius) = match spec.kind {
        Kind::Plain => (
            (spec.rows / 2 * spec.cols + spec.cols / 2) as u32,
            usize::MAX,
        ),
        Kind::Puzzle => (rng.below(draft.cells()) as u32, PUZZLE_RADIUS),
    };
    let is_arena = spec.rules.food == Food::Respawn;
    if !(is_arena && scatter_without_dead_ends(&mut draft, head, spec.walls, rng, budget)?) {
        draft = Draft::new(spec);
        scatter_walls(&mut draft, &[head], spec.walls, rng, budget)?;
    }
    let mut places = match spec.rules.food {
        _ if spec.food == 0 => Vec::new(),
        Food::Respawn => (0..draft.cells() as u32)
            .filter(|&cell| cell != head)
            .filter(|&cell| draft.board.get(draft.position(cell)) == Some(Cell::Empty))
            .collect(),
        // A snake of any length can follow a route that never crosses itself, so food that
        // lies along one can always be eaten.
        Food::Fixed => long_route(&draft, head, radius, rng, budget)?,
    };
    if places.len() < spec.food {
        // Too crowded for luck: lay the route first, and keep the walls off it.
        draft = Draft::new(spec);
        let spare = draft.cells() - spec.walls - spec.food - 1;
        places = zigzag(spec.cols).take(1 + spec.food + spare / 2).collect();
        scatter_walls(&mut draft, &places, spec.walls, rng, budget)?;
        head = places.swap_remove(0);
    }
    for cell in std::iter::from_fn(|| take_random(&mut places, rng)).take(spec.food) {
        budget.step()?;
        draft.put(cell, Cell::Food);
    }
    let head = draft.position(head);
    Ok(Level::new(draft.board, head).with_rules(spec.rules)?)
}
