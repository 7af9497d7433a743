//! Splits a line into an option's key and value, as people and spreadsheets write them.

use std::borrow::Cow;

use super::spreadsheet::unquote;
use crate::level::model::key::Key;
use crate::level::model::options::Options;
use crate::level::text::separators::{ends_cell, is_delimiter, is_padding, is_separator};
use crate::level::text::span::Span;

const COLONS: [char; 4] = [':', '=', '：', '＝'];

/// A line that gives an option, or tries to.
#[derive(Debug, Clone, Copy)]
pub(in crate::level) struct OptionLine<'a> {
    /// The key as it is written.
    pub word: Span<'a>,
    /// `None` if the word names no option.
    pub key: Option<Key>,
    /// All that follows the word and its colon.
    pub rest: Span<'a>,
}

impl<'a> OptionLine<'a> {
    /// Accepts any word before a colon. Without a colon the line may be prose, so it must have
    /// a known key that can do without one, and a valid value.
    pub fn split(line: Span<'a>) -> Option<Self> {
        let from_word = line.skip_while(is_padding);
        if !from_word.text().starts_with(char::is_alphabetic) {
            return None;
        }
        let word =
            from_word.take_while(|symbol| symbol.is_alphanumeric() || matches!(symbol, '_' | '-'));
        let rest = from_word.skip(word.text().len());
        if rest.text().is_empty() {
            return None;
        }
        let key = Key::named(word.text());
        let from_colon = rest.skip_while(is_padding);
        if let Some(after) = from_colon.text().strip_prefix(COLONS) {
            let is_url = rest.text().starts_with("://");
            // `sep=;` is how a CSV file names its delimiter.
            let is_sep = word.text().eq_ignore_ascii_case("sep") && after.chars().all(is_padding);
            let rest = rest.skip(rest.text().len() - after.len());
            return (!is_url && !is_sep).then_some(Self { word, key, rest });
        }
        let option = Self { word, key, rest };
        let is_valid = |key: Key| {
            !key.needs_colon() && Options::default().read(key, &option.value()).is_some()
        };
        (key.is_some_and(is_valid) && rest.text().starts_with(is_padding)).then_some(option)
    }

    /// Whether it is a title or an author that may be prose instead, as `Title Fight` is.
    pub fn may_be_prose(&self) -> bool {
        let has_colon = self.word.range().end < self.rest.offset();
        let gap = self.rest.take_while(is_padding).text();
        self.key.is_some_and(Key::holds_text) && !has_colon && !gap.contains(ends_cell)
    }

    /// Where the value stands, up to any `#`.
    pub fn value_span(&self) -> Span<'a> {
        self.rest.content()
    }

    /// The value. In free text, `#` and the quotes that a person typed are part of it, and the
    /// bars of a table are not.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.key.is_some_and(Key::holds_text) {
            return self.value_span().text().into();
        }
        let line = self.rest.line();
        let before = &line.text()[..self.rest.offset() - line.offset()];
        let rest = self.rest.text();
        if before.trim_start_matches(['>', ' ']).starts_with('|') {
            return rest.trim_matches(['|', ' ']).into();
        }
        let inside_quotes = before.matches('"').count() % 2 == 1;
        let gap = self.rest.take_while(is_separator).text();
        if inside_quotes {
            unquote(&format!("\"{rest}")).into()
        } else if gap.contains(is_delimiter) && rest[gap.len()..].starts_with('"') {
            unquote(rest).into()
        } else {
            rest.into()
        }
    }
}
