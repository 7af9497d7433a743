//! The loader. A level file is a header, a matrix of cells, and options:
//!
//! ```text
//! 2 3            # rows and columns
//! 1 0 2          # 0 is empty, 1 the head, 2 food and 3 a wall
//! 0 3 0
//! food: fixed
//! ```
//!
//! The header is the first line that holds just two whole numbers. The matrix starts at the first
//! line below it that is a whole row, and has as many rows as the header says. Only options,
//! comments and blank lines may stand between them. All other text is no part of the level.
//!
//! It reads on after a fault, so that an author sees all of a file's faults at once.

use super::body::read_body;
use super::cells::{Cells, read_cells};
use super::code::{Code, code_lines};
use super::given::Given;
use super::guess::diagnose::{diagnose, diagnose_without_matrix};
use super::guess::doubt::doubt;
use super::guess::faulty_row::{Handwriting, is_faulty_first_row, is_next_row};
use super::guess::other_text::OtherText;
use super::layout::drawing::find_drawing;
use super::layout::line::{Line, is_row_of};
use super::layout::option_line::OptionLine;
use super::layout::wrapping::Unwrapped;
use super::loaded::Loaded;
use super::model::fault::{Fault, LoadError, Warning};
use super::model::key::Key;
use super::model::level::Level;
use super::model::options::Options;
use super::model::rules::Food;
use super::remark::remarks;
use super::text::findings::Findings;
use super::text::matrix::Matrix;
use super::text::separators::is_padding;
use super::text::span::{Span, leading_number};

/// Reads a level. Whether its `moves` fit the game is checked later, in `load.rs`.
pub(crate) fn parse(text: &str) -> Result<Loaded<'_>, LoadError> {
    parse_unwrapped(Unwrapped::new(text))
}

