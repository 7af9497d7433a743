//! A level in the making, and the seeded random choices that draw it.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use snake::{Cell, Direction, Edges, Level, LevelBuilder, Position};

pub struct Sketch {
    builder: LevelBuilder,
    random_state: u64,
}

impl Sketch {
    /// An empty board.
    pub fn new(rows: usize, cols: usize, seed: u64) -> Self {
        Self {
            builder: LevelBuilder::new(rows, cols).expect("a small board"),
            random_state: seed,
        }
    }

    /// Empties the board for another try, which makes other random choices.
    pub fn clear(&mut self) {
        let board = self.builder.board();
        *self = Self::new(board.rows(), board.cols(), self.random_state);
    }

    pub fn finish(self) -> Level {
        self.builder.build().expect("a valid level")
    }

    pub fn get(&self, position: Position) -> Option<Cell> {
        self.builder.board().get(position)
    }

    pub fn set(&mut self, position: Position, cell: Cell) {
        let painted = self.builder.set_cell(position, cell);
        painted.expect("a cell on the board");
    }

    /// Where `cell` is, in reading order.
    pub fn all(&self, cell: Cell) -> Vec<Position> {
        self.builder.board().positions_of(cell).collect()
    }

    pub fn neighbour(&self, position: Position, direction: Direction) -> Option<Position> {
        let board = self.builder.board();
        board.neighbour(position, direction, Edges::Solid)
    }

    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        let neighbour = move |direction| self.neighbour(position, direction);
        Direction::ALL.into_iter().filter_map(neighbour)
    }

    /// The distance to each cell that can be reached from `start` without entering one of
    /// `obstacles`.
    pub fn distances(&self, start: Position, obstacles: &[Cell]) -> BTreeMap<Position, usize> {
        let mut distances = BTreeMap::from([(start, 0)]);
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            for to in self.neighbours(from) {
                let is_open = self.get(to).is_some_and(|cell| !obstacles.contains(&cell));
                if is_open && !distances.contains_key(&to) {
                    distances.insert(to, distances[&from] + 1);
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    /// Lays a snake of `length` along a random walk over empty cells, and returns its head. `None`
    /// if the walk gets stuck, or leaves the head with no move.
    pub fn lay_snake(&mut self, tail: Position, length: usize) -> Option<Position> {
        let mut walk = vec![tail];
        while walk.len() <= length {
            let mut choices: Vec<Position> = self.neighbours(walk[walk.len() - 1]).collect();
            choices.retain(|&next| self.get(next) == Some(Cell::Empty) && !walk.contains(&next));
            walk.push(self.choose(&choices)?);
        }
        // The last cell of the walk stays empty, as the head's way on.
        walk.truncate(length);
        walk.reverse();
        self.builder.set_start(walk[0]).expect("an empty cell");
        self.builder.set_body(&walk[1..]).expect("empty cells");
        Some(walk[0])
    }

    /// Puts `cell` on a random one of `places` that is still empty, if there is one.
    pub fn place(&mut self, cell: Cell, places: &[Position]) -> Option<Position> {
        let mut empty = places.to_vec();
        empty.retain(|&place| self.get(place) == Some(Cell::Empty));
        let place = self.choose(&empty)?;
        self.set(place, cell);
        Some(place)
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        if choices.is_empty() {
            return None;
        }
        Some(choices[self.pick(0..choices.len())])
    }

    /// A random number in `range`, from a counter that is scrambled.
    pub fn pick(&mut self, range: Range<usize>) -> usize {
        self.random_state = self.random_state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.random_state;
        for _ in 0..3 {
            bits = (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        }
        range.start + (bits >> 32) as usize % range.len()
    }
}
