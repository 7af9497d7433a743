//! Where new food lands. Saved games depend on every detail of this file.

use super::Game;
use crate::board::{Board, Position, Rng, Spot, Tile};
use crate::level::Food;

/// How many random cells are tried before the free cells are counted instead.
const TRIES: usize = 64;

impl Game {
    /// Places the food that comes at `score`, if the rules bring one and a cell is free.
    pub(super) fn place_food(&mut self, score: u32) -> Option<Spot> {
        if self.rules().food == Food::Fixed {
            return None;
        }
        let free = self.room - self.length() - self.food;
        let spot = choose(&self.board, free, self.seed(), score)?;
        self.board[spot] = Tile::Food;
        self.food += 1;
        Some(spot)
    }
}

/// One of the board's `free` empty cells that walls do not cut off, each with equal chance.
///
/// The choice depends on the seed, the score and the board alone, so that undoing a move and
/// making it again brings the same food.
fn choose(board: &Board, free: usize, seed: u64, score: u32) -> Option<Spot> {
    if free == 0 {
        return None;
    }
    let mut rng = Rng::new(Rng::new(seed).next_u64() ^ u64::from(score));
    for _ in 0..TRIES {
        let cell = rng.below(board.rows() * board.cols());
        let spot = board.spot(Position::new(cell / board.cols(), cell % board.cols()));
        if board[spot] == Tile::Empty {
            return Some(spot);
        }
    }
    board.nth(Tile::Empty, rng.below(free))
}
