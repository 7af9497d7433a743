//! The game in a pipe: no prompt, no escape codes, and an answer for each word.

use std::io::{self, BufWriter, Read, Write};

use snake::Direction;

use super::boards::Boards;
use super::command::{Command, HELP, Place};
use super::json::JsonLines;
use super::words::{Listener, Words};
use super::{Host, Stop};
use crate::os::text_stream::TextStream;
use crate::playthrough::Playthrough;

/// How many warnings are shown before the rest are only counted.
const MOST_WARNINGS: u64 = 10;

/// How a position is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// How a piped game is played.
#[derive(Debug, Clone, Copy)]
pub struct Script {
    pub format: Format,
    /// Prints only the last position.
    pub quiet: bool,
    /// Makes any word but a move an error.
    pub strict: bool,
    pub max_moves: u64,
}

impl Script {
    /// Plays the words of `input` until it or the game ends.
    pub fn play(
        self,
        play: &mut Playthrough,
        host: &mut impl Host,
        input: impl Read,
        out: impl Write,
    ) -> Result<(), Stop> {
        let mut run = Run {
            script: self,
            play,
            host,
            out: BufWriter::with_capacity(64 * 1024, out),
            boards: Boards::default(),
            json: JsonLines::default(),
            last_message: None,
            warnings: 0,
        };
        let stopped = run.read_all(TextStream::new(input));
        if run.warnings > MOST_WARNINGS {
            run.host.warn(&format!(
                "{} more like these are not shown",
                run.warnings - MOST_WARNINGS
            ));
        }
        match stopped {
            Ok(()) | Err(Stop::Finished) => Ok(run.close()?),
            Err(error) => Err(error),
        }
    }
}

struct Run<'a, H, W: Write> {
    script: Script,
    play: &'a mut Playthrough,
    host: &'a mut H,
    out: BufWriter<W>,
    boards: Boards,
    json: JsonLines,
    /// The message of the latest line, which is the one that a quiet game prints.
    last_message: Option<String>,
    warnings: u64,
}

impl<H: Host, W: Write> Run<'_, H, W> {
    fn read_all(&mut self, mut input: TextStream<impl Read>) -> Result<(), Stop> {
        let mut words = Words::new();
        self.show(None)?;
        self.go_on()?;
        loop {
            // A program on the other end waits for its answer before it sends more.
            self.out.flush()?;
            match input.next_piece().map_err(Stop::Read)? {
                Some(text) => words.feed(text, self)?,
                None => return words.finish(self),
            }
        }
    }

    fn moves_left(&self) -> u64 {
        self.script.max_moves.saturating_sub(self.play.game.moves())
    }

    fn go_on(&self) -> Result<(), Stop> {
        if self.play.is_over() || self.moves_left() == 0 {
            Err(Stop::Finished)
        } else {
            Ok(())
        }
    }

    /// Prints the position. In text, a word that has a message changed nothing worth a board.
    fn show(&mut self, message: Option<String>) -> io::Result<()> {
        let game = &self.play.game;
        self.last_message = message;
        match (self.script.format, &self.last_message) {
            _ if self.script.quiet => Ok(()),
            (Format::Json, message) => self.json.print(game, message.as_deref(), &mut self.out),
            (Format::Text, None) => self.boards.print(game, &mut self.out),
            (Format::Text, Some(_)) => Ok(()),
        }
    }

    fn answer(&mut self, message: String) -> io::Result<()> {
        if self.script.format == Format::Text && !self.script.quiet {
            write!(self.out, "{message}\n\n")?;
        }
        self.show(Some(message))
    }

    fn warn(&mut self, message: String) -> io::Result<()> {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            // Where both streams share a screen, the warning follows the board that it came after.
            self.out.flush()?;
            self.host.warn(&message);
        }
        self.show(Some(message))
    }

    fn close(&mut self) -> io::Result<()> {
        let game = &self.play.game;
        match (self.script.format, self.script.quiet) {
            (Format::Text, true) => write!(self.out, "{game}{}", self.play.closing_lines())?,
            (Format::Text, false) => write!(self.out, "{}", self.play.closing_lines())?,
            (Format::Json, true) => {
                self.json
                    .print(game, self.last_message.as_deref(), &mut self.out)?
            }
            (Format::Json, false) => {}
        }
        self.out.flush()
    }
}

impl<H: Host, W: Write> Listener for Run<'_, H, W> {
    fn moves(&mut self, moves: &[Direction]) -> Result<(), Stop> {
        let allowed = &moves[..self.moves_left().min(moves.len() as u64) as usize];
        if !allowed.is_empty() {
            self.play.mark_aided();
            self.last_message = None;
        }
        if self.script.quiet {
            self.play.game.go_along(allowed);
            return self.go_on();
        }
        for &direction in allowed {
            self.play.game.go_ahead(direction);
            self.show(None)?;
            self.go_on()?;
        }
        Ok(())
    }

    fn command(&mut self, command: Command, place: Place) -> Result<(), Stop> {
        if self.script.strict {
            return Err(Stop::NotAMove(command.is_no_move(place)));
        }
        match command {
            Command::Undo => match self.play.game.undo() {
                Ok(_) => self.show(None)?,
                Err(error) => self.warn(format!("{place}: {error}"))?,
            },
            Command::Restart => {
                self.play.restart();
                self.show(None)?;
            }
            Command::Help => self.answer(HELP.to_owned())?,
            Command::Hint => {
                let advice = self.host.hint(self.play);
                self.answer(advice)?;
            }
            Command::Quit => return Err(Stop::Finished),
            Command::Save(_) | Command::Unknown(_) => self.warn(command.skipped(place))?,
        }
        Ok(())
    }
}
