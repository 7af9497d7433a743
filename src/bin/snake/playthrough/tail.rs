//! The two kinds of tail, which every screen draws alike.

use snake::{Game, Tail};

/// A tail whose cell kills.
pub const SOLID: char = 'o';
/// A tail whose cell the head may enter on the next move.
pub const LEAVING: char = '~';

/// A tail stays where it is while the snake grows, whatever the rule.
pub fn is_leaving(game: &Game) -> bool {
    game.rules().tail == Tail::Vacates && game.growth() == 0
}
