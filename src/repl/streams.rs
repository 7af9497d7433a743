//! The simplest host: a reader and a writer.

use std::io::{self, BufRead, Write};

use super::command::Command;
use super::host::Host;
use super::printer::BoardPrinter;
use crate::Game;

pub(super) struct StreamHost<'a, R, W> {
    game: &'a mut Game,
    script: R,
    boards: W,
    printer: BoardPrinter,
    has_quit: bool,
}

impl<'a, R, W: Write> StreamHost<'a, R, W> {
    pub(super) fn new(game: &'a mut Game, script: R, boards: W) -> Self {
        Self {
            game,
            script,
            boards,
            printer: BoardPrinter::default(),
            has_quit: false,
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.boards.flush()
    }
}

impl<R: BufRead, W: Write> Host for StreamHost<'_, R, W> {
    type Error = io::Error;

    fn game(&mut self) -> &mut Game {
        self.game
    }

    fn read(&mut self, text: &mut String) -> io::Result<bool> {
        self.flush()?;
        Ok(self.script.read_line(text)? > 0)
    }

    fn show_move(&mut self) -> io::Result<()> {
        self.printer.print(self.game, &mut self.boards)
    }

    fn obey(&mut self, command: &Command) -> io::Result<()> {
        if command.is_punctuation() {
            return Ok(());
        }
        let invalid = |why| io::Error::new(io::ErrorKind::InvalidData, command.locate(why));
        match command.word.to_ascii_lowercase().as_str() {
            "undo" | "z" => {
                self.game.undo().map_err(|why| invalid(why.to_string()))?;
            }
            "restart" => self.game.restart(),
            "quit" | "q" => {
                self.has_quit = true;
                return Ok(());
            }
            _ => return Err(invalid(format!("{:?} is not a move", command.word))),
        }
        self.show_move()
    }

    fn is_finished(&mut self) -> bool {
        self.has_quit || !self.takes_moves()
    }
}
