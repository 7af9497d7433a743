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
    /// An exit. Once the food is eaten, entering it wins.
    Exit,
    /// A plate. The gates are open while the snake covers every plate.
    Plate,
    /// A gate, whether it is open or closed.
    Gate,
}

impl Cell {
    /// The character that stands for this cell in a printed board. The head is printed as
    /// [`Game::HEAD_SYMBOL`](crate::Game::HEAD_SYMBOL) instead, and an open gate as `g`.
    #[inline]
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => '_',
            Self::Snake => '#',
            Self::Food => '$',
            Self::Wall => 'X',
            Self::Exit => 'E',
            Self::Plate => 'P',
            Self::Gate => 'G',
        }
    }
}

/// A [`Cell`], plus the facts that the engine needs, so that a move takes one lookup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Empty,
    Snake,
    Food,
    Wall,
    Exit,
    Plate,
    Gate,
    /// The frame around the board, so that a move needs no bounds check.
    Edge,
    // The rest are cells that walls cut off from the start.
    CutOffEmpty,
    CutOffFood,
    CutOffExit,
    CutOffPlate,
    CutOffGate,
}

impl Tile {
    /// Every tile, each at the index of its discriminant.
    pub(super) const ALL: [Self; 13] = [
        Self::Empty,
        Self::Snake,
        Self::Food,
        Self::Wall,
        Self::Exit,
        Self::Plate,
        Self::Gate,
        Self::Edge,
        Self::CutOffEmpty,
        Self::CutOffFood,
        Self::CutOffExit,
        Self::CutOffPlate,
        Self::CutOffGate,
    ];

    /// The tiles that lie on the floor, and stay there when the snake passes over them.
    pub(crate) const PIECES: [Self; 3] = [Self::Exit, Self::Plate, Self::Gate];

    pub(crate) fn is_piece(self) -> bool {
        matches!(self, Self::Exit | Self::Plate | Self::Gate)
    }

    pub(crate) fn is_cut_off(self) -> bool {
        self as u8 >= Self::CutOffEmpty as u8
    }

    /// This tile, marked as one that walls cut off. Walls and the snake take no mark.
    pub(super) fn cut_off(self) -> Self {
        match self {
            Self::Empty => Self::CutOffEmpty,
            Self::Food => Self::CutOffFood,
            Self::Exit => Self::CutOffExit,
            Self::Plate => Self::CutOffPlate,
            Self::Gate => Self::CutOffGate,
            other => other,
        }
    }
}

impl From<Cell> for Tile {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Snake => Self::Snake,
            Cell::Food => Self::Food,
            Cell::Wall => Self::Wall,
            Cell::Exit => Self::Exit,
            Cell::Plate => Self::Plate,
            Cell::Gate => Self::Gate,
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
            Tile::Exit | Tile::CutOffExit => Self::Exit,
            Tile::Plate | Tile::CutOffPlate => Self::Plate,
            Tile::Gate | Tile::CutOffGate => Self::Gate,
        }
    }
}
