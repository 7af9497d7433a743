//! Looks at the top and the bottom of a drawing without a header, for a row that was taken for
//! text, or text that was taken for a row.

use super::faulty_row::{is_ruler, repeats_one_symbol};
use crate::level::layout::line::{Line, is_row_of};
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::fault::Fault;
use crate::level::model::symbols::{is_cell, is_drawn, is_head};
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::is_padding;
use crate::level::text::span::Span;

pub(super) fn doubt_beside_drawing<'a>(
    source: Unwrapped<'a>,
    matrix: &Matrix<'a>,
) -> Option<(Span<'a>, Fault)> {
    let drawing = Drawing::new(source, matrix)?;
    if let Some(row) = drawing.decoration() {
        return Some((row.content(), Fault::RowOrText));
    }
    matrix
        .lines_outside(source.lines())
        .find_map(|line| drawing.lost_row(line))
}

/// A drawing's rows, and what stands round them.
struct Drawing<'a, 'm> {
    rows: &'m [Span<'a>],
    cols: usize,
    /// For each row but the last, whether a blank line, a fence or an option follows it.
    has_gap_below: Vec<bool>,
    /// Whether a fence or an option stands between two rows.
    has_more_in_gaps: bool,
    /// The nearest lines above and below the rows that are not blank or comments.
    above: Option<Span<'a>>,
    below: Option<Span<'a>>,
}

impl<'a, 'm> Drawing<'a, 'm> {
    fn new(source: Unwrapped<'a>, matrix: &'m Matrix<'a>) -> Option<Self> {
        let rows = &matrix.lines[..];
        let first = rows.first()?.offset();
        let last = rows.last()?.offset();
        let mut drawing = Self {
            rows,
            cols: matrix.cols,
            has_gap_below: Vec::new(),
            has_more_in_gaps: false,
            above: None,
            below: None,
        };
        let mut previous = rows[0];
        let mut has_gap = false;
        for line in source.lines() {
            let sorted = Line::sort(line);
            let holds_something = !matches!(sorted, Line::Blank | Line::Comment);
            if line.offset() < first && holds_something {
                drawing.above = Some(line);
            } else if line.offset() > last && holds_something {
                drawing.below = Some(line);
                break;
            } else if first < line.offset() && line.offset() <= last {
                has_gap |= !line.follows(previous);
                previous = line;
                if line.offset() == rows[drawing.has_gap_below.len() + 1].offset() {
                    drawing.has_gap_below.push(std::mem::take(&mut has_gap));
                } else {
                    has_gap |= !matches!(sorted, Line::Comment);
                    drawing.has_more_in_gaps |= holds_something;
                }
            }
        }
        Some(drawing)
    }

    /// Whether every row stands apart from the next, as some programs paste text.
    fn is_double_spaced(&self) -> bool {
        self.has_gap_below.iter().all(|&has_gap| has_gap)
    }

    fn is_packed(&self) -> bool {
        self.rows.iter().all(|row| row.is_packed())
    }

    /// A first or last row that may be an underline or an ornament instead.
    fn decoration(&self) -> Option<Span<'a>> {
        let first = self.rows[0];
        let last = self.rows[self.rows.len() - 1];
        let gaps = || self.has_gap_below.iter();
        let top = gaps()
            .position(|&has_gap| has_gap)
            .map(|gap| &self.rows[..=gap]);
        let bottom = gaps()
            .rposition(|&has_gap| has_gap)
            .map(|gap| &self.rows[gap + 1..]);

