//! Reads the drawn body: arrows that each point at the next cell toward the head.

use super::cells::Cells;
use super::model::fault::Fault;
use super::model::symbols::arrow_direction;
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use crate::board::{Cell, Direction, Edges, Position};

/// The body's cells from the neck to the tail. They count only if no fault is added.
pub(super) fn read_body(
    matrix: &Matrix<'_>,
    cells: &Cells<'_>,
    edges: Edges,
    faults: &mut Findings<Fault>,
) -> Vec<Position> {
    if cells.arrows == 0 {
        return Vec::new();
    }
    let board = &cells.board;
    let index = |position: Position| position.row * board.cols() + position.col;

    // For each cell, the step to the arrow that points into it.
    let mut behind: Vec<Option<Direction>> = vec![None; board.rows() * board.cols()];
    let mut links = 0;
    for (row, &line) in matrix.lines.iter().enumerate() {
        for (col, (at, symbol)) in matrix.symbols_of(line).enumerate() {
            let Some(direction) = arrow_direction(symbol) else {
                continue;
            };
            let Some(ahead) = board.neighbour(Position { row, col }, direction, edges) else {
                faults.add(at, || Fault::ArrowOffBoard);
                continue;
            };
            if board[ahead] != Cell::Snake {
                faults.add(at, || Fault::StrayArrow);
            } else if behind[index(ahead)].is_some() {
                faults.add(at, || Fault::TwoArrows);
            } else {
                behind[index(ahead)] = Some(direction.opposite());
                links += 1;
            }
        }
    }
    if links < cells.arrows {
        return Vec::new();
    }

    let mut body = Vec::with_capacity(cells.arrows);
    let mut last = cells.head;
    while let Some(step) = behind[index(last)].take()
        && let Some(next) = board.neighbour(last, step, edges)
    {
        body.push(next);
        last = next;
    }
    // The walk from the head has used up the body's links, so any that are left run in a circle.
    if let Some(left) = behind.iter().position(Option::is_some)
        && let Some(at) = matrix.cell(Position::new(left / board.cols(), left % board.cols()))
    {
        faults.add(at, || Fault::StrayArrow);
    }
    body
}
