//! The board in its border, at two columns a cell.

use snake::{Cell, Game, Position, Status};

use super::canvas::{Canvas, Ink};
use crate::viewport::Viewport;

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
    for (line, positions) in view.lines().enumerate() {
        for (cell, position) in positions.enumerate() {
            let (text, ink) = look(game, position);
            canvas.put(x + 1 + 2 * cell, y + 1 + line, text, ink);
        }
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

/// Head and body share an ink and leave their second column blank, which keeps a tick short.
fn look(game: &Game, position: Position) -> (&'static str, Ink) {
    let is_head = position == game.head();
    match game.board().get(position) {
        _ if is_head && matches!(game.status(), Status::Dead(_)) => ("X", Ink::Alert),
        _ if is_head => ("@", Ink::Snake),
        Some(Cell::Snake) => ("●", Ink::Snake),
        Some(Cell::Food) => ("$", Ink::Food),
        Some(Cell::Wall) => ("██", Ink::Wall),
        _ => ("", Ink::Plain),
    }
}

/// A side is solid only where it kills: not where edges wrap, or where the board goes on.
fn draw_border(game: &Game, view: &Viewport, (x, y): (usize, usize), canvas: &mut Canvas) {
    let (width, height) = (2 * view.cols.len(), view.rows.len());
    let kills = |is_edge: bool| usize::from(is_edge && game.rules().edges == snake::Edges::Solid);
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
