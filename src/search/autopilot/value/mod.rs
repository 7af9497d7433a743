//! How good a position is: an estimate of the moves that the next foods will take.
//!
//! The estimate is linear in a few dozen [`features`], with [`weights`] learned
//! by self-play. Nothing here bears on safety.

pub mod features;
mod flood;
mod guide;
mod judge;
pub mod roads;
mod terrain;
mod timetable;
pub mod weights;

pub use features::Surveyor;
pub use guide::Guide;
pub use judge::Judge;
pub use terrain::Terrain;
pub use timetable::Timetable;
