//! Tells rows from the text around them, and warns of text that may have been meant as a rule.

use std::collections::VecDeque;

use super::drawing::{Drawing, has_hash_cell, is_all_cells, is_drawn_row, is_spaced};
use super::suggest::{resembles_rule, similar_key};
use crate::board::Board;
use crate::level::model::fault::{Fault, Warning};
use crate::level::model::symbols::{basic_tile, is_cell};
use crate::level::text::findings::Findings;
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::is_padding;
use crate::level::text::span::Span;

/// The lines that the loader skipped, and the clues in them to what the author meant.
pub(in crate::level) struct Prose<'a> {
    pub warnings: Findings<Warning>,
    pub ignored: Findings<()>,
    /// A fault for each place where text stands between two rows.
    pub text_between_rows: Findings<Fault>,
    /// The first line that starts with a digit, which is where a missing header belongs.
    pub first_number: Option<Span<'a>>,
    /// A line of delimiters alone, which is a row left blank if rows turn out to be missing.
    pub blank_row: Option<Span<'a>>,
    /// A line whose `#` is probably meant as a cell, if cells turn out to be missing.
    pub hash_row: Option<Span<'a>>,
    pub drawing: Option<Drawing<'a>>,
    /// Lines of cells, such as `> > v` or `PEG`, beside a board without a header. Only the lines
    /// that follow show whether they are rows or text.
    undecided: VecDeque<Span<'a>>,
    /// Text below an unfinished matrix, which is a fault if another row follows.
    interruption: Option<Span<'a>>,
    /// Whether the first row has nothing between its cells.
    rows_are_packed: bool,
}

impl<'a> Prose<'a> {
    pub fn new(drawing: Option<Drawing<'a>>) -> Self {
        Self {
            warnings: Findings::new(),
            ignored: Findings::up_to(100),
            text_between_rows: Findings::new(),
            first_number: None,
            blank_row: None,
            hash_row: None,
            drawing,
            undecided: VecDeque::new(),
            interruption: None,
            rows_are_packed: false,
        }
    }

    pub fn skip_unknown_option(&mut self, word: Span<'_>) {
        self.warnings.add(word, || {
            let found = word.excerpt();
            match similar_key(&found) {
                Some(nearest) => Warning::UnknownOption { found, nearest },
                None => Warning::UnrelatedOption { found },
            }
        });
    }

    pub fn skip_above_header(&mut self, content: Span<'a>) {
        if !self.skip_anywhere(content) {
            if content.text().starts_with(is_digit) {
                self.first_number.get_or_insert(content);
            }
            self.ignored.add(content, || ());
        }
    }

    /// Adds a line below the header to `matrix` if it is a row, even a faulty one. If not, the
    /// line is skipped.
    pub fn sort_line(&mut self, content: Span<'a>, matrix: &mut Matrix<'a>) {
        let line = content.line();
        if !matrix.is_complete() {
            let is_blank_row =
                content.text().is_empty() && line.without_comment().text().contains([',', ';']);
            if is_blank_row {
                self.blank_row.get_or_insert(line);
            }
            if self.hash_row.is_none() && has_hash_cell(line, matrix.cols) {
                if matrix.header.is_none() {
                    return matrix.push(line);
                }
                self.hash_row = (content.width() < matrix.cols).then_some(line);
            }
        }
        if self.skip_anywhere(content) {
            return;
        }
        if self.looks_like_row(content, matrix) {
            self.add_row(content, matrix);
        } else if matrix.header.is_none() && is_all_cells(content) && has_piece(content) {
            self.undecided.push_back(content);
            // No board is taller than this, so the oldest need not wait any longer.
            if self.undecided.len() > Board::MAX_SIDE {
                self.skip_oldest_undecided(matrix);
            }
        } else {
            self.skip_text(content, matrix);
            if !matrix.is_complete() && !matrix.lines.is_empty() {
                self.interruption.get_or_insert(content);
            }
        }
    }

    /// Skips the lines that still waited for a row when the text ended.
    pub fn finish(&mut self, matrix: &Matrix<'_>) {
        while !self.undecided.is_empty() {
            self.skip_oldest_undecided(matrix);
        }
    }

