//! The square of the screen that one cell of the board takes, and the ways to draw on it.
//!
//! A character is two square pixels, one above the other, which half blocks fill one at a time.
//! Every shape is in the characters themselves, so it is still there without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake::Direction;

use super::palette::{WHITE, on};

/// A place in the cell. Both coordinates run from -1 to 1, with `x` to the right and `y` down.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The point in a cell that is turned so that `side` is on the right. A shape that is drawn
    /// facing right then faces `side`.
    pub fn facing(self, side: Direction) -> Self {
        let Self { x, y } = self;
        match side {
            Direction::Right => Self { x, y },
            Direction::Left => Self { x: -x, y },
            Direction::Down => Self { x: y, y: x },
            Direction::Up => Self { x: -y, y: x },
        }
    }

    pub fn distance_to(self, x: f32, y: f32) -> f32 {
        (self.x - x).hypot(self.y - y)
    }
}

pub struct Canvas<'a> {
    frame: &'a mut Buffer,
    area: Rect,
}

impl<'a> Canvas<'a> {
    /// The cell whose top left corner is at column `x` and line `y` of the frame.
    pub fn new(frame: &'a mut Buffer, x: u16, y: u16, scale: u16) -> Self {
        let area = Rect::new(x, y, 2 * scale, scale);
        Self { frame, area }
    }

    /// The number of lines, which is half the number of columns.
    pub fn scale(&self) -> u16 {
        self.area.height
    }

    /// The side of a pixel, in the units of a [`Point`].
    pub fn pixel(&self) -> f32 {
        1.0 / f32::from(self.scale())
    }

    /// Covers the whole cell with `symbol`.
    pub fn fill(&mut self, symbol: &str, style: Style) {
        for line in 0..self.area.height {
            for column in 0..self.area.width {
                self.write(column, line, symbol, style);
            }
        }
    }

    /// Colours each pixel whose middle is in `shape`.
    pub fn paint(&mut self, colour: Color, shape: impl Fn(Point) -> bool) {
        let pixel = self.pixel();
        let middle = |index: u16| (f32::from(index) + 0.5) * pixel - 1.0;
        for line in 0..self.area.height {
            for column in 0..self.area.width {
                let x = middle(column);
                let halves = [2 * line, 2 * line + 1].map(|row| shape(Point { x, y: middle(row) }));
                match halves {
                    // The background hides the gaps that some fonts leave between blocks.
                    [true, true] => self.write(column, line, "█", on(colour, colour)),
                    [true, false] => self.paint_half(column, line, ["▀", "▄"], colour),
                    [false, true] => self.paint_half(column, line, ["▄", "▀"], colour),
                    [false, false] => {}
                }
            }
        }
    }

    /// Paints one `half` of a character. What was painted on the `other` becomes its background.
    fn paint_half(&mut self, column: u16, line: u16, [half, other]: [&str; 2], colour: Color) {
        let style = match self.frame.cell((self.area.x + column, self.area.y + line)) {
            Some(cell) if cell.symbol() == other => on(colour, cell.fg),
            _ => Style::new().fg(colour),
        };
        self.write(column, line, half, style);
    }

    /// Draws a box that is `inset` lines inside the cell's edge.
    pub fn outline(&mut self, inset: u16, lines: border::Set<'_>) {
        let area = self.area.inner(Margin::new(2 * inset, inset));
        let block = Block::bordered().border_set(lines);
        block.render(area, self.frame);
    }

    /// Writes a character in each corner, in reading order.
    pub fn corners(&mut self, symbols: [&str; 4], style: Style) {
        let right = self.area.width - 1;
        let bottom = self.area.height - 1;
        let places = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        for ((column, line), symbol) in places.into_iter().zip(symbols) {
            self.write(column, line, symbol, style);
        }
    }

    /// The column and the line at which a label starts. It has the two middle columns.
    pub fn middle(&self) -> (u16, u16) {
        (self.scale() - 1, self.scale() / 2)
    }

    /// The column and the line in the middle of one `side`.
    pub fn edge(&self, side: Direction) -> (u16, u16) {
        let (column, line) = self.middle();
        match side {
            Direction::Up => (column, 0),
            Direction::Down => (column, self.area.height - 1),
            Direction::Left => (0, line),
            Direction::Right => (self.area.width - 1, line),
        }
    }

    /// The column and the line a little way in from the [edge](Self::edge) on one `side`.
    pub fn near(&self, side: Direction) -> (u16, u16) {
        let (column, line) = self.edge(side);
        let columns = self.scale() / 3;
        let lines = self.scale() / 6;
        match side {
            Direction::Up => (column, line + lines),
            Direction::Down => (column, line - lines),
            Direction::Left => (column + columns, line),
            Direction::Right => (column - columns, line),
        }
    }

    /// Writes one or two characters in the middle.
    pub fn label(&mut self, text: &str, style: Style) {
        let (column, line) = self.middle();
        self.write(column, line, text, style.bold());
    }

    /// Writes a letter on a patch that is cut out of a solid shape of the colour `around`. Where
    /// there is room, half a column on each side makes the patch square.
    pub fn patch(&mut self, (column, line): (u16, u16), letter: char, style: Style, around: Color) {
        if self.scale() > 4 {
            self.write(column - 1, line, "▌ ▐", style.fg(around));
        }
        self.write(column, line, &letter.to_string(), style.bold());
    }

    /// A label in a `style` that was chosen for the terminal's own background. Its colour, if it
    /// has one, becomes the ground for white letters, which can be read on any sprite.
    pub fn mark(&mut self, text: &str, style: Style) {
        match style.fg {
            None | Some(Color::Reset) => self.label(text, Style::new().fg(WHITE)),
            Some(colour) => self.label(text, on(WHITE, colour)),
        }
    }

    /// Writes from a column and a line of the cell. A `style` with no background keeps the old one.
    pub fn write(&mut self, column: u16, line: u16, text: &str, style: Style) {
        let y = self.area.y + line;
        for (x, symbol) in (self.area.x + column..self.area.right()).zip(text.chars()) {
            if let Some(cell) = self.frame.cell_mut((x, y)) {
                cell.modifier = style.add_modifier;
                cell.set_char(symbol).set_style(style);
            }
        }
    }
}
