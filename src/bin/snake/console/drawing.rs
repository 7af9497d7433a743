//! The board as the typed game draws it at a terminal, and the legend of its symbols.
//!
//! All of it can be read without colour. Neighbours in the body are joined across the gaps, and on
//! a level with pieces each cell has a second column, for the piece under the snake:
//!
//! ```text
//! o--#p-#  _  E*
//! _  X  #--@g _
//! ```

use std::collections::HashSet;

use crossterm::style::{Color, Stylize};
use snake::{Cell, Game, Position, Tail};

use crate::catalog::entry::Census;
use crate::os::terminal_info::colour;
use crate::playthrough::Playthrough;
use crate::playthrough::viewport::Viewport;

const SOLID_TAIL: char = 'o';
/// A tail whose cell the head may enter on the next move.
const LEAVING_TAIL: char = '~';
const JOIN: char = '-';
/// It follows the symbol of an exit that is open.
const OPEN_MARK: char = '*';

const PIECES: [(Cell, &str); 3] = [
    (Cell::Plate, "plate"),
    (Cell::Gate, "gate"),
    (Cell::Exit, "exit"),
];

const DIRECTIONS: &str = "W(up) A(left) S(down) D(right)";

/// A character and its colour, if it has one.
type Glyph = (char, Option<u8>);

