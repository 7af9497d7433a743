//! Walks a game forwards and back through the real engine, for every search to share.

use super::gates::Gates;
use super::solution::Limit;
use crate::search::budget::Budget;
use crate::search::graph::Graph;
use crate::search::node::{Node, NodeMap};
use crate::{Cause, Cell, Direction, Game, Status, Tail};

/// No search goes further than this from its start, which the engine can undo.
const MAX_DEPTH: usize = 10_000_000;

/// How much of the body is looked at to explain a closed gate. Past it the whole body is blamed.
const LONGEST_FRONT: usize = 64;

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Moved,
    Ate,
    Won,
    /// The move kills, so it was not made.
    Blocked(Cause),
}

/// The head's arrival in a cell.
struct Arrival {
    node: Node,
    direction: Direction,
    /// What this arrival overwrote in `Walker::last_visit`.
    earlier_visit: u32,
}

/// A game, and the trail that its head has left.
pub(super) struct Walker<'a> {
    pub graph: &'a Graph,
    gates: &'a Gates,
    game: Game,
    /// The starting snake from tail to head, then the moves made since.
    trail: Vec<Arrival>,
    start_length: usize,
    /// For each cell, how long the trail was when the head last entered it; 0 for never.
    last_visit: NodeMap<u32>,
}

impl<'a> Walker<'a> {
    pub fn new(
        game: &Game,
        graph: &'a Graph,
        gates: &'a Gates,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let body: Vec<Node> = game.snake().map(|part| graph.node(part)).collect();
        let mut walker = Self {
            graph,
            gates,
            game: game.clone(),
            trail: Vec::with_capacity(body.len()),
            start_length: body.len(),
            last_visit: graph.map(0),
        };
        for (index, &node) in body.iter().enumerate().rev() {
            budget.spend(1)?;
            // Nothing reads the direction of the tail, which has no cell behind it.
            let direction = body
                .get(index + 1)
                .and_then(|&behind| graph.direction(behind, node))
                .unwrap_or(Direction::Up);
            walker.record(node, direction);
        }
        Ok(walker)
    }

    fn record(&mut self, node: Node, direction: Direction) {
        let visit = self.trail.len() as u32 + 1;
        let earlier_visit = std::mem::replace(&mut self.last_visit[node], visit);
        self.trail.push(Arrival {
            node,
            direction,
            earlier_visit,
        });
    }

    pub fn step(&mut self, direction: Direction, budget: &mut Budget) -> Result<Step, Limit> {
        budget.count_position()?;
        // The searches look at every plate after a move.
        budget.spend(self.gates.plates.nodes.len())?;
        if self.depth() == MAX_DEPTH {
            return Err(Limit::Moves);
        }
        let score = self.game.score();
        let step = match self.game.go_ahead(direction) {
            Status::Playing if self.game.score() == score => Step::Moved,
            Status::Playing => Step::Ate,
            Status::Won => Step::Won,
            Status::Dead(cause) => {
                self.game.undo().map_err(|_| Limit::Moves)?;
                return Ok(Step::Blocked(cause));
            }
        };
        self.record(self.graph.node(self.game.head()), direction);
        Ok(step)
    }

    /// Takes back moves until `depth` are left.
    pub fn back_to(&mut self, depth: usize, budget: &mut Budget) -> Result<(), Limit> {
        for arrival in self.trail.drain(self.start_length + depth..).rev() {
            self.game.undo().map_err(|_| Limit::Moves)?;
            self.last_visit[arrival.node] = arrival.earlier_visit;
            budget.spend(1)?;
        }
        Ok(())
    }

    pub fn back(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        self.back_to(self.depth().saturating_sub(1), budget)
    }

    /// How many moves have been made since the start.
    pub fn depth(&self) -> usize {
        self.trail.len() - self.start_length
    }

    /// The moves made since the start.
    pub fn moves(&self) -> Vec<Direction> {
        let made = &self.trail[self.start_length..];
        made.iter().map(|arrival| arrival.direction).collect()
    }

    pub fn head(&self) -> Node {
        self.graph.node(self.game.head())
    }

    pub fn length(&self) -> usize {
        self.game.length()
    }

    pub fn has_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    pub fn exits_are_open(&self) -> bool {
        self.game.exits_are_open()
    }

    pub fn has_food(&self, node: Node) -> bool {
        self.game.board().get(self.graph.position(node)) == Some(Cell::Food)
    }

    /// Whether `piece` is at `node`, under the snake or not.
    pub fn has_piece(&self, node: Node, piece: Cell) -> bool {
        self.game.level().board().get(self.graph.position(node)) == Some(piece)
    }

    /// The moves that laid the body, latest first. With the head they give the whole snake.
    pub fn shape(&self) -> impl Iterator<Item = Direction> {
        let body = self.trail.iter().rev().take(self.length() - 1);
        body.map(|arrival| arrival.direction)
    }

    /// How many moves ago the head was in a cell: for a part of the snake, its index.
    pub fn age(&self, node: Node) -> usize {
        self.trail.len() - self.last_visit[node] as usize
    }

    /// How many plates are under the snake.
    pub fn covered_plates(&self) -> usize {
        let plates = self.gates.plates.nodes.iter();
        plates
            .filter(|&&plate| self.age(plate) < self.length())
            .count()
    }

    /// Why the move onto `next` has just been blocked, as a count of cells behind the head: it is
    /// blocked for every snake of this length that has those cells where this one has.
    pub fn reach_of_block(&self, next: Node, cause: Cause) -> usize {
        if cause != Cause::Gate {
            return self.age(next);
        }
        if self.gates.is_barred(self.head(), next) {
            return 0;
        }
        // The gate stays closed once the rest of the body is too short for the plates that the
        // front does not cover.
        let plates = &self.gates.plates;
        let body = self.trail.iter().rev().take(self.length());
        for (reach, arrival) in body.take(LONGEST_FRONT).enumerate() {
            let is_under_front = |plate| self.age(plate) <= reach;
            let cells = plates.cells_to_cover_the_rest(arrival.node, is_under_front);
            if reach + cells as usize >= self.length() {
                return reach;
            }
        }
        self.length() - 1
    }

    /// Whether a head that enters a cell on the `moves`-th move from now, without eating on the
    /// way, finds neither the body nor a closed gate there. It is used only to find routes, whose
    /// moves the engine then checks.
    pub fn is_clear_in(&self, node: Node, moves: usize) -> bool {
        let tail_vacates = self.game.rules().tail == Tail::Vacates;
        if self.still_covers(node, moves - usize::from(!tail_vacates)) {
            return false;
        }
        if !self.gates.exist() || !self.has_piece(node, Cell::Gate) {
            return true;
        }
        let mut plates = self.gates.plates.nodes.iter();
        plates.all(|&plate| self.still_covers(plate, moves - 1))
    }

    /// Whether the snake is on a cell, and will not have left it after `moves` more.
    fn still_covers(&self, node: Node, moves: usize) -> bool {
        let age = self.age(node);
        age < self.length() && age + moves < self.length() + self.game.growth()
    }
}
