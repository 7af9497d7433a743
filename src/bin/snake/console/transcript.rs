//! What a piped game prints: a position for each turn, as text or as JSON.

use std::io::{self, BufWriter, Write};

use snake::playthrough::View;
use snake::repl::BoardPrinter;

use super::json::{JsonLines, JsonStyle};

/// How a position is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub struct Transcript<W: Write> {
    out: BufWriter<W>,
    format: Format,
    json_style: JsonStyle,
    /// Whether only the last position is printed.
    pub is_quiet: bool,
    /// Whether the run goes on after a game's end, so that each end is told as it comes.
    pub has_many_games: bool,
    boards: BoardPrinter,
    json: JsonLines,
    /// The message of the latest line, which is the one that a quiet game prints.
    last_message: Option<String>,
}

impl<W: Write> Transcript<W> {
    pub fn new(out: W, format: Format, json_style: JsonStyle) -> Self {
        Self {
            out: BufWriter::with_capacity(64 * 1024, out),
            format,
            json_style,
            is_quiet: false,
            has_many_games: false,
            boards: BoardPrinter::default(),
            json: JsonLines::new(json_style),
            last_message: None,
        }
    }

    /// Prints the opening position of a game.
    pub fn begin(&mut self, view: View<'_>) -> io::Result<()> {
        self.boards = BoardPrinter::default();
        self.json = JsonLines::new(self.json_style);
        self.position(view)
    }

    #[inline]
    pub fn after_move(&mut self, view: View<'_>) -> io::Result<()> {
        if self.format == Format::Json && !self.is_quiet {
            self.json.print_move(view.game(), &mut self.out)
        } else {
            self.position(view)
        }
    }

    #[inline]
    pub fn position(&mut self, view: View<'_>) -> io::Result<()> {
        self.last_message = None;
        if self.is_quiet {
            return Ok(());
        } else if self.format == Format::Json {
            return self.json.print(view.game(), None, &mut self.out);
        }
        self.boards.print(view.game(), &mut self.out)?;
        if self.has_many_games && view.is_over() {
            writeln!(self.out, "{}", view.closing_lines())?;
        }
        Ok(())
    }

    /// Prints the answer to a word such as `hint`.
    pub fn answer(&mut self, message: String, view: View<'_>) -> io::Result<()> {
        if self.format == Format::Text && !self.is_quiet {
            write!(self.out, "{message}\n\n")?;
        }
        self.unchanged(message, view)
    }

    /// Follows a word that changed nothing. That is worth no board, but JSON answers every word.
    pub fn unchanged(&mut self, message: String, view: View<'_>) -> io::Result<()> {
        if self.format == Format::Json && !self.is_quiet {
            self.json
                .print(view.game(), Some(&message), &mut self.out)?;
        }
        self.last_message = Some(message);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Prints what ends the run.
    pub fn close(&mut self, view: View<'_>) -> io::Result<()> {
        let game = view.game();
        let out = &mut self.out;
        match (self.format, self.is_quiet) {
            (Format::Text, true) => write!(out, "{game}{}", view.closing_lines())?,
            (Format::Text, false) if self.has_many_games && view.is_over() => {}
            (Format::Text, false) => write!(out, "{}", view.closing_lines())?,
            (Format::Json, true) => self.json.print(game, self.last_message.as_deref(), out)?,
            (Format::Json, false) => {}
        }
        out.flush()
    }
}
