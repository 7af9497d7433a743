//! How a game stands.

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
}

impl Cause {
    /// The word for it in the game's output: `edge`, `wall` or `self`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Edge => "edge",
            Self::Wall => "wall",
            Self::Body => "self",
        }
    }
}
