//! The rule options, and the words for their values.

use crate::board::{Edges, named_values};

/// The rules that a level is played by. Start from [`Rules::default`] and set what differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Whether eaten food is replaced.
    pub food: Food,
    /// Whether the head may follow directly behind the tail.
    pub tail: Tail,
    /// Whether the board's edges kill.
    pub edges: Edges,
    /// A score, from 1, at which the game is also won.
    pub goal: Option<u32>,
    /// The length that the snake grows to over its first moves. Food adds to it.
    pub length: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            food: Food::Respawn,
            tail: Tail::Solid,
            edges: Edges::Solid,
            goal: None,
            length: 1,
        }
    }
}

/// Whether eaten food is replaced, which also decides how a game is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Food {
    /// One more food appears at the start and one for each eaten. Filling the board wins.
    #[default]
    Respawn,
    /// A puzzle: no food appears, and eating the last one wins.
    Fixed,
}

/// Whether the head may enter the cell that the tail is about to leave.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Tail {
    /// The tail's cell kills like the rest of the body.
    #[default]
    Solid,
    /// The tail leaves first, so its cell is safe unless the snake grows on that move.
    Vacates,
}

named_values!(Food { Respawn => "respawn", Fixed => "fixed" });
named_values!(Tail { Solid => "solid", Vacates => "vacates" });
