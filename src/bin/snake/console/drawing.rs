//! The board as the typed game draws it at a terminal.
//!
//! All of it can be read without colour. Neighbours in the body are joined across the gaps, and on
//! a level with pieces each cell has a second column, for the piece under the snake:
//!
//! ```text
//! o---#p  _   _   E*
//!     |
//! _   #---@g  _   _
//! ```

use std::collections::HashSet;

use crossterm::style::{Color, Stylize};
use snake::playthrough::{Look, View};
use snake::{Cell, Direction, Edges, Game, Position};

use crate::os::terminal_info::colour;
use crate::viewport::Viewport;

const JOIN_ACROSS: Glyph = ('-', Some(colour::GREEN));
const JOIN_DOWN: Glyph = ('|', Some(colour::GREEN));
const WRAPPING_SIDE: Glyph = (':', Some(colour::GREY));
const WRAPPING_END: Glyph = ('.', Some(colour::GREY));
const BLANK: Glyph = (' ', None);

/// A snake of up to this many cells is easy to follow without lines between the rows.
const LONGEST_PLAIN_SNAKE: usize = 4;
/// With a line between the rows, cells this wide look square.
const SPACED_CELL_WIDTH: usize = 4;
/// The most columns that the frame adds, on both sides together.
const FRAME_WIDTH: usize = 4;

/// A character and its colour, if it has one.
type Glyph = (char, Option<u8>);

/// What a drawing adds to the board's rows where the window has room.
#[derive(Debug, Clone, Copy, Default)]
pub struct Extras {
    /// A line between each two rows, for the joins that go up and down.
    spacing: bool,
    /// Dots round the board, wherever the snake can cross an edge.
    frame: bool,
}

impl Extras {
    /// How many lines they add to a board of `rows` rows.
    pub fn lines_added(self, rows: usize) -> usize {
        let between = if self.spacing { rows - 1 } else { 0 };
        let around = if self.frame { 2 } else { 0 };
        between + around
    }
}

/// The snake's cells that are joined to the cell on their right, and to the cell below them.
/// Across a wrapping edge that is the cell in the first column or row.
#[derive(Default)]
struct Joins {
    right: HashSet<Position>,
    down: HashSet<Position>,
}

