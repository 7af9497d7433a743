//! What a cell holds, as players see it and as the board stores it.

/// What a cell of the board holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// The head or any other part of the snake.
    Snake,
    /// Food.
    Food,
    /// A wall.
    Wall,
}

/// A [`Cell`], plus the facts that the engine needs, so that a move takes one lookup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Empty,
    Snake,
    Food,
    Wall,
    /// An empty cell that walls cut off from the start.
    CutOffEmpty,
    /// The frame around the board, so that a move needs no bounds check.
    Edge,
    /// Food that walls cut off from the start.
    CutOffFood,
}

impl Tile {
    /// Every tile, each at the index of its discriminant.
    pub(super) const ALL: [Self; 7] = [
        Self::Empty,
        Self::Snake,
        Self::Food,
        Self::Wall,
        Self::CutOffEmpty,
        Self::Edge,
        Self::CutOffFood,
    ];

    pub(crate) fn is_cut_off(self) -> bool {
        matches!(self, Self::CutOffEmpty | Self::CutOffFood)
    }
}

impl From<Cell> for Tile {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Snake => Self::Snake,
            Cell::Food => Self::Food,
            Cell::Wall => Self::Wall,
        }
    }
}

impl From<Tile> for Cell {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Empty | Tile::CutOffEmpty => Self::Empty,
            Tile::Snake => Self::Snake,
            Tile::Food | Tile::CutOffFood => Self::Food,
            Tile::Wall | Tile::Edge => Self::Wall,
        }
    }
}
