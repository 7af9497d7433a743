//! Why the pilot names no move.
//!
//! The commonest reason is food in a *dead end*: a part of the board that the snake, at its length,
//! cannot leave again.

use std::fmt;

use super::model::{Node, Scene};
use crate::search::articulation::Pockets;
use crate::search::budget::{Budget, Cancelled};
use crate::{Position, Tail};

/// Why the pilot names no move. `Display` says it in words, and [`Stop::position`] says where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The game is won, or was lost before the pilot was asked.
    GameOver,
    /// The caller said to stop.
    Cancelled,
    /// Every move kills, or enters a gate.
    Trapped,
    /// Walls or gates cut off all the food, or there is none.
    NoFood,
    /// This food, like any other on the board, lies where a snake this long cannot turn round.
    DeadEnd(Position),
    /// The pilot found no way to eat and live on. There may be one.
    NoSafeRoute,
    /// The exits are open, but walls or gates cut them all off.
    NoExit,
}

impl Stop {
    /// The cell to point at, if one is to blame.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::DeadEnd(position) => Some(position),
            _ => None,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::GameOver => "the game is over",
            Self::Cancelled => "the autopilot was stopped",
            Self::Trapped => "every move kills the snake",
            Self::NoFood => "no food is within reach",
            Self::DeadEnd(_) => "the food lies in a dead end, which the snake could not leave",
            Self::NoSafeRoute => "the autopilot found no safe way to the food",
            Self::NoExit => "no exit is within reach",
        })
    }
}

impl std::error::Error for Stop {}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// The food after which the snake can leave every pocket that it is in.
pub(super) fn food_outside_dead_ends(
    scene: &Scene,
    budget: &mut Budget,
) -> Result<Vec<Node>, Cancelled> {
    let body = &scene.body;
    let Pockets {
        mut order,
        inner_first,
    } = Pockets::find(scene.graph, body.head(), budget)?;
    // To come out again the snake must go round a cycle that holds it, after it has grown by one.
    let cycle_needed = body.len() + 1 + usize::from(body.tail_rule() == Tail::Solid);
    let mut cleared_from = u32::MAX;
    // Outer pockets come first here, so those inside a dead end are passed over.
    for pocket in inner_first.iter().rev() {
        let is_dead_end = (pocket.largest_component as usize) < cycle_needed;
        if is_dead_end && pocket.cells.end <= cleared_from {
            cleared_from = pocket.cells.start;
            order[cleared_from as usize..pocket.cells.end as usize].fill(scene.graph.nowhere());
        }
    }
    order.retain(|&node| scene.is_sought(node));
    Ok(order)
}
