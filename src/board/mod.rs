//! The board and its vocabulary: cells, positions and directions.

mod geometry;
mod grid;
mod reach;
mod rng;
mod tile;
mod words;
mod write;

pub use geometry::{Direction, Edges, Position};
pub use grid::Board;
pub(crate) use grid::Spot;
pub(crate) use rng::Rng;
pub use tile::Cell;
pub(crate) use tile::Tile;
pub use words::ParseError;
pub(crate) use words::named_values;