pub struct Drawing<'a> {
    pub view: View<'a>,
    /// The length from which a solid tail has a symbol of its own.
    shortest_with_tail: usize,
    has_colour: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(view: View<'a>, is_in_pack: bool, has_colour: bool) -> Self {
        Self {
            view,
            // In a pack the legend always calls `#` the body. Elsewhere it calls `#` the tail until
            // the snake has three cells.
            shortest_with_tail: if is_in_pack { 2 } else { 3 },
            has_colour,
        }
    }

    fn cell_width(&self, extras: Extras) -> usize {
        if extras.spacing {
            SPACED_CELL_WIDTH
        } else if self.view.entry().census().has_pieces() {
            3
        } else {
            2
        }
    }

    /// How many cells of a row fit in a window `width` columns wide.
    pub fn cells_in(&self, width: usize, extras: Extras) -> usize {
        let margins = if extras.frame { FRAME_WIDTH } else { 0 };
        width.saturating_sub(margins) / self.cell_width(extras)
    }

    /// The extras that help on this level, in a window `width` columns wide. Only a puzzle has any.
    /// They depend on the level alone, so that the board keeps its shape during a game.
    pub fn extras(&self, width: usize) -> Extras {
        let level = self.view.game().level();
        let without_food = (level.body().len() + 1).max(level.rules().length as usize);
        let extras = Extras {
            spacing: without_food + self.view.entry().census().food > LONGEST_PLAIN_SNAKE,
            frame: level.rules().edges == Edges::Wrap,
        };
        if self.view.entry().is_puzzle() && self.cells_in(width, extras) >= level.board().cols() {
            extras
        } else {
            Extras::default()
        }
    }

    /// The board's lines. `extras` need a `viewport` of the whole board.
    pub fn lines(&self, viewport: &Viewport, extras: Extras) -> Vec<String> {
        let joins = self.joins(viewport);
        let mut lines = Vec::new();
        for row in viewport.rows.clone() {
            if extras.spacing && row > 0 {
                lines.push(self.line_below(row - 1, &joins, extras));
            }
            lines.push(self.row(row, viewport, &joins, extras));
        }
        if extras.frame {
            let edge = self.line_below(viewport.rows.end - 1, &joins, extras);
            lines.insert(0, edge.clone());
            lines.push(edge);
        }
        lines.iter().map(|line| self.painted(line)).collect()
    }

    fn row(&self, row: usize, viewport: &Viewport, joins: &Joins, extras: Extras) -> Vec<Glyph> {
        let mut line = Vec::new();
        for col in viewport.cols.clone() {
            let position = Position::new(row, col);
            let gap = if joins.right.contains(&position) {
                JOIN_ACROSS
            } else {
                BLANK
            };
            line.push(self.symbol(position));
            line.push(self.mark(position).unwrap_or(gap));
            line.extend(vec![gap; self.cell_width(extras) - 2]);
        }
        if !extras.frame {
            return line;
        }
        let last = Position::new(row, viewport.cols.end - 1);
        // The side stands one column from the cells, however wide they are.
        line.truncate(line.len() + 2 - self.cell_width(extras));
        if joins.right.contains(&last) {
            return [vec![JOIN_ACROSS; 2], line, vec![JOIN_ACROSS]].concat();
        }
        let side = if self.is_passage(last, Position::new(row, 0)) {
            WRAPPING_SIDE
        } else {
            BLANK
        };
        [vec![side, BLANK], line, vec![side]].concat()
    }

    /// The line between `row` and the next. Below the last row it is the frame's.
    fn line_below(&self, row: usize, joins: &Joins, extras: Extras) -> Vec<Glyph> {
        let board = self.view.game().board();
        let is_edge = row + 1 == board.rows();
        let mut line = Vec::new();
        if extras.frame {
            line.extend([BLANK, BLANK]);
        }
        for col in 0..board.cols() {
            let above = Position::new(row, col);
            line.push(if joins.down.contains(&above) {
                JOIN_DOWN
            } else if is_edge && self.is_passage(above, Position::new(0, col)) {
                WRAPPING_END
            } else {
                BLANK
            });
            line.extend(vec![BLANK; self.cell_width(extras) - 1]);
        }
        line
    }

    fn is_passage(&self, from: Position, to: Position) -> bool {
        let board = self.view.game().board();
        board[from] != Cell::Wall && board[to] != Cell::Wall
    }

    fn joins(&self, viewport: &Viewport) -> Joins {
        let mut joins = Joins::default();
        if self.tail_symbol().is_none() {
            return joins;
        }
        for segment in self.view.picture().segments() {
            if viewport.shows(segment.position) && segment.joins(Direction::Right) {
                joins.right.insert(segment.position);
            }
            if viewport.shows(segment.position) && segment.joins(Direction::Down) {
                joins.down.insert(segment.position);
            }
        }
        joins
    }

    /// The tail's own symbol, if the snake is long enough to have one.
    pub fn tail_symbol(&self) -> Option<char> {
        let picture = self.view.picture();
        let shortest = if picture.tail_is_leaving() {
            2
        } else {
            self.shortest_with_tail
        };
        (self.view.game().length() >= shortest).then(|| picture.tail_symbol())
    }

    /// What stands at `position`, without colour: `#`, or `#p` on a plate.
    pub fn text_at(&self, position: Position) -> String {
        let glyphs = [Some(self.symbol(position)), self.mark(position)];
        let symbols = glyphs.into_iter().flatten().map(|(symbol, _)| symbol);
        symbols.collect()
    }

    fn symbol(&self, position: Position) -> Glyph {
        let game = self.view.game();
        if position == game.head() {
            (Game::HEAD_SYMBOL, Some(colour::ORANGE))
        } else if position == game.tail()
            && let Some(tail) = self.tail_symbol()
        {
            (tail, Some(colour::GREEN))
        } else if game.board()[position] == Cell::Snake {
            (Cell::Snake.symbol(), Some(colour::GREEN))
        } else {
            let look = self.view.picture().look(position);
            (look.text().chars().next().unwrap_or(' '), colour_of(look))
        }
    }

    /// What the cell's second column shows: the piece under the snake, or that a piece is open.
    fn mark(&self, position: Position) -> Option<Glyph> {
        let look = self.view.picture().look(position);
        let mark = match self.view.game().board()[position] {
            Cell::Snake => look.letter_under_snake()?,
            _ => look.text().chars().nth(1)?,
        };
        Some((mark, colour_of(look)))
    }

    fn painted(&self, line: &[Glyph]) -> String {
        let mut text = String::new();
        for &(symbol, colour) in line {
            match colour {
                Some(colour) if self.has_colour => {
                    text += &symbol.with(Color::AnsiValue(colour)).bold().to_string();
                }
                _ => text.push(symbol),
            }
        }
        text.trim_end().to_owned()
    }
}

fn colour_of(look: Look) -> Option<u8> {
    match look {
        Look::Floor => None,
        Look::Wall => Some(colour::BLUE),
        Look::Food | Look::OpenExit => Some(colour::RED),
        Look::ShutExit => Some(colour::GREY),
        Look::Plate | Look::ShutGate | Look::OpenGate => Some(colour::PURPLE),
    }
}