pub struct Drawing<'a> {
    game: &'a Game,
    census: &'a Census,
    has_food: bool,
    has_colour: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(play: &'a Playthrough, has_colour: bool) -> Self {
        Self {
            game: play.game(),
            census: play.attempt.entry.census(),
            has_food: play.attempt.entry.has_food(),
            has_colour,
        }
    }

    fn has_pieces(&self) -> bool {
        self.census.exits + self.census.plates > 0
    }

    /// How many cells of a row fit in a window `width` columns wide.
    pub fn cells_in(&self, width: usize) -> usize {
        width / if self.has_pieces() { 3 } else { 2 }
    }

    pub fn lines(&self, view: &Viewport) -> Vec<String> {
        let joined = self.joined_to_the_right(view);
        let mut lines = Vec::new();
        for row in view.lines() {
            let mut line = String::new();
            for position in row {
                let gap = if joined.contains(&position) {
                    (JOIN, Some(colour::GREEN))
                } else {
                    (' ', None)
                };
                line += &self.painted(self.symbol(position));
                if self.has_pieces() {
                    line += &self.painted(self.mark(position).unwrap_or(gap));
                }
                line += &self.painted(gap);
            }
            lines.push(line.trim_end().to_owned());
        }
        lines
    }

    /// The snake's cells in `view` whose right-hand neighbour comes just before or after them.
    fn joined_to_the_right(&self, view: &Viewport) -> HashSet<Position> {
        let game = self.game;
        let mut joined = HashSet::new();
        if self.tail_symbol().is_none() {
            return joined;
        }
        for (ahead, behind) in game.snake().zip(game.snake().skip(1)) {
            if ahead.row != behind.row || !view.rows.contains(&ahead.row) {
                continue;
            }
            // Across a wrapping edge it is the cell in the last column that has the other to its right.
            let is_across_edge = ahead.col.abs_diff(behind.col) > 1;
            let is_left = (ahead.col < behind.col) != is_across_edge;
            joined.insert(if is_left { ahead } else { behind });
        }
        joined
    }

    /// The tail's own symbol, from the length at which the body's order is no longer plain to see.
    /// A snake of 2 has one only if it may turn back onto its tail.
    fn tail_symbol(&self) -> Option<char> {
        let game = self.game;
        let is_leaving = game.rules().tail == Tail::Vacates && game.growth() == 0;
        match game.length() {
            2.. if is_leaving => Some(LEAVING_TAIL),
            3.. => Some(SOLID_TAIL),
            _ => None,
        }
    }

    fn symbol(&self, position: Position) -> Glyph {
        let game = self.game;
        if position == game.head() {
            return (Game::HEAD_SYMBOL, Some(colour::ORANGE));
        }
        if position == game.tail()
            && let Some(tail) = self.tail_symbol()
        {
            return (tail, Some(colour::GREEN));
        }
        match game.board()[position] {
            Cell::Gate if game.gates_are_open() => {
                (Game::OPEN_GATE_SYMBOL, self.colour_of(Cell::Gate))
            }
            cell => (cell.symbol(), self.colour_of(cell)),
        }
    }

    /// What the cell's second column shows: the piece under the snake, or that an exit is open.
    fn mark(&self, position: Position) -> Option<Glyph> {
        let below = self.game.level().board()[position];
        let mark = match (self.game.board()[position], below) {
            (Cell::Snake, Cell::Exit | Cell::Plate | Cell::Gate) => mark_under_snake(below),
            (Cell::Exit, _) if self.game.exits_are_open() => OPEN_MARK,
            _ => return None,
        };
        Some((mark, self.colour_of(below)))
    }

    fn colour_of(&self, cell: Cell) -> Option<u8> {
        match cell {
            Cell::Snake => Some(colour::GREEN),
            Cell::Food => Some(colour::RED),
            Cell::Wall => Some(colour::BLUE),
            Cell::Exit if !self.game.exits_are_open() => Some(colour::GREY),
            Cell::Exit => Some(colour::RED),
            Cell::Plate | Cell::Gate => Some(colour::PURPLE),
            _ => None,
        }
    }

    fn painted(&self, (symbol, colour): Glyph) -> String {
        match colour {
            Some(colour) if self.has_colour => {
                symbol.with(Color::AnsiValue(colour)).bold().to_string()
            }
            _ => symbol.to_string(),
        }
    }

    /// The legend with a line for each symbol.
    pub fn long_legend(&self) -> Vec<String> {
        let mut lines = vec![format!("direction: {DIRECTIONS}")];
        if self.has_food {
            lines.push("$: food".to_owned());
        }
        lines.push("@: snake head".to_owned());
        lines.push(match self.tail_symbol() {
            Some(tail) => format!("#: body  {tail}: tail"),
            None => "#: snake tail".to_owned(),
        });
        for (symbol, name) in self.scenery() {
            lines.push(format!("{symbol}: {name}"));
        }
        lines
    }

    /// The legend in one line. The keys give way to the pieces, so that it fits 80 columns.
    pub fn short_legend(&self) -> String {
        let keys = if self.has_pieces() {
            "WASD move"
        } else {
            DIRECTIONS
        };
        let mut legend = keys.to_owned();
        if self.has_food {
            legend += "  $ food";
        }
        legend += "  @ head  # body";
        if let Some(tail) = self.tail_symbol() {
            legend += &format!("  {tail} tail");
        }
        for (symbol, name) in self.scenery() {
            legend += &format!("  {symbol} {name}");
        }
        legend
    }

    /// The symbol and the name of each kind of wall or piece that the level has.
    fn scenery(&self) -> Vec<(char, &'static str)> {
        let mut kinds = Vec::new();
        if self.has_walls() {
            kinds.push((Cell::Wall.symbol(), "wall"));
        }
        for (piece, name) in PIECES {
            if self.census.count(piece) > 0 {
                kinds.push((piece.symbol(), name));
            }
        }
        kinds
    }

    /// The marks that the legend has no room for, in sentences.
    pub fn explanation(&self) -> String {
        let mut text = format!("A {JOIN} joins parts of the body that follow each other.");
        if self.census.gates > 0 {
            text += &format!(" An open gate is {}.", Game::OPEN_GATE_SYMBOL);
        }
        if self.census.exits > 0 {
            text += &format!(" An open exit is {}{OPEN_MARK}.", Cell::Exit.symbol());
        }
        text
    }

    /// The marks of the pieces that the snake lies on. It is empty while there are none.
    pub fn under_snake(&self) -> String {
        let below = self.game.level().board();
        let mut marks = Vec::new();
        for (piece, name) in PIECES {
            if self.census.count(piece) > 0 && self.game.snake().any(|at| below[at] == piece) {
                marks.push(format!("{} {name}", mark_under_snake(piece)));
            }
        }
        if marks.is_empty() {
            return String::new();
        }
        format!("under the snake: {}", marks.join(", "))
    }

    fn has_walls(&self) -> bool {
        self.game.board().positions_of(Cell::Wall).next().is_some()
    }
}

fn mark_under_snake(piece: Cell) -> char {
    piece.symbol().to_ascii_lowercase()
}
