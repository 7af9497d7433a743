//! The small random changes that the search for a puzzle tries.

use super::pieces::{move_piece, redraw_body};
use super::tuning::Tuning;
use crate::board::Rng;
use crate::search::grade::Part;
use crate::{Cell, Direction, Level, LevelBuilder, Position};

/// While some pieces do not matter, one change in this many moves one of them.
const CHANGES_PER_PIECE_MOVED: usize = 5;

/// `level` with a small change, such as a move of one of the `idle` pieces. `None` if the change
/// that was drawn does nothing, or leaves no level.
pub(super) fn mutated(
    level: &Level,
    adjustable: &[Cell],
    idle: &[Part],
    tuning: &Tuning,
    rng: &mut Rng,
) -> Option<Level> {
    let mut builder = level.to_builder();
    if !idle.is_empty() && rng.below(CHANGES_PER_PIECE_MOVED) == 0 {
        move_piece(&mut builder, idle[rng.below(idle.len())], tuning, rng)?;
        return builder.build().ok();
    }
    let cells = [position_in_reach(level, rng), position_in_reach(level, rng)];
    let is_on_snake = cells.iter().any(|&at| level.board()[at] == Cell::Snake);
    if is_on_snake && !level.body().is_empty() {
        let kept = rng.below(level.body().len() + 1);
        redraw_body(&mut builder, kept, tuning, rng)?;
    } else {
        change_or_swap(&mut builder, cells, adjustable, rng)?;
    }
    builder.build().ok()
}

/// Changes the first cell, or swaps the two. Only the numbers of the `adjustable` kinds change.
fn change_or_swap(
    builder: &mut LevelBuilder,
    [one, other]: [Position; 2],
    adjustable: &[Cell],
    rng: &mut Rng,
) -> Option<()> {
    let old = builder.board()[one];
    let mut new = adjustable[rng.below(adjustable.len())];
    let is_swap = rng.below(2) == 0 || !adjustable.contains(&old);
    if is_swap {
        new = builder.board()[other];
        builder.set_cell(other, old).ok()?;
    }
    if new == old {
        return None;
    }
    builder.set_cell(one, new).ok()
}

/// A random cell that is no wall, or that touches such a cell.
fn position_in_reach(level: &Level, rng: &mut Rng) -> Position {
    let board = level.board();
    let is_open = |position: Position| board[position] != Cell::Wall;
    loop {
        let position = Position::new(rng.below(board.rows()), rng.below(board.cols()));
        let beside = Direction::ALL.map(|way| board.neighbour(position, way, level.rules().edges));
        if is_open(position) || beside.into_iter().flatten().any(is_open) {
            return position;
        }
    }
}
