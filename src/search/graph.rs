//! The board as a graph: which cells there are, and which lead to which.

use std::collections::VecDeque;

use super::budget::{Budget, Cancelled};
use super::node::{Node, NodeMap};
use crate::{Cell, Direction, Edges, Game, Position};

/// A set of moves, with two bits for each direction: one for a plain move, and one for a move that
/// wraps round the board.
type Moves = u8;
const PLAIN: Moves = 0b01;
const WRAPPING: Moves = 0b10;

fn moves(kinds: Moves, direction: Direction) -> Moves {
    kinds << (2 * direction as u8)
}

/// The cells that the snake can reach, and the moves between them. It knows walls and edges, but
/// not the snake, the food or the pieces: a gate is a cell like any other.
///
/// On a wrapped board one or two cells wide, a move can lead back to its own cell or where another
/// move leads. Only [`Graph::targets`] shows such moves. Every other method sees a simple graph,
/// with no loops and no parallel edges.
#[derive(Clone, Debug)]
pub struct Graph {
    rows: usize,
    cols: usize,
    edges: Edges,
    room: usize,
    moves_from: NodeMap<Moves>,
    /// The moves that the simple graph keeps.
    distinct: Moves,
    /// What a move in each direction adds to a node: plainly, and when it wraps.
    strides: [[isize; 2]; 4],
}

impl Graph {
    /// The graph of a board without walls.
    pub fn open(rows: usize, cols: usize, edges: Edges) -> Self {
        use Direction::{Down, Left, Right, Up};

        let at_edge = if edges == Edges::Wrap { WRAPPING } else { 0 };
        let along = |index: usize, side: usize, [back, forth]: [Direction; 2]| {
            let kind = |is_last| if is_last { at_edge } else { PLAIN };
            moves(kind(index == 0), back) | moves(kind(index + 1 == side), forth)
        };
        let mut moves_from = NodeMap::new(rows * cols, 0);
        for row in 0..rows {
            for col in 0..cols {
                moves_from[Node::new(row * cols + col)] =
                    along(row, rows, [Up, Down]) | along(col, cols, [Left, Right]);
            }
        }
        let repeated = |side: usize, [back, forth]: [Direction; 2]| match side {
            1 => moves(WRAPPING, back) | moves(WRAPPING, forth),
            2 if edges == Edges::Wrap => moves(PLAIN | WRAPPING, forth),
            _ => 0,
        };
        let width = cols as isize;
        let area = (rows * cols) as isize;
        Self {
            rows,
            cols,
            edges,
            room: rows * cols,
            moves_from,
            distinct: !(repeated(rows, [Up, Down]) | repeated(cols, [Left, Right])),
            strides: Direction::ALL.map(|direction| match direction {
                Up => [-width, area - width],
                Left => [-1, width - 1],
                Down => [width, width - area],
                Right => [1, 1 - width],
            }),
        }
    }

    /// The graph of the cells that walls do not cut off from the snake.
    pub fn of(game: &Game, budget: &mut Budget) -> Result<Self, Cancelled> {
        let board = game.board();
        let mut graph = Self::open(board.rows(), board.cols(), game.rules().edges);
        for row in 0..board.rows() {
            budget.spend(board.cols())?;
            for position in (0..board.cols()).map(|col| Position::new(row, col)) {
                if board.get(position) == Some(Cell::Wall) || game.is_cut_off(position) {
                    graph.remove(graph.node(position));
                }
            }
        }
        Ok(graph)
    }

    /// Takes out a cell that is in the graph, as a wall does.
    pub fn remove(&mut self, node: Node) {
        for direction in Direction::ALL {
            if let Some(neighbour) = self.follow(node, direction, Moves::MAX) {
                self.moves_from[neighbour] &= !moves(PLAIN | WRAPPING, direction.opposite());
            }
        }
        self.moves_from[node] = 0;
        self.room -= 1;
    }

    /// Takes out the move from one cell to its neighbour, and leaves the move back.
    pub fn remove_move(&mut self, from: Node, to: Node) {
        if let Some(direction) = self.direction(from, to) {
            self.moves_from[from] &= !moves(PLAIN | WRAPPING, direction);
        }
    }

