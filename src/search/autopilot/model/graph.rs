//! The room as a graph: which cells there are, and which touch.

use super::{Node, NodeMap};
use crate::search::autopilot::Sight;
use crate::search::autopilot::budget::Budget;
use crate::{Cell, Direction, Edges, Position};

/// The cells that the snake can ever reach, and the steps between them.
///
/// No cell is its own neighbour, and no two steps from a cell lead to the same
/// one: a side of one or two cells is taken not to wrap, as wrapping it would
/// join no new cells.
#[derive(Debug)]
pub struct Graph {
    rows: usize,
    cols: usize,
    edges: Edges,
    room: usize,
    ways: NodeMap<Ways>,
}

/// The steps out of one cell: a bit for each direction that is open, and above
/// those a bit for each that crosses the board's edge.
#[derive(Clone, Copy, Debug, Default)]
struct Ways(u8);

impl Ways {
    const OPEN: u8 = 0x01;
    const WRAPS: u8 = 0x10;

    fn has(self, flag: u8, direction: Direction) -> bool {
        self.0 & (flag << direction as u8) != 0
    }

    fn set(&mut self, flag: u8, direction: Direction) {
        self.0 |= flag << direction as u8;
    }
}

impl Graph {
    /// Maps the room by a flood from the head, unless `budget` stops it.
    pub fn survey(sight: &Sight, budget: &mut Budget) -> Option<Self> {
        let (board, edges) = (sight.board(), sight.rules().edges);
        let (rows, cols) = (board.rows(), board.cols());
        let ways = NodeMap::new(rows * cols, Ways::default());
        let mut graph = Self {
            rows,
            cols,
            edges,
            room: 0,
            ways,
        };

        let mut seen = graph.map(false);
        let mut unvisited = vec![graph.node(sight.head())];
        seen[unvisited[0]] = true;
        while let Some(node) = unvisited.pop() {
            budget.tick()?;
            graph.room += 1;
            let from = graph.position(node);
            for direction in Direction::ALL {
                let Some(to) = board.neighbour(from, direction, edges) else {
                    continue;
                };
                let wraps = board.neighbour(from, direction, Edges::Solid).is_none();
                if board.get(to) == Some(Cell::Wall) || (wraps && graph.side(direction) <= 2) {
                    continue;
                }
                graph.ways[node].set(Ways::OPEN, direction);
                if wraps {
                    graph.ways[node].set(Ways::WRAPS, direction);
                }
                let to = graph.node(to);
                if !std::mem::replace(&mut seen[to], true) {
                    unvisited.push(to);
                }
            }
        }
        Some(graph)
    }

    fn side(&self, direction: Direction) -> usize {
        match direction {
            Direction::Up | Direction::Down => self.rows,
            Direction::Left | Direction::Right => self.cols,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The number of cells on the board, walls included.
    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    /// The number of cells that the snake can reach.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Whether the board has no walls.
    pub fn is_open(&self) -> bool {
        self.room == self.area()
    }

    /// A table with `value` for every cell.
    pub fn map<T: Clone>(&self, value: T) -> NodeMap<T> {
        NodeMap::new(self.area(), value)
    }

    /// A stand-in for walls and the outside, which saves tight loops a branch.
    pub fn nowhere(&self) -> Node {
        Node::new(self.area())
    }

    pub fn node(&self, position: Position) -> Node {
        Node::new(position.row * self.cols + position.col)
    }

    pub fn position(&self, node: Node) -> Position {
        Position {
            row: node.index() / self.cols,
            col: node.index() % self.cols,
        }
    }

    /// Whether `node` is in the room. A room of one cell counts as empty.
    pub fn contains(&self, node: Node) -> bool {
        self.ways[node].0 != 0
    }

    /// The cells of the room, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        (0..self.area())
            .map(Node::new)
            .filter(|&node| self.contains(node))
    }

    /// The cell one step away, unless an edge or a wall is there.
    pub fn step(&self, from: Node, direction: Direction) -> Option<Node> {
        let (ways, at) = (self.ways[from], from.index());
        ways.has(Ways::OPEN, direction).then(|| {
            Node::new(match (direction, ways.has(Ways::WRAPS, direction)) {
                (Direction::Up, false) => at - self.cols,
                (Direction::Up, true) => at + self.area() - self.cols,
                (Direction::Down, false) => at + self.cols,
                (Direction::Down, true) => at + self.cols - self.area(),
                (Direction::Left, false) => at - 1,
                (Direction::Left, true) => at + self.cols - 1,
                (Direction::Right, false) => at + 1,
                (Direction::Right, true) => at + 1 - self.cols,
            })
        })
    }

    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.step(node, direction))
    }

    /// The step that leads from one cell to the other, if they touch.
    pub fn direction(&self, from: Node, to: Node) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(from, direction) == Some(to))
    }

    pub fn touches(&self, one: Node, other: Node) -> bool {
        self.direction(one, other).is_some()
    }

    /// How many cells of the room are light and dark on a chessboard, provided
    /// that every step changes colour. Wrapping an odd side breaks that.
    pub fn colours(&self) -> Option<[usize; 2]> {
        let colour = |row: usize, col: usize| (row + col) % 2;
        let mut counts = [0; 2];
        for row in 0..self.rows {
            for col in 0..self.cols {
                let node = self.node(Position { row, col });
                let keeps_colour = |direction| {
                    self.ways[node].has(Ways::WRAPS, direction) && self.side(direction) % 2 == 1
                };
                if keeps_colour(Direction::Up) || keeps_colour(Direction::Left) {
                    return None;
                }
                counts[colour(row, col)] += usize::from(self.contains(node));
            }
        }
        Some(counts)
    }
}
