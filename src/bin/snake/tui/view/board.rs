//! The board in its border, at two columns a cell.

use snake::{Cell, Direction, Edges, Game, Position, Status};

use super::canvas::{Canvas, Ink};
use crate::playthrough::viewport::Viewport;

/// Draws the part of the board in `view`, with the border's top left corner at `x`, `y`.
/// If `beacon` lies outside the view, a mark on the border shows which way.
pub fn draw(
    game: &Game,
    view: &Viewport,
    beacon: Option<Position>,
    (x, y): (usize, usize),
    canvas: &mut Canvas,
) {
    draw_border(game, view, (x, y), canvas);
    let mut put_cell = |at: Position, text: &str, ink| {
        if view.rows.contains(&at.row) && view.cols.contains(&at.col) {
            canvas.put(
                x + 1 + 2 * (at.col - view.cols.start),
                y + 1 + at.row - view.rows.start,
                text,
                ink,
            );
        }
    };
    for position in view.lines().flatten() {
        match game.board().get(position) {
            Some(Cell::Food) => put_cell(position, "$", Ink::Food),
            Some(Cell::Wall) => put_cell(position, "██", Ink::Wall),
            _ => {}
        }
    }
    let mut cells = game.snake().peekable();
    let mut ahead = None;
    while let Some(cell) = cells.next() {
        let [to_head, to_tail] = [ahead, cells.peek().copied()]
            .map(|other| other.map(|other| side_towards(cell, other)));
        put_cell(cell, segment(to_head, to_tail), Ink::Snake);
        ahead = Some(cell);
    }
    if let Status::Dead(_) = game.status() {
        put_cell(game.head(), "X", Ink::Alert);
    }
    if let Some(food) = beacon {
        let line = (food.row + 1)
            .saturating_sub(view.rows.start)
            .min(view.rows.len() + 1);
        let column = (2 * food.col + 1)
            .saturating_sub(2 * view.cols.start)
            .min(2 * view.cols.len() + 1);
        canvas.put(x + column, y + line, "$", Ink::Food);
    }
}

/// A cell of the snake, joined to its neighbours so that a coil can be followed by eye.
/// Head and body share one ink, which spares each tick a change of colour.
fn segment(to_head: Option<Direction>, to_tail: Option<Direction>) -> &'static str {
    let joins = |side| to_head == Some(side) || to_tail == Some(side);
    match Direction::ALL.map(joins) {
        [_, _, _, true] if to_head.is_none() => "@═",
        _ if to_head.is_none() => "@",
        [true, true, _, _] => "╝",
        [true, _, _, true] => "╚═",
        [_, true, true, _] => "╗",
        [_, _, true, true] => "╔═",
        [_, _, _, true] => "══",
        [_, true, _, _] => "═",
        _ => "║",
    }
}

/// The side of `cell` on which its neighbour lies, across a wrapping edge too.
fn side_towards(cell: Position, neighbour: Position) -> Direction {
    let is_after = |from: usize, to: usize| to == from + 1 || to + 1 < from;
    if cell.row == neighbour.row {
        if is_after(cell.col, neighbour.col) {
            Direction::Right
        } else {
            Direction::Left
        }
    } else if is_after(cell.row, neighbour.row) {
        Direction::Down
    } else {
        Direction::Up
    }
}

/// A side is solid only where it kills: not where edges wrap, or where the board goes on.
fn draw_border(game: &Game, view: &Viewport, (x, y): (usize, usize), canvas: &mut Canvas) {
    let (width, height) = (2 * view.cols.len(), view.rows.len());
    let kills = |is_edge: bool| usize::from(is_edge && game.rules().edges == Edges::Solid);
    let across = |is_edge| ["╌", "─"][kills(is_edge)].repeat(width);
    let upright = |is_edge| ["╎", "│"][kills(is_edge)];

    canvas.put(
        x,
        y,
        &format!("┌{}┐", across(view.rows.start == 0)),
        Ink::Wall,
    );
    for line in 1..=height {
        canvas.put(x, y + line, upright(view.cols.start == 0), Ink::Wall);
        canvas.put(
            x + width + 1,
            y + line,
            upright(view.cols.end == game.board().cols()),
            Ink::Wall,
        );
    }
    canvas.put(
        x,
        y + height + 1,
        &format!("└{}┘", across(view.rows.end == game.board().rows())),
        Ink::Wall,
    );
}
