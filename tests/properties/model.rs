//! The rules as the manual states them, in the slowest and most obvious way.

use std::collections::BTreeSet;

use snake::{Cause, Cell, Direction, Edges, Food, Level, Position, Rules, Status, Tail};

#[derive(Debug, Clone)]
pub struct Model {
    size: (usize, usize),
    rules: Rules,
    seed: u64,
    walls: BTreeSet<Position>,
    pub exits: BTreeSet<Position>,
    pub plates: BTreeSet<Position>,
    pub gates: BTreeSet<Position>,
    pub room: BTreeSet<Position>,
    pub snake: Vec<Position>,
    pub food: BTreeSet<Position>,
    pub score: u32,
    pub moves: u64,
    pub status: Status,
    to_grow: usize,
}

impl Model {
    pub fn new(level: &Level) -> Self {
        let board = level.board();
        let snake = [&[level.start()], level.body()].concat();
        let mut model = Self {
            size: (board.rows(), board.cols()),
            rules: level.rules(),
            seed: level.seed().unwrap_or(0),
            walls: board.positions_of(Cell::Wall).collect(),
            exits: board.positions_of(Cell::Exit).collect(),
            plates: board.positions_of(Cell::Plate).collect(),
            gates: board.positions_of(Cell::Gate).collect(),
            room: BTreeSet::new(),
            food: board.positions_of(Cell::Food).collect(),
            score: 0,
            moves: 0,
            status: Status::Playing,
            to_grow: (level.rules().length as usize).saturating_sub(snake.len()),
            snake,
        };
        let mut pending = vec![level.start()];
        while let Some(cell) = pending.pop() {
            if !model.walls.contains(&cell) && model.room.insert(cell) {
                pending.extend(
                    Direction::ALL
                        .iter()
                        .filter_map(|&way| model.next_to(cell, way)),
                );
            }
        }
        model.place_food();
        model.judge();
        model
    }

    pub fn play(&mut self, direction: Direction) {
        if self.status != Status::Playing {
            return;
        }
        self.moves += 1;
        let Some(target) = self.next_to(self.snake[0], direction) else {
            self.status = Status::Dead(Cause::Edge);
            return;
        };
        let eats = self.food.contains(&target);
        let grows = eats || self.to_grow > 0;
        let tail_leaves = self.rules.tail == Tail::Vacates && !grows;
        if self.walls.contains(&target) {
            self.status = Status::Dead(Cause::Wall);
        } else if self.snake[..self.snake.len() - usize::from(tail_leaves)].contains(&target) {
            self.status = Status::Dead(Cause::Body);
        } else if self.gates.contains(&target) && !self.gates_are_open() {
            self.status = Status::Dead(Cause::Gate);
        } else {
            self.snake.insert(0, target);
            if eats {
                self.food.remove(&target);
                self.score += 1;
                self.place_food();
            } else if grows {
                self.to_grow -= 1;
            } else {
                self.snake.pop();
            }
            self.judge();
        }
    }

    pub fn gates_are_open(&self) -> bool {
        !self.gates.is_empty() && self.plates.iter().all(|plate| self.snake.contains(plate))
    }

    pub fn exits_are_open(&self) -> bool {
        !self.exits.is_empty() && (self.food.is_empty() || self.has_reached_goal())
    }

    fn has_reached_goal(&self) -> bool {
        self.rules.goal.is_some_and(|goal| self.score >= goal)
    }

    fn next_to(&self, from: Position, direction: Direction) -> Option<Position> {
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Left => (0, -1),
            Direction::Down => (1, 0),
            Direction::Right => (0, 1),
        };
        let along = |at: usize, step: isize, side: usize| match self.rules.edges {
            Edges::Wrap => Some((at + side).wrapping_add_signed(step) % side),
            _ => at.checked_add_signed(step).filter(|&to| to < side),
        };
        Some(Position::new(
            along(from.row, down, self.size.0)?,
            along(from.col, right, self.size.1)?,
        ))
    }

    fn judge(&mut self) {
        let is_won = if !self.exits.is_empty() {
            self.exits_are_open() && self.exits.contains(&self.snake[0])
        } else if self.rules.food == Food::Fixed {
            (self.score > 0 && self.food.is_empty()) || self.has_reached_goal()
        } else {
            self.snake.len() == self.room.len() || self.has_reached_goal()
        };
        if is_won {
            self.status = Status::Won;
        }
    }

    /// The steps under "Where food lands" in the manual.
    fn place_food(&mut self) {
        let is_free = |cell: &&Position| !self.snake.contains(cell) && !self.food.contains(cell);
        let free: Vec<Position> = self.room.iter().filter(is_free).copied().collect();
        if self.rules.food == Food::Fixed || free.is_empty() {
            return;
        }
        let mut state = splitmix(&mut self.seed.clone()) ^ u64::from(self.score);
        let mut below =
            |bound: usize| ((u128::from(splitmix(&mut state)) * bound as u128) >> 64) as usize;
        let (rows, cols) = self.size;
        let mut tries = (0..64)
            .map(|_| below(rows * cols))
            .map(|cell| Position::new(cell / cols, cell % cols));
        let cell = tries
            .find(|cell| free.contains(cell))
            .unwrap_or_else(|| free[below(free.len())]);
        self.food.insert(cell);
    }
}

fn splitmix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let steps = [
        (30, 0xBF58_476D_1CE4_E5B9),
        (27, 0x94D0_49BB_1331_11EB),
        (31, 1),
    ];
    steps.iter().fold(*state, |bits, &(shift, factor)| {
        (bits ^ (bits >> shift)).wrapping_mul(factor)
    })
}
