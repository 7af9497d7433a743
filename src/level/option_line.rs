//! Splitting a line into an option's key and value, as people and spreadsheets write them.

use super::key::Key;
use super::lines::{Span, is_delimiter, is_filler, is_separator};

const COLONS: [char; 4] = [':', '=', '：', '＝'];

/// A line that starts with a word, and so may be an option.
#[derive(Debug, Clone, Copy)]
pub(super) struct OptionLine<'a> {
    line: Span<'a>,
    pub(super) word: Span<'a>,
    /// Whether a colon or the like follows the word. Without one the line may be mere text.
    pub(super) has_colon: bool,
    /// All that follows the word and its colon.
    rest: Span<'a>,
}

impl<'a> OptionLine<'a> {
    pub(super) fn split(line: Span<'a>) -> Option<Self> {
        let from_word = line.skip_while(is_filler);
        if !from_word.text().starts_with(char::is_alphabetic) {
            return None;
        }
        let word = from_word.take_while(|symbol| symbol.is_alphanumeric() || "_-".contains(symbol));
        let rest = from_word.skip(word.text().len());
        let from_colon = rest.skip_while(is_filler);
        let is_address = rest.text().starts_with("://");
        match from_colon.text().chars().next() {
            Some(colon) if COLONS.contains(&colon) && !is_address => Some(Self {
                line,
                word,
                has_colon: true,
                rest: from_colon.skip(colon.len_utf8()),
            }),
            _ if rest.text().starts_with(is_filler) => Some(Self {
                line,
                word,
                has_colon: false,
                rest,
            }),
            _ => None,
        }
    }

    pub(super) fn key(&self) -> Option<Key> {
        Key::named(self.word.text())
    }

    /// The value of any option but the two that hold text.
    pub(super) fn value(&self) -> Span<'a> {
        self.rest.content()
    }

    /// The value of `title` or `author`, in which `#` and typed quotes are part of the text.
    pub(super) fn text(&self) -> Option<String> {
        let before = &self.line.text()[..self.rest.offset() - self.line.offset()];
        let inside_quotes = before.matches('"').count() % 2 == 1;
        let gap = self.rest.take_while(is_separator).text();
        let rest = self.rest.text();
        let in_quoted_cell = gap.contains(is_delimiter) && rest[gap.len()..].starts_with('"');
        let text = if inside_quotes {
            unquote(&format!("\"{rest}"))
        } else if in_quoted_cell {
            unquote(rest)
        } else {
            rest.to_owned()
        };
        Some(text.trim_matches(is_separator).to_owned()).filter(|text| !text.is_empty())
    }
}

/// Undoes a spreadsheet's quoting, where a quote inside quotes is doubled.
fn unquote(cells: &str) -> String {
    let mut text = String::new();
    let mut inside = false;
    let mut symbols = cells.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if symbol != '"' || (inside && symbols.next_if_eq(&'"').is_some()) {
            text.push(symbol);
        } else {
            inside = !inside;
        }
    }
    text
}
