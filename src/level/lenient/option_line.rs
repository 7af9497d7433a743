//! Splits a line into an option's key and value, as people and spreadsheets write them.

use std::borrow::Cow;

use super::separators::{is_delimiter, is_padding, is_separator};
use super::spreadsheet::unquote;
use crate::board::Direction;
use crate::level::key::Key;
use crate::level::options::Options;
use crate::level::span::Span;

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
    /// a known key and a valid value, and cannot be a note.
    pub fn split(line: Span<'a>) -> Option<Self> {
        let from_word = line.skip_while(is_padding);
        if !from_word.text().starts_with(char::is_alphabetic) {
            return None;
        }
        let word =
            from_word.take_while(|symbol| symbol.is_alphanumeric() || matches!(symbol, '_' | '-'));
        let rest =
            Some(from_word.skip(word.text().len())).filter(|rest| !rest.text().is_empty())?;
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
        let is_valid =
            |key| key != Key::Note && Options::default().read(key, &option.value()).is_some();
        (key.is_some_and(is_valid) && rest.text().starts_with(is_padding)).then_some(option)
    }

    /// Whether it is a title or an author that may be prose instead, as `Title Fight` is.
    pub fn may_be_prose(&self) -> bool {
        let has_colon = self.word.range().end < self.rest.offset();
        let gap = self.rest.take_while(is_padding).text();
        self.key.is_some_and(Key::holds_text) && !has_colon && !gap.contains(is_delimiter)
    }

    /// Where the value stands, up to any `#`.
    pub fn value_span(&self) -> Span<'a> {
        self.rest.content()
    }

    /// The value. In free text, `#` and the quotes that a person typed are part of it.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.key.is_some_and(Key::holds_text) {
            return self.value_span().text().into();
        }
        let (line, rest) = (self.rest.line().text(), self.rest.text());
        let inside_quotes = line[..line.len() - rest.len()].matches('"').count() % 2 == 1;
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

/// The part of a bad value to point at: the first wrong letter of `moves`, or else all of it.
pub(in crate::level) fn bad_part(key: Key, value: Span<'_>) -> Span<'_> {
    let is_wrong = |&(_, letter): &_| key == Key::Moves && Direction::from_letter(letter).is_none();
    let wrong = value.symbols().find(is_wrong);
    wrong.map_or(value, |(at, letter)| at.take(letter.len_utf8()))
}