pub(super) fn parse_unwrapped(source: Unwrapped<'_>) -> Result<Loaded<'_>, LoadError> {
    if let Some(nul) = source.first_nul() {
        return Err(LoadError::single(nul, Fault::NotText));
    }
    let mut parser = Parser::new(source);
    let Some(matrix) = read_matrix(source).or_else(|| find_drawing(source)) else {
        return parser.read_without_matrix();
    };
    for line in matrix.lines_outside(source.lines()) {
        parser.read_other_line(line, Some(&matrix));
    }
    parser.finish(matrix)
}

/// The header and the rows below it, or `None` if there is no header.
pub(super) fn read_matrix(source: Unwrapped<'_>) -> Option<Matrix<'_>> {
    let mut contents = source
        .lines()
        .filter_map(|line| Some((line, Line::content_of(line)?)));
    let mut matrix = contents.find_map(|(_, content)| {
        let (rows, cols) = read_header(content.text())?;
        Some(Matrix::new(Some(content), rows, cols))
    })?;

    while !matrix.is_complete()
        && let Some((line, content)) = contents.next()
    {
        let is_row = if matrix.lines.is_empty() {
            is_row_of(content, matrix.cols) || is_faulty_first_row(content, matrix.cols)
        } else {
            is_next_row(content, matrix.cols)
        };
        if is_row {
            matrix.push(line.without_comment());
        }
    }

    // Rows past the count in the header are gathered too, so that the file is refused for them.
    let mut handwriting = None;
    let mut above = matrix.top();
    for (line, content) in contents {
        let handwriting = handwriting.get_or_insert_with(|| Handwriting::of(&matrix));
        if handwriting.is_extra_row(content, above) {
            matrix.push(line.without_comment());
        }
        above = content;
    }
    Some(matrix)
}

/// The rows and columns in `6 7`, `6,7` or `6x7`.
pub(super) fn read_header(text: &str) -> Option<(usize, usize)> {
    let (rows, rest) = leading_number(text)?;
    let rest = rest.trim_start_matches(is_padding);
    let rest = rest.strip_prefix(['x', 'X', '×']).unwrap_or(rest);
    let (cols, rest) = leading_number(rest.trim_start_matches(is_padding))?;
    rest.is_empty().then_some((rows, cols))
}

/// Reads what stands round the matrix, and then makes the level.
struct Parser<'a> {
    source: Unwrapped<'a>,
    options: Options,
    given: Given<'a>,
    other_text: OtherText,
    faults: Findings<Fault>,
}

impl<'a> Parser<'a> {
    fn new(source: Unwrapped<'a>) -> Self {
        Self {
            source,
            options: Options::default(),
            given: Given::default(),
            other_text: OtherText::new(),
            faults: Findings::new(),
        }
    }

    fn read_other_line(&mut self, line: Span<'a>, matrix: Option<&Matrix<'a>>) {
        if let Some(option) = OptionLine::split(line)
            && let Some(key) = option.key
        {
            self.given
                .read(key, option, &mut self.options, &mut self.faults);
        } else {
            self.other_text.skip(line, matrix);
        }
    }

    /// A text with no matrix may hold a code.
    fn read_without_matrix(mut self) -> Result<Loaded<'a>, LoadError> {
        let mut codes = code_lines(self.source);
        let Some(code) = codes.next() else {
            for line in self.source.lines() {
                self.read_other_line(line, None);
            }
            self.faults.append(diagnose_without_matrix(self.source));
            return Err(self.refuse());
        };
        if let Some(second) = codes.next() {
            return Err(LoadError::single(second, Fault::SecondLevel));
        }
        let Code { options, matrix } = Code::split(code)?;
        for (key, option) in options {
            self.given
                .read(key, option, &mut self.options, &mut self.faults);
        }
        for line in self.source.lines() {
            if !line.range().contains(&code.offset()) {
                self.read_other_line(line, None);
            }
        }
        match read_cells(&matrix, &Findings::new()) {
            Ok(cells) => self.make_level(matrix, cells),
            Err(faults) => {
                self.faults.append(faults);
                Err(self.refuse())
            }
        }
    }

    fn finish(mut self, matrix: Matrix<'a>) -> Result<Loaded<'a>, LoadError> {
        let cells = match read_cells(&matrix, &self.other_text.between_rows) {
            Ok(cells) => cells,
            Err(faults) => {
                self.check_length(&matrix);
                diagnose(self.source, &matrix, faults, &mut self.faults);
                return Err(self.refuse());
            }
        };
        if let Some((at, fault)) = doubt(self.source, &matrix) {
            // The other findings may be those of a board that was not meant.
            self.faults = Findings::single(at, fault);
            self.other_text.warnings = Findings::new();
            return Err(self.refuse());
        }
        self.make_level(matrix, cells)
    }

    fn make_level(mut self, matrix: Matrix<'a>, cells: Cells<'a>) -> Result<Loaded<'a>, LoadError> {
        self.options.finish();
        self.check_length(&matrix);
        self.check_pieces(&cells);
        let body = read_body(&matrix, &cells, self.options.rules.edges, &mut self.faults);
        if !self.faults.is_empty() {
            return Err(self.refuse());
        }

        let mut level = Level::new(cells.board, cells.head);
        level.body = body.into();
        level.options = self.options;
        Ok(Loaded {
            remarks: remarks(&level, &self.given.lines),
            level,
            warnings: self.other_text.warnings,
            ignored: self.other_text.ignored,
            source: self.source,
            matrix,
            given: self.given,
        })
    }

    /// The snake must fit on the board.
    fn check_length(&mut self, matrix: &Matrix<'_>) {
        let cells = matrix.rows.saturating_mul(matrix.cols).max(1);
        if let Some(line) = self.given.line_of(Key::Length)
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
            (None, Some(plate)) => self
                .other_text
                .warnings
                .add(plate, || Warning::PlateWithoutGate),
            _ => {}
        }
        if first.exit.is_none() && first.plate.is_none() && first.gate.is_none() {
            return;
        }
        if let Some(line) = self.given.line_of(Key::Food)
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
            warnings: self.other_text.warnings,
        }
    }
}
