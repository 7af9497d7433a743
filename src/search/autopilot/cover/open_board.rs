//! The cycle of a board without walls, written down directly.
//!
//! ```text
//! . ┌─┐ ┌─┐
//! ┌─┘ └─┘ │    An even number of rows is swept to and fro, and the first
//! │ ┌─────┘    column leads back. With an odd number the top row is taken in
//! │ └─────┐    two cells at a time, which on an odd width leaves the corner.
//! └───────┘
//! ```

use crate::search::autopilot::model::{Cycle, Graph};
use crate::{Edges, Position};

/// The longest cycle of an open board: Hamiltonian, or short of the top left corner if both sides
/// are odd and the edges solid. `None` with walls or a side of one.
pub fn longest_cycle(graph: &Graph) -> Option<Cycle> {
    let rows = graph.rows();
    let cols = graph.cols();
    if !graph.is_open() || rows < 2 || cols < 2 {
        return None;
    }
    let mut order = Vec::with_capacity(graph.area());
    let mut visit = |row, col| order.push(graph.node(Position { row, col }));

    let top = rows % 2;
    if top == 0 {
        (0..cols).for_each(|col| visit(0, col));
    } else if graph.edges() == Edges::Wrap && cols > 2 {
        // The top row is a ring, which is walked backwards in one go.
        visit(1, 0);
        visit(0, 0);
        (1..cols).rev().for_each(|col| visit(0, col));
        (1..cols).for_each(|col| visit(1, col));
    } else {
        if cols % 2 == 1 {
            visit(1, 0);
        }
        for col in (cols % 2..cols).step_by(2) {
            visit(1, col);
            visit(0, col);
            visit(0, col + 1);
            visit(1, col + 1);
        }
    }
    for row in top + 1..rows {
        if (row - top) % 2 == 1 {
            (1..cols).rev().for_each(|col| visit(row, col));
        } else {
            (1..cols).for_each(|col| visit(row, col));
        }
    }
    (top + 1..rows).rev().for_each(|row| visit(row, 0));
    Cycle::through(graph, order)
}
