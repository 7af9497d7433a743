//! Proofs that no snake can fill a room, and the cells of a room in which food is a trap.
//!
//! A snake that fills the room is a path through all its cells. Each proof here shows that there is
//! no such path, from any start.

use std::fmt;

use crate::search::articulation::{Pocket, Pockets};
use crate::search::autopilot::model::{Graph, Node};
use crate::search::budget::{Budget, Cancelled, Found};
use crate::{Game, Position};

/// Why no snake can fill the room. It displays as a sentence without a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Coloured like a chessboard, the room has too many cells of one colour.
    Colours {
        /// The cells of the commoner colour.
        more: usize,
        /// The cells of the other.
        fewer: usize,
    },
    /// The room has more than two *leaf blocks*: innermost parts with only one way in. Each is a
    /// dead end for a snake that fills the room, and a snake has only two ends.
    LeafBlocks {
        /// How many leaf blocks there are.
        count: usize,
        /// A cell in one of them.
        example: Position,
    },
}

impl Obstacle {
    /// A cell to show the level's author, if the fault has a place.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Colours { .. } => None,
            Self::LeafBlocks { example, .. } => Some(*example),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Colours { more, fewer } => write!(
                formatter,
                "coloured like a chessboard, the room has {more} cells of one colour and {fewer} \
                 of the other, but a snake covers the two by turns"
            ),
            Self::LeafBlocks { count, .. } => write!(
                formatter,
                "{count} parts of the room have only one way in, and each needs one of the \
                 snake's two ends"
            ),
        }
    }
}

/// An obstacle to filling `graph`, if one of the known kinds is there.
pub(super) fn find(graph: &Graph, budget: &mut Budget) -> Found<Obstacle> {
    let leaves = leaf_blocks(graph, budget)?;
    if let [example, _, _, ..] = leaves[..] {
        return Ok(Some(Obstacle::LeafBlocks {
            count: leaves.len(),
            example: graph.position(example),
        }));
    }
    let [light, dark] = graph.colours().unwrap_or_default();
    let more = light.max(dark);
    let fewer = light.min(dark);
    Ok((more > fewer + 1).then_some(Obstacle::Colours { more, fewer }))
}

/// The *leaves* of the room, in reading order: the cells that the snake can reach and that have
/// only one neighbour. A leaf is a dead end for a snake that cannot turn on the spot, so food that
/// lands on one is a trap unless it wins.
///
/// A neighbour counts once, even where wrapping leads to it in two directions.
///
/// ```
/// use snake::{Game, Position, autopilot};
///
/// let game = Game::new(&"2 4\n1000\n3033\nedges: wrap".parse()?);
/// assert_eq!(autopilot::leaves(&game), [Position::new(1, 1)]);
/// # Ok::<(), snake::level::LoadError>(())
/// ```
pub fn leaves(game: &Game) -> Vec<Position> {
    let Ok(graph) = Graph::of(game, &mut Budget::unlimited()) else {
        return Vec::new();
    };
    let cells = graph
        .nodes()
        .filter(|&node| graph.neighbours(node).count() == 1);
    cells.map(|node| graph.position(node)).collect()
}

/// A cell from each leaf block: a biconnected component that hangs on the rest of the room by a
/// single cell.
///
/// A path passes that cell once, so it has an end in each such part.
fn leaf_blocks(graph: &Graph, budget: &mut Budget) -> Result<Vec<Node>, Cancelled> {
    // A board without walls has at most two such parts, which never make an obstacle.
    if graph.is_open() {
        return Ok(Vec::new());
    }
    let mut root = graph.nodes().next().unwrap_or_default();
    // A search misses the part that holds its root, unless the root is an articulation point.
    if let Some(innermost) = Pockets::find(graph, root, budget)?.inner_first.first() {
        root = innermost.door;
    }
    let Pockets { order, inner_first } = Pockets::find(graph, root, budget)?;
    let is_leaf = |pocket: &&Pocket| pocket.largest_component as usize == pocket.cells.len() + 1;
    let entrance = |pocket: &Pocket| order[pocket.cells.start as usize];
    Ok(inner_first.iter().filter(is_leaf).map(entrance).collect())
}
