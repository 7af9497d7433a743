//! The gates that no way of playing opens, for a level's author to be told of.

use super::food_map::FoodMap;
use crate::board::Tile;
use crate::search::budget::{Budget, Cancelled};
use crate::search::graph::Graph;
use crate::{Game, Position};

/// The gates that the head can come up to but is proven never to enter, in reading order: a plate
/// is out of reach, or the snake cannot grow long enough to cover them all.
///
/// No move is tried, so a gate that is not listed may still never open. The list is empty if
/// `keep_going` says no.
///
/// ```
/// use snake::{Game, Position, solver};
///
/// let game = Game::new(&"2 5\nP _ @ G E\n_ _ _ _ _".parse()?);
/// assert_eq!(solver::sealed_gates(&game, || true), [Position::new(0, 3)]);
/// # Ok::<(), snake::level::LoadError>(())
/// ```
pub fn sealed_gates(game: &Game, mut keep_going: impl FnMut() -> bool) -> Vec<Position> {
    if game.level().board().count(Tile::Gate) == 0 {
        return Vec::new();
    }
    find(game, &mut Budget::new(|_| keep_going())).unwrap_or_default()
}

fn find(game: &Game, budget: &mut Budget) -> Result<Vec<Position>, Cancelled> {
    let graph = Graph::of(game, budget)?;
    let sealed = FoodMap::new(game, &graph, budget)?.gates.sealed;
    Ok(sealed.iter().map(|&gate| graph.position(gate)).collect())
}
