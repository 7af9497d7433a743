//! Tells rows from the text around them, and warns of text that may have been meant as a rule.

use super::drawing::{has_hash_cell, is_drawn_row, is_spaced};
use super::separators::is_padding;
use super::suggest::{resembles_rule, similar_key};
use crate::level::cells::tile;
use crate::level::fault::{Fault, Warning};
use crate::level::findings::Findings;
use crate::level::matrix::Matrix;
use crate::level::span::Span;

/// The lines that the loader skipped, and the clues in them to what the author meant.
pub(in crate::level) struct Prose<'a> {
    pub warnings: Findings<Warning>,
    pub ignored: Findings<()>,
    /// The first line that starts with a digit, which is where a missing header belongs.
    pub first_number: Option<Span<'a>>,
    /// A line of delimiters alone, which is a row left blank if rows turn out to be missing.
    pub blank_row: Option<Span<'a>>,
    /// A line whose `#` is probably meant as a cell, if cells turn out to be missing.
    pub hash_row: Option<Span<'a>>,
    pub board_is_drawn: bool,
    /// Text below an unfinished matrix, which is a fault if another row follows.
    interruption: Option<Span<'a>>,
    /// Whether the first row has nothing between its cells.
    rows_are_packed: bool,
}

impl<'a> Prose<'a> {
    pub fn new(board_is_drawn: bool) -> Self {
        Self {
            warnings: Findings::new(),
            ignored: Findings::up_to(100),
            first_number: None,
            blank_row: None,
            hash_row: None,
            board_is_drawn,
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

    /// Whether a line below the header is a row, even a faulty one. If not, it is skipped.
    pub fn is_row(
        &mut self,
        content: Span<'a>,
        matrix: &Matrix<'_>,
        faults: &mut Findings<Fault>,
    ) -> bool {
        let line = content.line();
        if content.text().is_empty() && self.blank_row.is_none() && !matrix.is_complete() {
            self.blank_row =
                Some(line).filter(|line| line.without_comment().text().contains([',', ';']));
        }
        if !matrix.is_complete() && self.hash_row.is_none() && has_hash_cell(line, matrix.cols) {
            if matrix.header.is_none() {
                return true;
            }
            self.hash_row = Some(line).filter(|_| content.width() < matrix.cols);
        }
        if self.skip_anywhere(content) {
            return false;
        }
        if !self.looks_like_row(content, matrix) {
            // Above a drawn board, text is a title unless it starts as a row does.
            let is_cell = |symbol: char| tile(symbol).is_some() && !symbol.is_alphabetic();
            if matrix.header.is_none()
                && matrix.lines.is_empty()
                && !content.text().starts_with(is_cell)
            {
                self.ignored.add(content, || ());
            } else {
                self.warn(content);
            }
            if !matrix.is_complete() && !matrix.lines.is_empty() {
                self.interruption.get_or_insert(content);
            }
            return false;
        }
        if matrix.lines.is_empty() {
            self.rows_are_packed = !content.text().contains(is_padding);
        }
        if let Some(text) = self.interruption.take() {
            self.warnings.remove_at(text);
            if let Some((at, symbol)) = text.symbols().find(|&(_, symbol)| tile(symbol).is_none()) {
                faults.add(at, || Fault::UnknownCell(symbol));
            }
        }
        true
    }

    fn looks_like_row(&self, content: Span<'_>, matrix: &Matrix<'_>) -> bool {
        let text = content.text();
        let is_drawn = self.board_is_drawn && is_drawn_row(content, matrix.cols);
        if is_drawn || matrix.header.is_none() {
            return is_drawn;
        }
        let is_all_cells = || content.symbols().all(|(_, symbol)| tile(symbol).is_some());
        if !matrix.is_complete()
            && (text.starts_with(is_digit) || (!matrix.lines.is_empty() && is_all_cells()))
        {
            return true;
        }
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if !matrix.is_complete() {
            return content.width() == matrix.cols || 2 * digits >= content.width();
        }
        // Below a complete matrix, a row must be written like the others, so a year is text.
        let is_packed = digits == text.len() && is_all_cells();
        (digits > 0 && 2 * digits > content.width() && is_spaced(content))
            || (is_packed && self.rows_are_packed)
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

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}
