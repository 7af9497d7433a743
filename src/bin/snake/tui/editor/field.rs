//! A text that is being typed, with its cursor.

use std::mem;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use snake::Direction;

use crate::os::editable::without_stand_ins;
use crate::os::events::Key;
use crate::text::{printable, width_of};
use crate::tui::style;

/// The most lines that a field takes on the screen.
const MOST_LINES: usize = 3;

#[derive(Debug, Default)]
pub struct Field {
    before_cursor: String,
    after_cursor: String,
}

impl Field {
    /// A field with the cursor at the end of `text`.
    pub fn new(text: String) -> Self {
        Self {
            before_cursor: text,
            after_cursor: String::new(),
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    /// Puts `text` in at the cursor. Of its control characters only line ends are kept.
    pub fn insert(&mut self, text: &str) {
        let text = without_stand_ins(text).replace('\t', " ");
        let is_kept = |&symbol: &char| symbol == '\n' || !symbol.is_control();
        self.before_cursor.extend(text.chars().filter(is_kept));
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(letter) => self.insert(&letter.to_string()),
            Key::Arrow(Direction::Left) => {
                if let Some(letter) = self.before_cursor.pop() {
                    self.after_cursor.insert(0, letter);
                }
            }
            Key::Arrow(Direction::Right) if !self.after_cursor.is_empty() => {
                self.before_cursor.push(self.after_cursor.remove(0));
            }
            Key::Home | Key::Ctrl('a') => {
                self.after_cursor = self.text();
                self.before_cursor.clear();
            }
            Key::End | Key::Ctrl('e') => self.before_cursor += &mem::take(&mut self.after_cursor),
            Key::Backspace => _ = self.before_cursor.pop(),
            Key::Delete if !self.after_cursor.is_empty() => _ = self.after_cursor.remove(0),
            Key::Ctrl('u') => self.before_cursor.clear(),
            _ => {}
        }
    }

    /// The lines around the cursor, each of at most `width` columns. `label` leads the text.
    pub fn lines(&self, label: &str, width: usize) -> Vec<Line<'static>> {
        // Only as much text is laid out as the lines could hold, however long the field is.
        let reach = MOST_LINES * width;
        let mut before: Vec<char> = self.before_cursor.chars().rev().take(reach).collect();
        before.reverse();
        let after = self.after_cursor.chars().take(reach);
        let cursor = before.len();

        let mut lines = Vec::new();
        let mut line = Line::from(Span::styled(format!("{label}: "), style::HEADING));
        let mut cursor_line = 0;
        // The space at the end is for the cursor to rest on.
        for (index, symbol) in before.into_iter().chain(after).chain([' ']).enumerate() {
            let shown = match symbol {
                '\n' => " ".to_owned(),
                _ => printable(&without_stand_ins(&symbol.to_string())),
            };
            if line.width() + width_of(&shown) > width {
                lines.push(mem::take(&mut line));
            }
            if index == cursor {
                cursor_line = lines.len();
                line.push_span(shown.reversed());
            } else {
                line.push_span(shown);
            }
            if symbol == '\n' {
                lines.push(mem::take(&mut line));
            }
        }
        lines.push(line);
        let first = (cursor_line + 1).saturating_sub(MOST_LINES);
        lines.into_iter().skip(first).take(MOST_LINES).collect()
    }
}