    /// Of two moves that lead to the same cell, keeps the one that does not wrap. The way back from
    /// every move is then the opposite direction.
    pub fn preferring_plain_moves(mut self) -> Self {
        let narrow = Direction::ALL
            .into_iter()
            .filter(|&way| self.side(way) <= 2);
        self.distinct = !narrow.map(|way| moves(WRAPPING, way)).sum::<Moves>();
        self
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
        Position::new(node.index() / self.cols, node.index() % self.cols)
    }

    /// Whether `node` is in the room. A room of one cell counts as empty.
    pub fn contains(&self, node: Node) -> bool {
        self.moves_from[node] & self.distinct != 0
    }

    /// The cells of the room, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let all = (0..self.area()).map(Node::new);
        all.filter(|&node| self.contains(node))
    }

    #[inline]
    fn follow(&self, from: Node, direction: Direction, allowed: Moves) -> Option<Node> {
        let kind = (self.moves_from[from] & allowed) >> (2 * direction as u8) & (PLAIN | WRAPPING);
        let stride = self.strides[direction as usize][usize::from(kind == WRAPPING)];
        (kind != 0).then(|| Node::new(from.index().wrapping_add_signed(stride)))
    }

    /// The cell one move away, unless an edge or a wall is there.
    #[inline]
    pub fn step(&self, from: Node, direction: Direction) -> Option<Node> {
        self.follow(from, direction, self.distinct)
    }

    /// The move to each neighbour, and that neighbour.
    pub fn steps(&self, from: Node) -> impl Iterator<Item = (Direction, Node)> {
        let step = move |direction| Some((direction, self.step(from, direction)?));
        Direction::ALL.into_iter().filter_map(step)
    }

    /// Each cell that is one move away, once.
    pub fn neighbours(&self, from: Node) -> impl Iterator<Item = Node> {
        self.steps(from).map(|(_, to)| to)
    }

    /// Where each move leads, even if that is `from` itself or where another move leads.
    pub fn targets(&self, from: Node) -> impl Iterator<Item = Node> {
        let target = move |direction| self.follow(from, direction, Moves::MAX);
        Direction::ALL.into_iter().filter_map(target)
    }

    /// The move that leads from one cell to the other, if they touch.
    pub fn direction(&self, from: Node, to: Node) -> Option<Direction> {
        let leads_there = |&direction: &Direction| self.step(from, direction) == Some(to);
        Direction::ALL.into_iter().find(leads_there)
    }

    pub fn touches(&self, one: Node, other: Node) -> bool {
        self.direction(one, other).is_some()
    }

    /// Breadth-first search from `source`. `claim` is offered each cell with its distance, and says
    /// whether the cell is new, so that the search goes on from it.
    pub fn flood(
        &self,
        source: Node,
        budget: &mut Budget,
        claim: impl FnMut(Node, u32) -> bool,
    ) -> Result<(), Cancelled> {
        self.flood_from_all(&[source], budget, claim)
    }

    /// The same as [`Graph::flood`], with the distance from the nearest of `sources`.
    pub fn flood_from_all(
        &self,
        sources: &[Node],
        budget: &mut Budget,
        mut claim: impl FnMut(Node, u32) -> bool,
    ) -> Result<(), Cancelled> {
        let mut queue = VecDeque::new();
        for &source in sources {
            if claim(source, 0) {
                queue.push_back((source, 0));
            }
        }
        while let Some((from, distance)) = queue.pop_front() {
            budget.spend(1)?;
            for to in self.neighbours(from) {
                if claim(to, distance + 1) {
                    queue.push_back((to, distance + 1));
                }
            }
        }
        Ok(())
    }

    /// How many cells of the room are light and dark on a chessboard, provided that every move
    /// changes colour. Wrapping round an odd side breaks that.
    pub fn colours(&self) -> Option<[usize; 2]> {
        let odd = Direction::ALL
            .into_iter()
            .filter(|&way| self.side(way) % 2 == 1);
        let keeping_colour = self.distinct & odd.map(|way| moves(WRAPPING, way)).sum::<Moves>();
        let mut counts = [0; 2];
        for row in 0..self.rows {
            for col in 0..self.cols {
                let node = self.node(Position { row, col });
                if self.moves_from[node] & keeping_colour != 0 {
                    return None;
                }
                counts[(row + col) % 2] += usize::from(self.contains(node));
            }
        }
        Some(counts)
    }
}
