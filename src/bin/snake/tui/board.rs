//! The board in its border, at two columns a cell.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake::{Board, Cell, Direction, Edges, Position};

use super::style;
use crate::playthrough::viewport::Viewport;

/// The columns, and the lines, that the border takes.
pub const BORDER: u16 = 2;

/// The part of a board that is shown, and where on the screen.
#[derive(Debug, Default)]
pub struct BoardView {
    pub view: Viewport,
    /// With the border.
    pub area: Rect,
}

impl BoardView {
    /// How many rows and columns of a board fit in `room`.
    pub fn cells_in(room: Size) -> (usize, usize) {
        let inside = |size: u16| usize::from(size.saturating_sub(BORDER));
        (inside(room.height), inside(room.width) / 2)
    }

    /// The room that the view needs.
    pub fn size(&self) -> Size {
        let (rows, cols) = (self.view.rows.len() as u16, self.view.cols.len() as u16);
        Size::new(2 * cols + BORDER, rows + BORDER)
    }

    /// Draws the border, the food and the walls.
    pub fn draw(&self, cells: &Board, edges: Edges, frame: &mut Buffer) {
        // A side is solid only where it kills: not where edges wrap, or where the board goes on.
        let side = |is_edge, solid, dashed| {
            if is_edge && edges == Edges::Solid {
                solid
            } else {
                dashed
            }
        };
        let Viewport { rows, cols, board } = &self.view;
        let sides = border::Set {
            horizontal_top: side(rows.start == 0, "─", "╌"),
            horizontal_bottom: side(rows.end == board.0, "─", "╌"),
            vertical_left: side(cols.start == 0, "│", "╎"),
            vertical_right: side(cols.end == board.1, "│", "╎"),
            ..border::PLAIN
        };
        // Empty cells take the snake's colour, which spares each tick a change of colour.
        let block = Block::bordered().border_set(sides).style(style::SNAKE);
        block.border_style(style::WALL).render(self.area, frame);
        for position in self.view.lines().flatten() {
            match cells.get(position) {
                Some(Cell::Food) => self.put(position, "$", style::FOOD, frame),
                Some(Cell::Wall) => self.put(position, "██", style::WALL, frame),
                _ => {}
            }
        }
    }

    /// Draws a snake from its head to its tail.
    pub fn draw_snake(&self, cells: impl Iterator<Item = Position>, frame: &mut Buffer) {
        let (mut cells, mut ahead) = (cells.peekable(), None);
        while let Some(cell) = cells.next() {
            let [to_head, to_tail] = [ahead, cells.peek().copied()]
                .map(|other| other.map(|other| side_towards(cell, other)));
            self.put(cell, segment(to_head, to_tail), style::SNAKE, frame);
            ahead = Some(cell);
        }
    }

    /// The cell that is shown at a column and a line of the screen.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        let row = self
            .view
            .rows
            .clone()
            .nth(y.checked_sub(self.area.y + 1)?.into())?;
        let col = self
            .view
            .cols
            .clone()
            .nth(usize::from(x.checked_sub(self.area.x + 1)?) / 2)?;
        Some(Position { row, col })
    }

    /// Writes on a cell, if it is in view.
    pub fn put(&self, at: Position, text: impl Display, style: Style, frame: &mut Buffer) {
        if self.view.rows.contains(&at.row) && self.view.cols.contains(&at.col) {
            self.point_at(at, text, style, frame);
        }
    }

    /// Writes on a cell or, if it is out of view, on the nearest part of the border.
    pub fn point_at(&self, at: Position, text: impl Display, style: Style, frame: &mut Buffer) {
        let (x, y) = self.on_screen(at);
        frame.set_string(x, y, text.to_string(), style);
    }

    /// Shows a cell in reverse video. A wall's solid block would vanish in that, so it is spelled.
    pub fn draw_cursor(&self, at: Position, frame: &mut Buffer) {
        let (x, y) = self.on_screen(at);
        if frame.cell((x, y)).is_some_and(|cell| cell.symbol() == "█") {
            frame.set_string(x, y, "XX", style::WALL);
        }
        frame.set_style(
            Rect::new(x, y, 2, 1),
            style::PLAIN.fg(Color::Reset).reversed(),
        );
    }

    fn on_screen(&self, at: Position) -> (u16, u16) {
        let column = (2 * at.col + 1).saturating_sub(2 * self.view.cols.start) as u16;
        let line = (at.row + 1).saturating_sub(self.view.rows.start) as u16;
        let x = (self.area.x + column).min(self.area.right().saturating_sub(1));
        (
            x,
            (self.area.y + line).min(self.area.bottom().saturating_sub(1)),
        )
    }
}

/// A cell of the snake, joined to its neighbours so that a coil can be followed by eye.
fn segment(to_head: Option<Direction>, to_tail: Option<Direction>) -> &'static str {
    let joins = |side| to_head == Some(side) || to_tail == Some(side);
    match Direction::ALL.map(joins) {
        [_, _, _, true] if to_head.is_none() => "@═",
        _ if to_head.is_none() => "@",
        [_, _, _, true] if to_tail.is_none() => "o═",
        _ if to_tail.is_none() => "o",
        [true, true, _, _] => "╝",
        [true, _, _, true] => "╚═",
        [_, true, true, _] => "╗",
        [_, _, true, true] => "╔═",
        [_, true, _, _] | [_, _, _, true] => "══",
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
