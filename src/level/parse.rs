//! The loader. A level file is a header, a matrix of cells, and options:
//!
//! ```text
//! 2 3            # rows and columns
//! 1 0 2          # 0 is empty, 1 the head, 2 food and 3 a wall
//! 0 3 0
//! food: fixed
//! ```
//!
//! It reads on after a fault, so that an author sees all of a file's faults at once.

use super::cells::{read_plain_row, tile};
use super::diagnose::diagnose;
use super::fault::{Fault, LoadError};
use super::findings::Findings;
use super::key::Key;
use super::lenient::drawing::Drawing;
use super::lenient::option_line::{OptionLine, bad_part};
use super::lenient::prose::Prose;
use super::lenient::separators::is_padding;
use super::lenient::spreadsheet::{first_blank_cell, margin};
use super::loaded::Loaded;
use super::matrix::Matrix;
use super::model::{Level, check_size};
use super::options::Options;
use super::remark::remarks;
use super::span::{Span, lines};
use crate::board::{Board, Position, Tile};

/// Reads a level. Whether its `moves` fit the game is checked later, by the engine.
pub(crate) fn parse(text: &str) -> Result<Loaded<'_>, LoadError> {
    if text.as_bytes().contains(&0) {
        let nul = lines(text).find_map(|line| Some(line.skip(line.text().find('\0')?)));
        let nul = nul.unwrap_or(Span::of(""));
        return Err(LoadError::single(nul, Fault::NotText));
    }
    let mut parser = Parser::new(text);
    lines(text).for_each(|line| parser.read_line(line));
    parser.finish(text)
}

struct Parser<'a> {
    /// `None` until the header is read, unless the board is drawn without one.
    matrix: Option<Matrix<'a>>,
    options: Options,
    /// The line that first gave each option.
    given: Vec<(Key, OptionLine<'a>)>,
    /// Takes the lines that are no part of the level.
    prose: Prose<'a>,
    faults: Findings<Fault>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let header = || lines(text).find(|line| read_header(line.content().text()).is_some());
        let drawing = Drawing::find(text, header);
        let without_header = drawing.filter(|drawing| !drawing.has_header);
        Self {
            matrix: without_header.map(|drawing| Matrix::new(None, 0, drawing.cols)),
            options: Options::default(),
            given: Vec::new(),
            prose: Prose::new(drawing.is_some()),
            faults: Findings::new(),
        }
    }

    fn read_line(&mut self, line: Span<'a>) {
        let content = line.content();
        if let Some(option) = OptionLine::split(line) {
            self.read_option(option);
        } else if let Some(matrix) = &mut self.matrix {
            if self.prose.is_row(content, matrix, &mut self.faults) {
                matrix.push(line);
            }
        } else if let Some((rows, cols)) = read_header(content.text()) {
            self.matrix = Some(Matrix::new(Some(content), rows, cols));
        } else {
            self.prose.skip_above_header(content);
        }
    }

    fn read_option(&mut self, line: OptionLine<'a>) {
        let Some(key) = line.key else {
            return self.prose.skip_unknown_option(line.word);
        };
        if self.options.read(key, &line.value()).is_none() {
            let bad = bad_part(key, line.value_span());
            self.faults.add(bad, || Fault::bad_value(key, bad));
        }
        match self.line_of(key) {
            None => self.given.push((key, line)),
            Some(_) if key.adds_up() => {}
            Some(first) => self.faults.add(line.word, || Fault::Repeated {
                key,
                first_line: first.word.place().line,
            }),
        }
    }

    fn line_of(&self, wanted: Key) -> Option<OptionLine<'a>> {
        let given = self.given.iter().find(|(key, _)| *key == wanted);
        given.map(|&(_, line)| line)
    }

    fn finish(mut self, text: &'a str) -> Result<Loaded<'a>, LoadError> {
        self.options.finish();
        let Some(matrix) = self.matrix.take() else {
            let place = self.prose.first_number.or(lines(text).next());
            self.faults
                .add(place.unwrap_or(Span::of("")), || Fault::NoHeader);
            return Err(self.refuse());
        };
        if let Some(value) = self.line_of(Key::Length).map(|line| line.value_span())
            && self.options.rules.length as usize > matrix.rows.saturating_mul(matrix.cols).max(1)
        {
            self.faults
                .add(value, || Fault::bad_value(Key::Length, value));
        }
        let Some((board, head)) = read_board(&matrix) else {
            diagnose(&matrix, &self.prose, &mut self.faults);
            return Err(self.refuse());
        };
        if !self.faults.is_empty() {
            return Err(self.refuse());
        }
        let mut level = Level::new(board, head);
        level.options = self.options;
        Ok(Loaded {
            remarks: remarks(&level, &self.given),
            level,
            warnings: self.prose.warnings,
            ignored: self.prose.ignored,
            text,
            matrix,
            given: self.given,
        })
    }

    fn refuse(self) -> LoadError {
        let (faults, warnings) = (self.faults, self.prose.warnings);
        LoadError { faults, warnings }
    }
}

/// The rows and columns in `6 7`, `6,7` or `6x7`.
fn read_header(text: &str) -> Option<(usize, usize)> {
    let (rows, rest) = leading_number(text)?;
    let rest = rest.trim_start_matches(is_padding);
    let rest = rest.strip_prefix(['x', 'X', '×']).unwrap_or(rest);
    let (cols, rest) = leading_number(rest.trim_start_matches(is_padding))?;
    rest.is_empty().then_some((rows, cols))
}

/// A number too large to hold becomes `usize::MAX`, so that it is refused for its size.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}

/// The board and where its head is, or `None` if anything is wrong with the matrix.
fn read_board(matrix: &Matrix<'_>) -> Option<(Board, Position)> {
    if check_size(matrix.rows, matrix.cols).is_err()
        || matrix.rows_found != matrix.rows
        || matrix.lacks_header()
    {
        return None;
    }
    let mut board = Board::empty(matrix.rows, matrix.cols);
    let (margin, mut head) = (margin(&matrix.lines), None);
    for (row, &line) in matrix.lines.iter().enumerate() {
        let tiles = board.row_mut(row);
        if read_plain_row(line.text(), tiles) {
            continue;
        }
        let mut symbols = line.symbols();
        for (col, slot) in tiles.iter_mut().enumerate() {
            *slot = tile(symbols.next()?.1)?;
            if *slot == Tile::Snake && head.replace(Position::new(row, col)).is_some() {
                return None;
            }
        }
        if symbols.next().is_some() || first_blank_cell(line, margin, matrix.cols, false).is_some()
        {
            return None;
        }
    }
    Some((board, head?))
}