        if top.is_some_and(|rows| self.may_be_ornament(rows)) || self.may_be_underline(first) {
            Some(first)
        } else if bottom.is_some_and(|rows| self.may_be_ornament(rows)) || self.is_odd_ruler(last) {
            Some(last)
        } else {
            None
        }
    }

    /// Whether `rows`, which stand apart at one end of the drawing, may be no part of it.
    fn may_be_ornament(&self, rows: &[Span<'_>]) -> bool {
        if rows.iter().any(|row| row.text().contains(is_head)) {
            return false;
        }
        let is_plain = rows.iter().all(|&row| repeats_one_symbol(row));
        if !self.is_double_spaced() || self.has_more_in_gaps {
            return is_plain || rows.len() == 1;
        }
        // The blank lines may be a habit that sets nothing apart, but two rows do not show one.
        let is_packed = rows[0].is_packed();
        let is_like_others = self.rows.iter().all(|row| row.is_packed() == is_packed);
        let is_habit = self.rows.len() > 2 || self.is_fenced();
        !is_habit || !is_like_others || (is_plain && is_packed)
    }

    fn is_fenced(&self) -> bool {
        let is_fence = |line: Span<'_>| matches!(Line::sort(line), Line::Markup);
        self.above.is_some_and(is_fence) && self.below.is_some_and(is_fence)
    }

    /// Whether the first row lies directly below a title of its own length.
    fn may_be_underline(&self, first: Span<'_>) -> bool {
        let is_title = |line: Span<'_>| {
            let length = line.content().text().chars().count();
            first.follows(line) && Line::content_of(line).is_some() && length == self.cols
        };
        self.is_odd_ruler(first) || (is_ruler(first) && self.above.is_some_and(is_title))
    }

    /// Whether `row` is a ruler, and is not written like the other rows.
    fn is_odd_ruler(&self, row: Span<'_>) -> bool {
        let floor_is_underscore = || self.rows.iter().any(|row| row.text().contains('_'));
        is_ruler(row) && (!self.is_packed() || (row.text().contains('.') && floor_is_underscore()))
    }

    /// The fault of a line that was taken for text, if it may hold a row.
    fn lost_row(&self, line: Span<'a>) -> Option<(Span<'a>, Fault)> {
        let content = match Line::sort(line) {
            Line::Content(content) => content,
            Line::Option(option) if option.key.is_none() => line.content(),
            _ => return None,
        };
        let is_neighbour = self.is_neighbour(line);
        let fault = if is_row_of(content, self.cols) {
            Fault::RowOrText
        } else if self.may_be_quoted_with(line) {
            Fault::QuoteOrBody
        } else if content.is_all(is_cell) {
            let is_like_rows =
                content.is_spaced() || (self.is_packed() && content.text().contains(is_drawn));
            (is_neighbour && is_like_rows && !is_plain_word(content)).then_some(Fault::RowOrText)?
        } else if (is_neighbour || self.cols > 2) && self.holds_row(content, is_neighbour) {
            Fault::TextBesideRow
        } else if is_neighbour && self.has_shape_of_row(content) {
            let (at, symbol) = content.symbols().find(|&(_, symbol)| !is_cell(symbol))?;
            let count = content.text().matches(symbol).count();
            return Some((at, Fault::UnknownSymbol { symbol, count }));
        } else {
            return None;
        };
        Some((content, fault))
    }

    /// Whether `line` stands where one more row would.
    fn is_neighbour(&self, line: Span<'_>) -> bool {
        let is_nearest = [self.above, self.below]
            .iter()
            .flatten()
            .any(|nearest| nearest.offset() == line.offset());
        let touches = self.rows[0].follows(line) || line.follows(self.rows[self.rows.len() - 1]);
        is_nearest && (touches || self.is_double_spaced())
    }

    /// Whether the only row starts with `>` as `line` does, so that both may be a quotation.
    fn may_be_quoted_with(&self, line: Span<'_>) -> bool {
        let is_quoted = |line: &Span<'_>| line.content().text().starts_with('>');
        is_quoted(&line) && self.rows.iter().all(is_quoted)
    }

    /// Whether text has a stretch of cells in it that is as long as a row.
    fn holds_row(&self, content: Span<'_>, is_neighbour: bool) -> bool {
        if self.cols == 1 {
            // One cell stands in most text, so it must be a word of its own, at an end of the line.
            let ends = [content.words().next(), content.words().last()];
            let is_one_cell =
                |word: &Span<'_>| is_row_of(*word, 1) && !word.is_all(char::is_numeric);
            return ends.iter().flatten().any(is_one_cell);
        }
        stretches_of_cells(content).any(|cells| {
            let is_like_rows = if self.is_packed() {
                let is_row = |word: Span<'_>| word.width() >= self.cols && !is_plain_word(word);
                is_neighbour && cells.words().any(is_row)
            } else {
                cells.words().filter(|word| word.width() == 1).count() >= self.cols
            };
            let has_sure_cell = cells.text().contains(['_', '@', '$']);
            cells.width() >= self.cols && (has_sure_cell || is_like_rows)
        })
    }

    /// Whether text has a symbol for each column, and is no word and no line of dashes.
    fn has_shape_of_row(&self, content: Span<'_>) -> bool {
        let repeats_letter = repeats_one_symbol(content) && content.is_all(char::is_alphanumeric);
        let is_word = content.text().starts_with(char::is_alphabetic)
            && !content.text().contains(['_', '@', '$', 'X']);
        let has_cell = content.text().contains(is_cell) && !is_word;
        content.width() == self.cols
            && (content.is_spaced() || (self.is_packed() && (repeats_letter || has_cell)))
    }
}

/// Whether cells spell a word such as `egg` or `Vex`. Pieces in a row are written in capitals.
fn is_plain_word(cells: Span<'_>) -> bool {
    cells.text().chars().all(char::is_alphabetic) && cells.text().contains(['e', 'g', 'p'])
}

/// The pieces of `text` that hold only drawn cells, pieces and separators.
fn stretches_of_cells(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.text().is_empty() {
            return None;
        }
        let start = rest;
        while let Some(length) = length_of_cells(rest) {
            rest = rest.skip(length);
        }
        let stretch = start.take(rest.offset() - start.offset());
        // What ends the stretch is a word with the dots after it, or else one other character.
        let after_word = rest.skip_while(char::is_alphanumeric);
        rest = if after_word.offset() > rest.offset() {
            after_word.skip_while(|symbol| symbol == '.')
        } else {
            rest.skip(rest.text().chars().next().map_or(0, char::len_utf8))
        };
        Some(stretch.trim(is_padding))
    })
}

/// The bytes of the separator, the cell or the word of cells that `text` starts with, if any.
fn length_of_cells(text: Span<'_>) -> Option<usize> {
    let symbol = text.text().chars().next()?;
    if symbol.is_alphanumeric() {
        let word = text.take_while(char::is_alphanumeric);
        let is_cells = word.is_all(|letter| is_cell(letter) && !letter.is_ascii_digit());
        is_cells.then_some(word.text().len())
    } else {
        (is_cell(symbol) || is_padding(symbol)).then_some(symbol.len_utf8())
    }
}
