//! The simplest console: a reader and a writer.

use std::io::{self, BufRead, ErrorKind, Write};

use super::command::Command;
use super::console::{Answer, Console};
use super::keyword::Mode;
use super::printer::BoardPrinter;
use crate::Game;
use crate::playthrough::{Playthrough, Reply, View};

/// Plays a script of moves, `undo`, `restart` and `quit` until it or the game ends. It prints
/// the opening board and then a board for each turn, as the `snake` command does in a pipe.
///
/// # Errors
///
/// An error of the reader or the writer, or [`ErrorKind::InvalidData`] with the line and column of
/// any other word, or of an undo that cannot be made.
pub fn play(game: &mut Game, script: impl BufRead, boards: impl Write) -> io::Result<()> {
    let mut streams = Streams {
        script,
        boards,
        printer: BoardPrinter::default(),
    };
    streams.printer.print(game, &mut streams.boards)?;
    let mut play = Playthrough::resume(game.clone());
    let played = super::run(&mut play, Mode::default(), &mut streams);
    game.clone_from(play.view().game());
    played?;
    streams.boards.flush()
}

struct Streams<R, W> {
    script: R,
    boards: W,
    printer: BoardPrinter,
}

impl<R: BufRead, W: Write> Console for Streams<R, W> {
    type Error = io::Error;

    fn read(&mut self, _view: View<'_>, text: &mut String) -> io::Result<bool> {
        self.boards.flush()?;
        Ok(self.script.read_line(text)? > 0)
    }

    fn show(&mut self, answer: Answer<'_>, view: View<'_>) -> io::Result<()> {
        match answer {
            Answer::Moved | Answer::Applied(_, Reply::Done) => {
                self.printer.print(view.game(), &mut self.boards)
            }
            Answer::Applied(command, Reply::Refused(why)) => Err(invalid(command, &why)),
            Answer::Skipped(command) if command.is_punctuation() => Ok(()),
            Answer::Applied(command, _) | Answer::Skipped(command) | Answer::Help(command) => Err(
                invalid(command, &format!("{:?} is not a move", command.word)),
            ),
            _ => Ok(()),
        }
    }
}

fn invalid(command: &Command, why: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, command.locate(why))
}
