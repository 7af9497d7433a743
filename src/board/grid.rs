//! The grid of cells, which answers "what is here" in one lookup.

use std::ops::{Index, IndexMut};

use super::geometry::{Direction, Edges, Position};
use super::tile::{Cell, Tile};

/// A rectangle of [`Cell`]s.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    /// Row after row, inside a frame of [`Tile::Edge`].
    pub(super) tiles: Vec<Tile>,
    /// What a step in each direction adds to a [`Spot`].
    strides: [i32; 4],
}

/// A tile's index: the engine's form of a [`Position`], where a step is one addition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spot(pub(super) u32);

impl Board {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: usize = 4096;

    /// A board with nothing on it. Each side must be within `1..=MAX_SIDE`.
    pub(crate) fn empty(rows: usize, cols: usize) -> Self {
        let width = cols + 2;
        let mut tiles = vec![Tile::Edge; (rows + 2) * width];
        for row in tiles.chunks_exact_mut(width).skip(1).take(rows) {
            row[1..=cols].fill(Tile::Empty);
        }
        let strides = [-(width as i32), -1, width as i32, 1];
        Self {
            rows,
            cols,
            tiles,
            strides,
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// What is at `position`, or `None` outside the board.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Cell> {
        self.contains(position)
            .then(|| self[self.spot(position)].into())
    }

    /// The cell one step from `position`, whatever it holds, or `None` outside the board.
    pub fn neighbour(
        &self,
        position: Position,
        direction: Direction,
        edges: Edges,
    ) -> Option<Position> {
        if !self.contains(position) {
            return None;
        }
        let next = self.step(self.spot(position), direction, edges);
        (self[next] != Tile::Edge).then(|| self.position(next))
    }

    /// Every position that holds `cell`, in reading order.
    pub fn positions_of(&self, cell: Cell) -> impl Iterator<Item = Position> + '_ {
        (0..self.rows).flat_map(move |row| {
            let tiles = self.row(row).iter().enumerate();
            tiles
                .filter(move |&(_, &tile)| Cell::from(tile) == cell)
                .map(move |(col, _)| Position { row, col })
        })
    }

    /// The step that leads from one cell to the next, or `None` if they are not neighbours. On a
    /// board of two rows or columns there may be two, and this is the one that crosses no edge.
    pub(crate) fn direction_between(
        &self,
        from: Position,
        to: Position,
        edges: Edges,
    ) -> Option<Direction> {
        let find_under = |edges| {
            let leads_there = |&way: &Direction| self.neighbour(from, way, edges) == Some(to);
            Direction::ALL.into_iter().find(leads_there)
        };
        find_under(Edges::Solid).or_else(|| find_under(edges))
    }

    pub(crate) fn put(&mut self, position: Position, cell: Cell) {
        let spot = self.spot(position);
        self[spot] = cell.into();
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    pub(crate) fn row(&self, row: usize) -> &[Tile] {
        let first = self.spot(Position { row, col: 0 }).index();
        &self.tiles[first..first + self.cols]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [Tile] {
        let first = self.spot(Position { row, col: 0 }).index();
        &mut self.tiles[first..first + self.cols]
    }

    pub(crate) fn count(&self, tile: Tile) -> usize {
        count_in(&self.tiles, |other| other == tile)
    }

    /// Whether the board holds an exit, a plate or a gate.
    pub(crate) fn has_pieces(&self) -> bool {
        count_in(&self.tiles, Tile::is_piece) > 0
    }

    /// The tile of this kind that has `skipped` others before it in reading order.
    pub(crate) fn nth(&self, tile: Tile, mut skipped: usize) -> Option<Spot> {
        for row in 0..self.rows {
            let tiles = self.row(row);
            match skipped.checked_sub(count_in(tiles, |other| other == tile)) {
                Some(left) => skipped = left,
                None => {
                    let col = (0..self.cols)
                        .filter(|&col| tiles[col] == tile)
                        .nth(skipped)?;
                    return Some(self.spot(Position { row, col }));
                }
            }
        }
        None
    }

    #[inline]
    pub(crate) fn spot(&self, position: Position) -> Spot {
        Spot(((position.row + 1) * (self.cols + 2) + position.col + 1) as u32)
    }

    #[inline]
    pub(crate) fn position(&self, spot: Spot) -> Position {
        let width = self.cols as u32 + 2;
        Position::new((spot.0 / width - 1) as usize, (spot.0 % width - 1) as usize)
    }

    /// One step from a spot on the board. Only solid edges let it end on the frame.
    #[inline]
    pub(crate) fn step(&self, from: Spot, direction: Direction, edges: Edges) -> Spot {
        let stride = self.strides[direction as usize];
        let next = Spot(from.0.wrapping_add_signed(stride));
        if edges == Edges::Solid || self[next] != Tile::Edge {
            return next;
        }
        let side = match direction {
            Direction::Up | Direction::Down => self.rows,
            Direction::Left | Direction::Right => self.cols,
        };
        Spot(next.0.wrapping_add_signed(-stride * side as i32))
    }
}

/// Sums short blocks as `u8`, because the compiler turns that into vector code.
fn count_in(tiles: &[Tile], is_wanted: impl Fn(Tile) -> bool) -> usize {
    let one_if_wanted = |&tile: &Tile| u8::from(is_wanted(tile));
    let in_block = |block: &[Tile]| usize::from(block.iter().map(one_if_wanted).sum::<u8>());
    tiles.chunks(128).map(in_block).sum()
}

impl Spot {
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// `board[position]` panics outside the board, as a slice does. [`Board::get`] does not.
impl Index<Position> for Board {
    type Output = Cell;

    fn index(&self, position: Position) -> &Cell {
        match self.get(position) {
            Some(Cell::Empty) => &Cell::Empty,
            Some(Cell::Snake) => &Cell::Snake,
            Some(Cell::Food) => &Cell::Food,
            Some(Cell::Wall) => &Cell::Wall,
            Some(Cell::Exit) => &Cell::Exit,
            Some(Cell::Plate) => &Cell::Plate,
            Some(Cell::Gate) => &Cell::Gate,
            None => panic!("{position} is outside the board"),
        }
    }
}

impl Index<Spot> for Board {
    type Output = Tile;

    #[inline]
    fn index(&self, spot: Spot) -> &Tile {
        &self.tiles[spot.index()]
    }
}

impl IndexMut<Spot> for Board {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut Tile {
        &mut self.tiles[spot.index()]
    }
}
