//! The board in its border, with each cell as large as there is room for.
//!
//! At scale `n` a cell takes `n` lines and twice as many columns, which makes it square. At scale 1
//! it is two [glyphs](super::glyphs). From scale 2 on it is a sprite: [`scenery`] draws what lies in
//! the cell, and [`creature`] draws the snake over that.

mod ascii;
mod canvas;
mod creature;
mod palette;
mod scenery;

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake::playthrough::{Picture, Segment};
use snake::{Board, Edges, Position};

pub use self::ascii::in_ascii;
use self::canvas::Canvas;
use super::glyphs::{self, Glyph};
use super::style;
use crate::viewport::Viewport;

/// The columns, and the lines, that the border takes.
pub const BORDER: u16 = 2;

/// The part of a board that is shown, how large, and where on the screen.
#[derive(Debug)]
pub struct BoardView {
    pub view: Viewport,
    /// The lines that a cell takes. It is 1 for a board that scrolls.
    pub scale: u16,
    /// With the border.
    pub area: Rect,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            view: Viewport::default(),
            scale: 1,
            area: Rect::ZERO,
        }
    }
}

impl BoardView {
    /// How many rows and columns of a board fit in `room` at scale 1.
    pub fn cells_in(room: Size) -> (usize, usize) {
        let inside = |size: u16| usize::from(size.saturating_sub(BORDER));
        (inside(room.height), inside(room.width) / 2)
    }

    /// The largest scale at which all of `board` fits in `room`, or 1 if it fits at none.
    pub fn largest_scale(board: &Board, room: Size) -> u16 {
        let (rows, cols) = Self::cells_in(room);
        let scale = (rows / board.rows()).min(cols / board.cols());
        scale.max(1) as u16
    }

    /// The room that the view needs.
    pub fn size(&self) -> Size {
        let width = 2 * self.scale * self.view.cols.len() as u16;
        let height = self.scale * self.view.rows.len() as u16;
        Size::new(width + BORDER, height + BORDER)
    }

    pub fn draw(&self, picture: Picture<'_>, frame: &mut Buffer) {
        self.draw_border(picture.edges(), frame);
        for position in self.view.lines().flatten() {
            let look = picture.look(position);
            if self.has_sprites() {
                scenery::draw(look, position, &mut self.canvas(position, frame));
            } else {
                let glyph = Glyph::of(look);
                self.put(position, glyph.text, glyph.style, frame);
            }
        }
        for segment in picture.segments() {
            if self.has_sprites() {
                creature::draw(segment, picture, &mut self.canvas(segment.position, frame));
            } else if self.view.shows(segment.position) {
                self.draw_small_segment(segment, picture, frame);
            }
        }
    }

    fn has_sprites(&self) -> bool {
        self.scale > 1
    }

    fn draw_border(&self, edges: Edges, frame: &mut Buffer) {
        // A side is solid only where it kills: not where edges wrap, or where the board goes on.
        let side = |is_edge, solid, dashed| {
            if is_edge && edges == Edges::Solid {
                solid
            } else {
                dashed
            }
        };
        let Viewport { rows, cols, board } = &self.view;
        let (board_rows, board_cols) = *board;
        let sides = border::Set {
            horizontal_top: side(rows.start == 0, "─", "╌"),
            horizontal_bottom: side(rows.end == board_rows, "─", "╌"),
            vertical_left: side(cols.start == 0, "│", "╎"),
            vertical_right: side(cols.end == board_cols, "│", "╎"),
            ..border::PLAIN
        };
        // Blank columns take the snake's colour, which spares each tick a change of colour.
        let block = Block::bordered().border_set(sides).style(style::SNAKE);
        block.border_style(style::WALL).render(self.area, frame);
    }

    /// A piece that lies under the snake has its letter in the cell's second column.
    fn draw_small_segment(&self, segment: Segment, picture: Picture<'_>, frame: &mut Buffer) {
        let (x, y) = self.on_screen(segment.position);
        let text = glyphs::segment(segment, picture.tail_symbol());
        frame.set_string(x, y, text, style::SNAKE.remove_modifier(Modifier::BOLD));
        if segment.ahead.is_none()
            && let Some(fatal) = picture.fatal_move()
        {
            frame.set_string(x, y, glyphs::arrow(fatal).to_string(), style::ALERT);
        }
        let below = picture.look(segment.position);
        if let Some(letter) = below.letter_under_snake() {
            frame.set_string(x + 1, y, letter.to_string(), Glyph::of(below).style);
        }
    }

    /// The cell that is shown at a column and a line of the screen.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        let line = y.checked_sub(self.area.y + 1)?;
        let column = x.checked_sub(self.area.x + 1)?;
        let row = self.view.rows.start + usize::from(line / self.scale);
        let col = self.view.cols.start + usize::from(column / (2 * self.scale));
        let position = Position::new(row, col);
        self.view.shows(position).then_some(position)
    }

    /// Writes one or two characters on a cell, if it is in view.
    pub fn put(&self, at: Position, text: impl Display, style: Style, frame: &mut Buffer) {
        if !self.view.shows(at) {
            return;
        }
        let text = text.to_string();
        if self.has_sprites() {
            self.canvas(at, frame).mark(&text, style);
        } else {
            let (x, y) = self.on_screen(at);
            frame.set_string(x, y, text, style);
        }
    }

    /// Writes on a cell or, if it is out of view, on the nearest part of the border.
    pub fn point_at(&self, at: Position, text: impl Display, style: Style, frame: &mut Buffer) {
        if self.view.shows(at) {
            self.put(at, text, style, frame);
        } else {
            let (x, y) = self.on_screen(at);
            frame.set_string(x, y, text.to_string(), style);
        }
    }

    /// Shows a small cell in reverse video, and the corners of a sprite.
    pub fn draw_cursor(&self, at: Position, frame: &mut Buffer) {
        if self.has_sprites() {
            let style = palette::knockout(palette::BLACK, palette::WHITE);
            return self.canvas(at, frame).corners(["┌", "┐", "└", "┘"], style);
        }
        // A wall's solid block would vanish in reverse video, so it is spelled.
        let (x, y) = self.on_screen(at);
        if frame.cell((x, y)).is_some_and(|cell| cell.symbol() == "█") {
            frame.set_string(x, y, "XX", style::WALL);
        }
        let reversed = style::PLAIN.fg(Color::Reset).reversed();
        frame.set_style(Rect::new(x, y, 2, 1), reversed);
    }

    fn canvas<'a>(&self, at: Position, frame: &'a mut Buffer) -> Canvas<'a> {
        let (x, y) = self.on_screen(at);
        Canvas::new(frame, x, y, self.scale)
    }

    /// The top left corner of a cell or, if it is out of view, the nearest part of the border.
    fn on_screen(&self, at: Position) -> (u16, u16) {
        let offset = |cell: usize, first: usize, size: u16| {
            let size = usize::from(size);
            (size * cell + 1).saturating_sub(size * first) as u16
        };
        let column = offset(at.col, self.view.cols.start, 2 * self.scale);
        let line = offset(at.row, self.view.rows.start, self.scale);
        let x = (self.area.x + column).min(self.area.right().saturating_sub(1));
        let y = (self.area.y + line).min(self.area.bottom().saturating_sub(1));
        (x, y)
    }
}
