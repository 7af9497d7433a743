//! The board as a graph: its walls and edges, without the snake or the food.

use std::collections::VecDeque;

use super::budget::{Budget, Stopped};
use crate::{Cell, Direction, Game, Position};

/// A cell's number in reading order. The largest board has 2^24 cells.
pub(super) type Node = u32;

/// A distance or a count of moves that stands for "no way at all". The sum of two
/// still fits a `u32`.
pub(super) const NEVER: u32 = 1 << 30;

/// Which cells visit to which.
pub(super) struct Graph {
    cols: usize,
    /// For each cell, bit `d` says that direction `d` is open, and bit `d + 4` that it
    /// wraps round the board.
    exits: Vec<u8>,
    /// What each direction adds to a cell's number: plainly, and when it wraps.
    strides: [[i32; 2]; 4],
}

impl Graph {
    pub fn new(game: &Game, budget: &mut Budget) -> Result<Self, Stopped> {
        let (rows, cols) = (game.board().rows(), game.board().cols());
        let (across, down) = (cols as i32 - 1, ((rows - 1) * cols) as i32);
        let mut graph = Self {
            cols,
            exits: Vec::with_capacity(rows * cols),
            strides: Direction::ALL.map(|direction| match direction {
                Direction::Up => [-(cols as i32), down],
                Direction::Left => [-1, across],
                Direction::Down => [cols as i32, -down],
                Direction::Right => [1, -across],
            }),
        };
        for row in 0..rows {
            budget.spend(cols)?;
            for col in 0..cols {
                let exits = graph.find_exits(game, Position { row, col });
                graph.exits.push(exits);
            }
        }
        Ok(graph)
    }

    /// On a wrapped board one or two cells wide, a move can visit back to its own cell or
    /// where another move visits. Leaving those out loses no shortest win, and makes the
    /// graph a simple one.
    fn find_exits(&self, game: &Game, from: Position) -> u8 {
        let board = game.board();
        let mut reached = [from; 4];
        let mut exits = 0;
        for (side, direction) in Direction::ALL.into_iter().enumerate() {
            let Some(to) = board.neighbour(from, direction, game.rules().edges) else {
                continue;
            };
            if board.get(to) != Some(Cell::Wall) && !reached.contains(&to) {
                let plain = self.node(from).wrapping_add_signed(self.strides[side][0]);
                exits |= 1 << side | u8::from(self.node(to) != plain) << (side + 4);
                reached[side] = to;
            }
        }
        exits
    }

    pub fn cells(&self) -> usize {
        self.exits.len()
    }

    pub fn node(&self, position: Position) -> Node {
        (position.row * self.cols + position.col) as Node
    }

    pub fn position(&self, node: Node) -> Position {
        Position {
            row: node as usize / self.cols,
            col: node as usize % self.cols,
        }
    }

    /// Where a move visits, unless into a wall or off the board.
    pub fn next(&self, from: Node, direction: Direction) -> Option<Node> {
        let exits = self.exits[from as usize] >> direction as usize;
        let stride = self.strides[direction as usize][usize::from(exits >> 4 & 1)];
        (exits & 1 == 1).then(|| from.wrapping_add_signed(stride))
    }

    /// Every move that a cell allows, and where it visits.
    pub fn exits(&self, from: Node) -> impl Iterator<Item = (Direction, Node)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.next(from, direction)?)))
    }

    /// Spreads from `source`, nearest cells first. `claim` is offered each cell with its
    /// distance, and says whether the cell is new, so that the flood goes on from it.
    pub fn flood(
        &self,
        source: Node,
        budget: &mut Budget,
        mut claim: impl FnMut(Node, u32) -> bool,
    ) -> Result<(), Stopped> {
        let mut queue = VecDeque::new();
        if claim(source, 0) {
            queue.push_back((source, 0));
        }
        while let Some((from, moves)) = queue.pop_front() {
            budget.spend(1)?;
            for (_, to) in self.exits(from) {
                if claim(to, moves + 1) {
                    queue.push_back((to, moves + 1));
                }
            }
        }
        Ok(())
    }
}
