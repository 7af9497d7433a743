//! Where new food lands. Saved games depend on every detail of this file.

use crate::board::Rng;
use crate::board::{Board, Position, Spot, Tile};

/// How many random cells are tried before the free cells are counted instead.
const TRIES: usize = 64;

/// One of the board's `free` empty cells that walls do not cut off, each with equal chance.
///
/// The choice depends on the seed, the score and the board alone, so that undoing a move and
/// making it again brings the same food.
pub(super) fn choose(board: &Board, free: usize, seed: u64, score: u32) -> Option<Spot> {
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
