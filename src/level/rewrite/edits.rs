//! A list of changes to a text, which are all made at the end.

use std::ops::Range;

use crate::level::layout::wrapping::Unwrapped;
use crate::level::text::span::{Span, start_of_next_line};

pub(super) struct Edits<'a> {
    text: &'a str,
    /// What each added line starts with.
    quote_marks: String,
    /// Ranges of the text that do not overlap, each with what replaces it.
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(source: Unwrapped<'a>) -> Self {
        Self {
            text: source.text,
            quote_marks: source.quote_marks(),
            changes: Vec::new(),
        }
    }

    pub fn replace(&mut self, old: Span<'_>, new: String) {
        self.changes.push((old.range(), new));
    }

    pub fn add_above(&mut self, line: Span<'_>, new: &str) {
        let at = line.line().offset();
        let end = line_end(self.text);
        let marks = &self.quote_marks;
        self.changes.push((at..at, format!("{marks}{new}{end}")));
    }

    pub fn add_below(&mut self, line: Span<'_>, new: &str) {
        let at = start_of_next_line(self.text, line);
        let end = line_end(self.text);
        let is_unended = at == line.line().range().end;
        let marks = &self.quote_marks;
        let new = if is_unended {
            format!("{end}{marks}{new}")
        } else {
            format!("{marks}{new}{end}")
        };
        self.changes.push((at..at, new));
    }

    /// Removes a line, with its line end.
    pub fn remove(&mut self, line: Span<'_>) {
        let range = line.line().offset()..start_of_next_line(self.text, line);
        self.changes.push((range, String::new()));
    }

    /// Removes a line, but for its comment.
    pub fn remove_but_comment(&mut self, line: Span<'_>) {
        match comment(line) {
            Some(comment) => self.replace(line.line(), comment.to_owned()),
            None => self.remove(line),
        }
    }

    /// The text with all the changes made.
    pub fn apply(mut self) -> String {
        // The sort is stable, so lines that are added at one place stay in order.
        self.changes
            .sort_by_key(|(range, _)| (range.start, range.end));
        let mut text = String::new();
        let mut done = 0;
        for (range, new) in &self.changes {
            text += &self.text[done..range.start.max(done)];
            text += new;
            done = range.end.max(done);
        }
        text + &self.text[done..]
    }
}

/// The comment on the line that `span` is a piece of, from its `#` on.
pub(super) fn comment(span: Span<'_>) -> Option<&str> {
    let line = span.line().text();
    line.find('#').map(|at| &line[at..])
}

/// The first line end in `text`.
pub(in crate::level) fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}
