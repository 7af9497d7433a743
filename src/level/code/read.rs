//! Finds the codes in a text, and splits one into its header, its options and its rows. The loader
//! then judges those as it does a file's.

use super::KEYS;
use crate::board::Direction;
use crate::level::layout::line::Line;
use crate::level::layout::option_line::OptionLine;
use crate::level::layout::wrapping::Unwrapped;
use crate::level::model::fault::{Fault, LoadError};
use crate::level::model::key::Key;
use crate::level::text::matrix::Matrix;
use crate::level::text::separators::is_padding;
use crate::level::text::span::{Span, leading_number};

/// Whether `text` starts as a code does, with a size and a colon. It may still be a damaged one.
pub fn starts_like_code(text: &str) -> bool {
    size_of_code(text).is_some()
}

fn size_of_code(text: &str) -> Option<(usize, usize)> {
    let (size, rest) = leading_size(text)?;
    rest.starts_with(':').then_some(size)
}

/// The `3x5` that `text` starts with, and the rest.
fn leading_size(text: &str) -> Option<((usize, usize), &str)> {
    let (rows, rest) = leading_number(text)?;
    let (cols, rest) = leading_number(rest.strip_prefix(['x', 'X', '×'])?)?;
    Some(((rows, cols), rest))
}

/// Each line that holds a code, or was meant to, without the marks that a chat puts round it.
pub(in crate::level) fn code_lines(source: Unwrapped<'_>) -> impl Iterator<Item = Span<'_>> {
    // A code that has lost its first digit looks like an unknown option.
    let content = |line| match Line::sort(line) {
        Line::Content(content) => Some(content),
        Line::Option(option) if option.key.is_none() => Some(line.content()),
        _ => None,
    };
    source
        .lines()
        .filter_map(content)
        .map(without_marks)
        .filter(|&content| is_meant_as_code(content))
}

fn without_marks(text: Span<'_>) -> Span<'_> {
    text.trim(|symbol| is_padding(symbol) || matches!(symbol, '`' | '>' | '\''))
}

/// Whether a line of [`code_lines`] can be nothing but a code, sound or not.
pub(in crate::level) fn is_surely_code(line: Span<'_>) -> bool {
    size_of_code(line.text()).is_some() && (line.is_packed() || starts_with_code(line))
}

/// Whether the first word has more than a size and a colon, unlike that of `3x5: a hard one`.
fn starts_with_code(text: Span<'_>) -> bool {
    let word = text.take_while(|symbol| !is_padding(symbol)).text();
    starts_like_code(word)
        && word
            .split(':')
            .nth(1)
            .is_some_and(|field| !field.is_empty())
}

/// A code that is damaged at either end counts too, so that it keeps its place in a pack.
fn is_meant_as_code(content: Span<'_>) -> bool {
    // This test comes first, because it spares the rows of a large drawing all the rest.
    let Some((_, cells)) = content.text().rsplit_once(':') else {
        return leading_size(content.text()).is_some_and(|(_, rest)| rest.is_empty());
    };
    let cols = cells.find('-');
    let has_rows =
        cells.chars().all(is_in_rows) && cells.split('-').all(|row| Some(row.len()) == cols);
    (content.is_packed() && (has_rows || starts_like_code(content.text())))
        || content.words().map(without_marks).any(starts_with_code)
}

/// The parts of a code.
pub(in crate::level) struct Code<'a> {
    pub options: Vec<(Key, OptionLine<'a>)>,
    pub matrix: Matrix<'a>,
}

impl<'a> Code<'a> {
    pub fn split(code: Span<'a>) -> Result<Self, LoadError> {
        let mut fields = code.split(':').peekable();
        let header = fields.next().unwrap_or(code);
        let Some((rows, cols)) = size_of_code(code.text()) else {
            return Err(LoadError::single(code, Fault::NotACode));
        };
        if let Some(second_word) = code.words().nth(1) {
            return Err(LoadError::single(second_word, Fault::NotACode));
        }

        let mut options = Vec::new();
        let mut matrix = Matrix::of_code(code, header, rows, cols);
        while let Some(field) = fields.next() {
            let is_last = fields.peek().is_none();
            if !is_last {
                options.push(read_option(field)?);
            } else if field.text().is_empty() || field.text().contains('=') {
                return Err(LoadError::single(field, Fault::CodeWithoutCells));
            } else if let Some((at, symbol)) = field.symbols().find(|&(_, s)| !is_in_rows(s)) {
                return Err(LoadError::single(at, Fault::CodeCell(symbol)));
            } else {
                field.split('-').for_each(|row| matrix.push(row));
            }
        }
        Ok(Self { options, matrix })
    }
}

fn read_option(field: Span<'_>) -> Result<(Key, OptionLine<'_>), LoadError> {
    match OptionLine::split(field) {
        Some(option @ OptionLine { key: Some(key), .. }) if KEYS.contains(&key) => {
            Ok((key, option))
        }
        _ => Err(LoadError::single(field, Fault::CodeOption)),
    }
}

fn is_in_rows(symbol: char) -> bool {
    matches!(
        symbol.to_ascii_uppercase(),
        '0'..='3' | 'E' | 'P' | 'G' | '-'
    ) || Direction::from_letter(symbol).is_some()
}
