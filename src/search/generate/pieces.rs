//! Puts pieces on a board at random. The search in `design.rs` then moves them until they matter.

use super::request::{Piece, SHORTEST_BODY};
use super::sketch::{any_in, take_random};
use super::tuning::Tuning;
use crate::board::Rng;
use crate::search::grade::Part;
use crate::{Cell, Direction, Level, LevelBuilder, Position};

/// A plate is put down within this many rows and columns, added up, of its gate.
const PLATE_RANGE: usize = 4;

/// `level` with `pieces` on empty cells, or `None` if they do not fit. It may not be winnable.
pub(super) fn add_pieces(
    level: &Level,
    pieces: &[Piece],
    tuning: &Tuning,
    rng: &mut Rng,
) -> Option<Level> {
    let mut builder = level.to_builder();
    if pieces.contains(&Piece::Body) {
        redraw_body(&mut builder, 0, tuning, rng)?;
    }
    if pieces.contains(&Piece::Exit) {
        put_anywhere(&mut builder, Cell::Exit, rng)?;
    }
    if pieces.contains(&Piece::Gate) {
        replace_gates(&mut builder, tuning, rng)?;
        replace_plates(&mut builder, tuning, rng)?;
    }
    builder.build().ok()
}

/// Takes `piece` up and puts it down anew. The head of a body, and a gate, move half of the time.
pub(super) fn move_piece(
    builder: &mut LevelBuilder,
    piece: Part,
    tuning: &Tuning,
    rng: &mut Rng,
) -> Option<()> {
    match piece {
        Part::Body => {
            if rng.below(2) == 0 {
                put_anywhere(builder, Cell::Snake, rng)?;
            }
            redraw_body(builder, 0, tuning, rng)
        }
        Part::Exits => {
            remove_all(builder, Cell::Exit)?;
            put_anywhere(builder, Cell::Exit, rng)
        }
        Part::Plate(_) | Part::Gate(_) => {
            if rng.below(2) == 0 {
                replace_gates(builder, tuning, rng)?;
            }
            replace_plates(builder, tuning, rng)
        }
        Part::Rule(_) => None,
    }
}

fn put_anywhere(builder: &mut LevelBuilder, cell: Cell, rng: &mut Rng) -> Option<()> {
    let mut empty: Vec<Position> = builder.board().positions_of(Cell::Empty).collect();
    builder.set_cell(take_random(&mut empty, rng)?, cell).ok()
}

fn remove_all(builder: &mut LevelBuilder, cell: Cell) -> Option<()> {
    let positions: Vec<Position> = builder.board().positions_of(cell).collect();
    for position in positions {
        builder.set_cell(position, Cell::Empty).ok()?;
    }
    Some(())
}

/// Puts new gates anywhere, in place of the old ones.
fn replace_gates(builder: &mut LevelBuilder, tuning: &Tuning, rng: &mut Rng) -> Option<()> {
    remove_all(builder, Cell::Gate)?;
    for _ in 0..tuning.gates {
        put_anywhere(builder, Cell::Gate, rng)?;
    }
    Some(())
}

/// Puts new plates near the first gate, in place of the old ones.
fn replace_plates(builder: &mut LevelBuilder, tuning: &Tuning, rng: &mut Rng) -> Option<()> {
    remove_all(builder, Cell::Plate)?;
    let gate = builder.board().positions_of(Cell::Gate).next()?;
    let mut near: Vec<Position> = builder.board().positions_of(Cell::Empty).collect();
    near.retain(|cell| cell.row.abs_diff(gate.row) + cell.col.abs_diff(gate.col) <= PLATE_RANGE);
    for _ in 0..any_in(&tuning.plates, rng) {
        builder
            .set_cell(take_random(&mut near, rng)?, Cell::Plate)
            .ok()?;
    }
    Some(())
}

/// Keeps the first `kept` cells of the body, and leads it on at random over empty cells. `None` if
/// it ends up too short.
pub(super) fn redraw_body(
    builder: &mut LevelBuilder,
    kept: usize,
    tuning: &Tuning,
    rng: &mut Rng,
) -> Option<()> {
    let length = any_in(&tuning.body_cells, rng);
    let mut body = builder.body()[..kept.min(length)].to_vec();
    builder.set_body(&body).ok()?;
    let board = builder.board();
    let mut tail = body.last().copied().or(builder.start())?;
    while body.len() < length {
        let beside = Direction::ALL.map(|way| board.neighbour(tail, way, builder.rules().edges));
        let mut free: Vec<Position> = beside.into_iter().flatten().collect();
        free.retain(|cell| board[*cell] == Cell::Empty && !body.contains(cell));
        let Some(next) = take_random(&mut free, rng) else {
            break;
        };
        body.push(next);
        tail = next;
    }
    if body.len() < SHORTEST_BODY {
        return None;
    }
    builder.set_body(&body).ok()
}
