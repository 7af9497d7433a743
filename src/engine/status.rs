//! How a game stands, and what a move does.

use std::fmt;

/// Whether a game goes on, and how it ended if not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// The snake can move.
    Playing,
    /// The game is won.
    Won,
    /// The last move killed the snake.
    Dead(Cause),
}

/// `playing`, `won` or `dead`, as in the game's JSON output.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Status {
    /// The word for it in the game's output: `playing`, `won` or `dead`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Dead(_) => "dead",
        }
    }
}

/// What one move does to the snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// The head moves on and the tail follows.
    Slide,
    /// The head moves on and the tail stays, because the snake has yet to reach its `length`.
    Grow,
    /// The head moves onto food and the tail stays.
    Eat,
    /// The snake dies, and the board stays as it is.
    Die(Cause),
}

/// What the snake ran into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The board's edge.
    Edge,
    /// A wall.
    Wall,
    /// Its own body.
    Body,
    /// A closed gate.
    Gate,
}

impl Cause {
    /// The word for it in the game's output: `edge`, `wall`, `self` or `gate`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Edge => "edge",
            Self::Wall => "wall",
            Self::Body => "self",
            Self::Gate => "gate",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