    fn add_row(&mut self, content: Span<'a>, matrix: &mut Matrix<'a>) {
        if matrix.lines.is_empty() {
            self.rows_are_packed = !content.text().contains(is_padding);
            let touching = self.count_touching_above(content, matrix.cols);
            while self.undecided.len() > touching {
                self.skip_oldest_undecided(matrix);
            }
        }
        // What is still undecided touches the first row, or lies between two rows.
        for row in self.undecided.drain(..) {
            matrix.push(row.line());
        }
        matrix.push(content.line());
        if let Some(text) = self.interruption.take() {
            self.warnings.remove_at(text);
            if let Some((at, symbol)) = text.symbols().find(|&(_, symbol)| !is_cell(symbol)) {
                self.text_between_rows
                    .add(at, || Fault::UnknownCell(symbol));
            }
        }
    }

    /// How many of the undecided lines are rows of pieces directly above the first row.
    fn count_touching_above(&self, first_row: Span<'a>, cols: usize) -> usize {
        let mut below = first_row;
        let mut count = 0;
        for &content in self.undecided.iter().rev() {
            if !below.follows(content) || !is_row_of_pieces(content, cols) {
                break;
            }
            below = content;
            count += 1;
        }
        count
    }

    fn looks_like_row(&self, content: Span<'_>, matrix: &Matrix<'_>) -> bool {
        if self.drawing.is_some() && is_drawn_row(content, matrix.cols) {
            return true;
        }
        if matrix.header.is_none() {
            let is_sample = |drawing: Drawing<'_>| drawing.sample.offset() == content.offset();
            let touches_board = matrix.lines.last().is_some_and(|&row| content.follows(row));
            return self.drawing.is_some_and(is_sample)
                || (touches_board && is_row_of_pieces(content, matrix.cols));
        }
        let text = content.text();
        let digits = || text.bytes().filter(u8::is_ascii_digit).count();
        if !matrix.is_complete() {
            return text.starts_with(is_digit)
                || (!matrix.lines.is_empty() && is_all_cells(content))
                || content.width() == matrix.cols
                || 2 * digits() >= content.width();
        }
        // Below a complete matrix, a row must be written like the others, so a year is text.
        let is_packed = digits() == text.len() && is_all_cells(content);
        (2 * digits() > content.width() && is_spaced(content))
            || (is_packed && self.rows_are_packed)
    }

    fn skip_oldest_undecided(&mut self, matrix: &Matrix<'_>) {
        let Some(content) = self.undecided.pop_front() else {
            return;
        };
        if content.width() == matrix.cols {
            self.warnings.add(content, || Warning::RowWithoutHeader);
        } else {
            self.skip_text(content, matrix);
        }
    }

    fn skip_text(&mut self, content: Span<'_>, matrix: &Matrix<'_>) {
        let starts_row = |symbol: char| basic_tile(symbol).is_some() && !symbol.is_alphabetic();
        let is_above_drawing = matrix.header.is_none() && matrix.lines.is_empty();
        if is_above_drawing && !content.text().starts_with(starts_row) {
            // It is a title, and those draw no warning.
            self.ignored.add(content, || ());
        } else {
            self.warn(content);
        }
    }

    /// Skips the lines that mean the same wherever they stand, and says whether this was one.
    fn skip_anywhere(&mut self, content: Span<'_>) -> bool {
        let text = content.text();
        // A Markdown fence, or the `sep=;` line by which a CSV file names its delimiter.
        if text.starts_with("```") || text.starts_with("~~~") || text.eq_ignore_ascii_case("sep=") {
            self.ignored.add(content, || ());
        } else if resembles_rule(text) {
            self.warn(content);
        } else {
            return text.is_empty();
        }
        true
    }

    fn warn(&mut self, content: Span<'_>) {
        self.warnings.add(content, || {
            let from_word = content.skip_while(|symbol| !symbol.is_alphabetic());
            let nearest = similar_key(&from_word.take_while(char::is_alphabetic).excerpt());
            Warning::StrayText { nearest }
        });
    }
}

/// Whether a line that touches a board without a header is one more row of it. Letters alone may
/// be a word, and digits are cells only below a header.
fn is_row_of_pieces(content: Span<'_>, cols: usize) -> bool {
    is_all_cells(content)
        && content.width() == cols
        && !content.symbols().all(|(_, symbol)| symbol.is_alphabetic())
        && !content.text().contains(is_digit)
}

fn has_piece(content: Span<'_>) -> bool {
    let mut symbols = content.symbols();
    symbols.any(|(_, symbol)| basic_tile(symbol).is_none())
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}
