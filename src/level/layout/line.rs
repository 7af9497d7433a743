//! Sorts a line by what it holds, without a look at any other line.

use super::option_line::OptionLine;
use super::wrapping::is_fence;
use crate::level::model::symbols::is_cell;
use crate::level::text::span::Span;

/// What a line is.
#[derive(Debug, Clone, Copy)]
pub(in crate::level) enum Line<'a> {
    /// Only separators, as a spreadsheet writes a row with nothing in it.
    Blank,
    /// Only a comment, or the line of dashes below the first row of a Markdown table.
    Comment,
    /// A fence, or the `sep=;` line by which a CSV file names its delimiter.
    Markup,
    Option(OptionLine<'a>),
    /// A header, a row or other text, without its comment and the separators at its ends.
    Content(Span<'a>),
}

impl<'a> Line<'a> {
    pub fn sort(line: Span<'a>) -> Self {
        if let Some(option) = OptionLine::split(line) {
            return Self::Option(option);
        }
        let content = line.content();
        if content.text().is_empty() {
            if line.text().contains('#') {
                Self::Comment
            } else {
                Self::Blank
            }
        } else if is_table_rule(line) {
            Self::Comment
        } else if is_fence(line) || content.text().eq_ignore_ascii_case("sep=") {
            Self::Markup
        } else {
            Self::Content(content)
        }
    }

    /// What `line` holds, if it is a header, a row or other text.
    pub fn content_of(line: Span<'a>) -> Option<Span<'a>> {
        match Self::sort(line) {
            Self::Content(content) => Some(content),
            _ => None,
        }
    }
}

/// Whether `content` is `cols` cells and nothing else.
pub(in crate::level) fn is_row_of(content: Span<'_>, cols: usize) -> bool {
    content.is_all(is_cell) && content.width() == cols
}

/// Whether `line` is like `|---|:-:|`.
fn is_table_rule(line: Span<'_>) -> bool {
    line.is_all(|symbol| matches!(symbol, '-' | ':')) && line.text().contains('|')
}
