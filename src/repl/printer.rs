//! A board and its score for each turn of a piped game.

use std::io::{self, Write};

use crate::{Game, Position};

/// Prints one game turn after turn. It keeps the text that it printed last, because a turn
/// changes only a few bytes of it.
#[derive(Debug, Default)]
pub struct BoardPrinter {
    text: Vec<u8>,
    shown: Option<Shown>,
}

#[derive(Debug, Clone, Copy)]
struct Shown {
    moves: u64,
    score: u32,
    head: Position,
    tail: Position,
    gates_are_open: bool,
}

impl Shown {
    /// Whether only the snake's ends differ from `before`. That holds after a move or an undo that
    /// involves no food, and that neither opens nor closes the gates.
    fn is_one_step_from(&self, before: &Self) -> bool {
        self.score == before.score
            && self.gates_are_open == before.gates_are_open
            && self.moves.abs_diff(before.moves) <= 1
    }
}

impl BoardPrinter {
    /// Prints the board, the score and an empty line. Call it after every move, undo and restart
    /// of the game, and take a new printer for another game.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn print(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        let now = Shown {
            moves: game.moves(),
            score: game.score(),
            head: game.head(),
            tail: game.tail(),
            gates_are_open: game.gates_are_open(),
        };
        match &self.shown {
            Some(before) if now.is_one_step_from(before) => {
                // A move frees the old tail's cell, and an undo covers the new one's.
                let is_move = now.moves > before.moves;
                let tail = if is_move { before.tail } else { now.tail };
                repaint(&mut self.text, game, [before.head, tail], now.head);
            }
            _ => {
                self.text.clear();
                write!(self.text, "{game}score: {}\n\n", now.score)?;
            }
        }
        self.shown = Some(now);
        out.write_all(&self.text)
    }
}

/// Brings the `changed` cells and the head up to date in `text`, a board as it is printed.
#[inline]
fn repaint(text: &mut [u8], game: &Game, changed: [Position; 2], head: Position) {
    let line_length = 2 * game.board().cols();
    let mut paint = |at: Position, symbol: char| {
        if let Some(byte) = text.get_mut(at.row * line_length + 2 * at.col) {
            *byte = symbol as u8;
        }
    };
    for position in changed {
        if let Some(cell) = game.board().get(position) {
            paint(position, game.symbol_of(cell));
        }
    }
    paint(head, Game::HEAD_SYMBOL);
}
