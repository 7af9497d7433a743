//! Takes off what wraps a level's text: the `>` of mail and chat, and Markdown's fences.

use super::option_line::OptionLine;
use crate::level::model::key::Key;
use crate::level::model::symbols::is_cell;
use crate::level::text::span::{Span, lines};

/// A level's text, read without what wraps it.
#[derive(Debug, Clone, Copy)]
pub(in crate::level) struct Unwrapped<'a> {
    /// The level's whole text, as it was given.
    pub text: &'a str,
    /// The number of its first line. That is 1 unless it is a part of a file.
    first_line: usize,
    /// How many `>` stand before each line of the level.
    quote_depth: usize,
}

impl<'a> Unwrapped<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::part(text, 1, 0)
    }

    /// A part of a file that is quoted at least `quote_depth` deep.
    pub fn part(text: &'a str, first_line: usize, quote_depth: usize) -> Self {
        Self {
            text,
            first_line,
            quote_depth: quote_depth.max(quote_depth_of(text)),
        }
    }

    /// Another text in its place.
    pub fn with_text(self, text: &str) -> Unwrapped<'_> {
        Unwrapped::part(text, self.first_line, self.quote_depth)
    }

    /// Each line that is not blank, without its quotation marks and fences.
    pub fn lines(self) -> impl Iterator<Item = Span<'a>> + Clone {
        lines(self.text, self.first_line)
            .map(move |line| without_fences(unquoted(line, self.quote_depth)))
    }

    /// Where the text has a NUL character, which shows that it is no text at all.
    pub fn first_nul(self) -> Option<Span<'a>> {
        if !self.text.as_bytes().contains(&0) {
            return None;
        }
        lines(self.text, self.first_line).find_map(|line| Some(line.skip(line.text().find('\0')?)))
    }

    /// What a new line must start with, to be quoted like the others.
    pub fn quote_marks(self) -> String {
        "> ".repeat(self.quote_depth)
    }
}

/// The text is a quotation if the level has two lines or more, and each starts with `>`.
///
/// No body is lost this way. Two rows that start with an arrow `>` are one snake only if the
/// edges wrap, and the line that says so starts with no `>`.
fn quote_depth_of(text: &str) -> usize {
    let mut depth = usize::MAX;
    let mut level_lines = 0;
    for line in lines(text, 1) {
        let bare = without_fences(unquoted(line, usize::MAX));
        if !belongs_to_level(bare) {
            continue;
        }
        depth = depth.min(count_quote_marks(line));
        if depth == 0 {
            return 0;
        }
        level_lines += 1;
    }
    if level_lines >= 2 { depth } else { 0 }
}

/// How many `>` stand at the start of `line`.
pub(in crate::level) fn count_quote_marks(line: Span<'_>) -> usize {
    let marks = line.take_while(|symbol| symbol == '>' || is_space(symbol));
    marks.text().matches('>').count()
}

/// Whether a line is a header, a row or an option. A word or a year is none of these.
fn belongs_to_level(line: Span<'_>) -> bool {
    if let Some(option) = OptionLine::split(line) {
        return option.key.is_some();
    }
    let content = line.content();
    let is_word = content.text().chars().all(char::is_alphabetic);
    let is_wall = content.text().starts_with('X');
    let is_size_or_cell =
        |symbol: char| is_cell(symbol) || symbol.is_ascii_digit() || symbol == '×';
    (is_wall || !is_word) && content.symbols().all(|(_, symbol)| is_size_or_cell(symbol))
}

/// `line` without its first `depth` quotation marks, or as many as it has.
pub(in crate::level) fn unquoted(mut line: Span<'_>, depth: usize) -> Span<'_> {
    for _ in 0..depth {
        let from_mark = line.skip_while(is_space);
        if !from_mark.text().starts_with('>') {
            break;
        }
        line = from_mark.skip(1);
        if line.text().starts_with(' ') {
            line = line.skip(1);
        }
    }
    line
}

/// `line` without a fence that shares it with the level, as in a chat. A fence on a line of its
/// own is left for [`is_fence`].
fn without_fences(mut line: Span<'_>) -> Span<'_> {
    if is_fence(line) {
        return line;
    }
    if let Some(rest) = after_fence(line) {
        line = rest;
    }
    let before_spaces = line.text().trim_end();
    if FENCES.iter().any(|fence| before_spaces.ends_with(fence)) && !holds_free_text(line) {
        line = line.take(before_spaces.trim_end_matches(is_fence_mark).len());
    }
    line
}

const FENCES: [&str; 2] = ["```", "~~~"];

/// Whether `line` is a fence alone, or with the name of a language.
pub(super) fn is_fence(line: Span<'_>) -> bool {
    let Some(rest) = after_fence(line) else {
        return false;
    };
    let name = rest.content();
    let is_name = name.text().chars().all(char::is_alphabetic) && !name.is_all(is_cell);
    name.text().is_empty() || is_name
}

fn after_fence(line: Span<'_>) -> Option<Span<'_>> {
    let line = line.skip_while(is_space);
    let has_fence = FENCES.iter().any(|fence| line.text().starts_with(fence));
    has_fence.then(|| line.skip_while(is_fence_mark))
}

/// A title or a note may end in any characters, so nothing is taken off its end.
fn holds_free_text(line: Span<'_>) -> bool {
    let key = OptionLine::split(line).and_then(|option| option.key);
    key.is_some_and(Key::holds_text)
}

fn is_fence_mark(symbol: char) -> bool {
    matches!(symbol, '`' | '~')
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace()
}
