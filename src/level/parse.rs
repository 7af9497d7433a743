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

use super::body::read_body;
use super::cells::{Cells, read_cells};
use super::diagnose::{diagnose, diagnose_without_matrix};
use super::lenient::drawing::Drawing;
use super::lenient::option_line::OptionLine;
use super::lenient::prose::Prose;
use super::loaded::Loaded;
use super::model::fault::{Fault, LoadError, Warning};
use super::model::key::Key;
use super::model::level::Level;
use super::model::options::{Options, bad_part};
use super::model::rules::Food;
use super::remark::remarks;
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use super::text::separators::is_padding;
use super::text::span::{Span, lines};

/// Reads a level. Whether its `moves` fit the game is checked later, in `load.rs`.
pub(crate) fn parse(text: &str) -> Result<Loaded<'_>, LoadError> {
    if text.as_bytes().contains(&0) {
        let nul = lines(text).find_map(|line| Some(line.skip(line.text().find('\0')?)));
        let nul = nul.unwrap_or(Span::of(""));
        return Err(LoadError::single(nul, Fault::NotText));
    }
    let mut parser = Parser::new(text);
    for line in lines(text) {
        parser.read_line(line);
    }
    parser.finish(text)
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
        let matrix = match drawing {
            Some(drawing) if !drawing.has_header => {
                Some(Matrix::new(None, 0, drawing.sample.width()))
            }
            _ => None,
        };
        Self {
            matrix,
            options: Options::default(),
            given: Vec::new(),
            prose: Prose::new(drawing),
            faults: Findings::new(),
        }
    }

    fn read_line(&mut self, line: Span<'a>) {
        let content = line.content();
        if let Some(option) = OptionLine::split(line) {
            self.read_option(option);
        } else if let Some(matrix) = &mut self.matrix {
            self.prose.sort_line(content, matrix);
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
            Some(_) if key.may_repeat() => {}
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
            self.faults
                .append(diagnose_without_matrix(text, &self.prose));
            return Err(self.refuse());
        };
        self.prose.finish(&matrix);
        self.check_length(&matrix);
        let cells = match read_cells(&matrix, &self.prose) {
            Ok(cells) => cells,
            Err(faults) => {
                diagnose(text, &matrix, &self.prose, faults, &mut self.faults);
                return Err(self.refuse());
            }
        };
        self.check_pieces(&cells);
        let body = read_body(&matrix, &cells, self.options.rules.edges, &mut self.faults);
        if !self.faults.is_empty() {
            return Err(self.refuse());
        }

        let mut level = Level::new(cells.board, cells.head);
        level.body = body.into();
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

    /// The snake must fit on the board.
    fn check_length(&mut self, matrix: &Matrix<'_>) {
        let cells = matrix.rows.saturating_mul(matrix.cols).max(1);
        if let Some(line) = self.line_of(Key::Length)
            && self.options.rules.length as usize > cells
        {
            let value = line.value_span();
            self.faults
                .add(value, || Fault::bad_value(Key::Length, value));
        }
    }

    /// Gates and plates need each other, and any piece makes the level a puzzle.
    fn check_pieces(&mut self, cells: &Cells<'_>) {
        let first = &cells.first_pieces;
        match (first.gate, first.plate) {
            (Some(gate), None) => self.faults.add(gate, || Fault::GateWithoutPlate),
            (None, Some(plate)) => self.prose.warnings.add(plate, || Warning::PlateWithoutGate),
            _ => {}
        }
        if first.exit.is_none() && first.plate.is_none() && first.gate.is_none() {
            return;
        }
        if let Some(line) = self.line_of(Key::Food)
            && Food::named(&line.value()) == Some(Food::Respawn)
        {
            self.faults
                .add(line.value_span(), || Fault::RespawnWithPieces);
        }
        self.options.rules.food = Food::Fixed;
    }

    fn refuse(self) -> LoadError {
        LoadError {
            faults: self.faults,
            warnings: self.prose.warnings,
        }
    }
}
