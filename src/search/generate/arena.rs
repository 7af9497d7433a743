//! Scatters an arena's walls so that they make no dead end, where new food would be a trap.

use super::sketch::{Sketch, take_random};
use crate::board::Rng;
use crate::search::budget::{Budget, Cancelled};
use crate::search::node::Node;
use crate::{Cell, Position};

/// A square of 7 by 7 cells as bits, with 8 to a row so that a shift never joins two rows.
type Window = u64;

const RADIUS: usize = 3;
const CENTRE: Window = 1 << (8 * RADIUS + RADIUS);
/// The eight cells around the centre.
const RING: Window = 0x07_05_07 << (8 * (RADIUS - 1) + RADIUS - 1);
/// The cells whose neighbours are all in the window.
const INNER: Window = 0x3e_3e_3e_3e_3e_00;
/// How often a cell is tried, since walls that come later may change the answer.
const PASSES: usize = 4;

/// Tries to put `count` walls anywhere but on `head`, keeping two separate ways between any two
/// free cells. Says whether they all fitted.
pub(super) fn scatter_without_dead_ends(
    sketch: &mut Sketch,
    head: Node,
    mut count: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Cancelled> {
    for _ in 0..PASSES {
        if count == 0 {
            break;
        }
        let mut untried: Vec<Node> = sketch.cells().collect();
        while count > 0
            && let Some(cell) = take_random(&mut untried, rng)
        {
            budget.spend(1)?;
            let free = free_around(sketch, cell);
            let walls = with_its_leaves(free);
            let cols = sketch.board.cols();
            let cell_at = |bit| cell.index() + bit / 8 * cols + bit % 8 - RADIUS * (cols + 1);
            let cells = bits(walls).map(|bit| Node::new(cell_at(bit as usize)));
            let fits = free & CENTRE != 0 && walls.count_ones() as usize <= count;
            if fits && cells.clone().all(|cell| cell != head) && stays_biconnected(walls, free) {
                cells.for_each(|cell| sketch.put(cell, Cell::Wall));
                count -= walls.count_ones() as usize;
            }
        }
    }
    Ok(count == 0)
}

fn free_around(sketch: &Sketch, cell: Node) -> Window {
    let Position { row, col } = sketch.graph.position(cell);
    let mut free = 0;
    for near_row in row.saturating_sub(RADIUS)..sketch.board.rows().min(row + RADIUS + 1) {
        for near_col in col.saturating_sub(RADIUS)..sketch.board.cols().min(col + RADIUS + 1) {
            let is_free = sketch.board.get(Position::new(near_row, near_col)) != Some(Cell::Wall);
            let bit = 8 * (near_row + RADIUS - row) + near_col + RADIUS - col;
            free |= Window::from(is_free) << bit;
        }
    }
    free
}

/// The centre, and the cells that a wall there would leave with fewer than two ways out.
fn with_its_leaves(free: Window) -> Window {
    let mut walls = CENTRE;
    loop {
        let rest = free & !walls;
        // The cells whose neighbour on that side is free.
        let west = rest << 1;
        let east = rest >> 1;
        let north = rest << 8;
        let south = rest >> 8;
        let two_ways_out = (west & east) | (north & south) | ((west | east) & (north | south));
        match rest & INNER & !two_ways_out {
            0 => return walls,
            leaves => walls |= leaves,
        }
    }
}

/// Whether the cells beside `walls` stay joined without them and any one other cell. If so, the
/// walls make no articulation point anywhere on the board.
fn stays_biconnected(walls: Window, free: Window) -> bool {
    let rest = free & !walls;
    if rest & RING == RING {
        return true;
    }
    let beside = spread(walls) & rest;
    let stay_joined = |lost: Window| are_joined(beside & !lost, rest & !lost);
    beside.count_ones() >= 2 && stay_joined(0) && bits(rest).all(|bit| stay_joined(1 << bit))
}

/// Whether paths over `free` join all of `cells`.
fn are_joined(cells: Window, free: Window) -> bool {
    // The flood starts from the cell of the lowest bit.
    let mut reached = cells & cells.wrapping_neg();
    while cells & !reached != 0 {
        let further = spread(reached) & free;
        if further == reached {
            return false;
        }
        reached = further;
    }
    true
}

/// `cells` and their neighbours.
fn spread(cells: Window) -> Window {
    cells | cells << 1 | cells >> 1 | cells << 8 | cells >> 8
}

fn bits(cells: Window) -> impl Iterator<Item = u32> + Clone {
    (0..Window::BITS).filter(move |bit| cells >> bit & 1 == 1)
}
