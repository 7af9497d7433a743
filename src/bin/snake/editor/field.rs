//! A text that is being typed, with its cursor.

use std::mem;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use snake::Direction;
use unicode_segmentation::UnicodeSegmentation;

use crate::os::events::Key;
use crate::text::{printable, width_of};
use crate::tui::style;

/// The most lines that a field takes on the screen.
const MOST_LINES: usize = 3;

/// The cursor moves by grapheme clusters, so that it never stands inside an emoji such as `❤️`.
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
        let text = text.replace('\t', " ");
        let is_kept = |&symbol: &char| symbol == '\n' || !symbol.is_control();
        self.before_cursor.extend(text.chars().filter(is_kept));
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(letter) => self.insert(&letter.to_string()),
            Key::Arrow(Direction::Left) => {
                let cluster = self.take_before_cursor();
                self.after_cursor.insert_str(0, &cluster);
            }
            Key::Arrow(Direction::Right) => {
                let cluster = self.take_after_cursor();
                self.before_cursor += &cluster;
            }
            Key::Home | Key::Ctrl('a') => {
                self.after_cursor = self.text();
                self.before_cursor.clear();
            }
            Key::End | Key::Ctrl('e') => self.before_cursor += &mem::take(&mut self.after_cursor),
            Key::Backspace => _ = self.take_before_cursor(),
            Key::Delete => _ = self.take_after_cursor(),
            Key::Ctrl('u') => self.before_cursor.clear(),
            _ => {}
        }
    }

    fn take_before_cursor(&mut self) -> String {
        let last = self.before_cursor.graphemes(true).next_back();
        let start = self.before_cursor.len() - last.map_or(0, str::len);
        self.before_cursor.split_off(start)
    }

    fn take_after_cursor(&mut self) -> String {
        let first = self.after_cursor.graphemes(true).next();
        let end = first.map_or(0, str::len);
        self.after_cursor.drain(..end).collect()
    }

    /// The lines around the cursor, each of at most `width` columns. `label` leads the text.
    pub fn lines(&self, label: &str, width: usize) -> Vec<Line<'static>> {
        // Only as much text is laid out as the lines could hold, however long the field is.
        let reach = MOST_LINES * width;
        let backwards: String = self.before_cursor.chars().rev().take(reach).collect();
        let before: String = backwards.chars().rev().collect();
        let after: String = self.after_cursor.chars().take(reach).collect();
        let cursor = before.graphemes(true).count();
        // The space at the end is for the cursor to rest on.
        let clusters = before
            .graphemes(true)
            .chain(after.graphemes(true))
            .chain([" "]);

        let mut lines = Vec::new();
        let mut line = Line::from(Span::styled(format!("{label}: "), style::HEADING));
        let mut cursor_line = 0;
        for (index, cluster) in clusters.enumerate() {
            let shown = match cluster {
                "\n" => " ".to_owned(),
                _ => printable(cluster),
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
            if cluster == "\n" {
                lines.push(mem::take(&mut line));
            }
        }
        lines.push(line);
        let first = (cursor_line + 1).saturating_sub(MOST_LINES);
        lines.into_iter().skip(first).take(MOST_LINES).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEART: &str = "❤\u{fe0f}";

    #[test]
    fn an_emoji_is_one_step_of_the_cursor() {
        let mut field = Field::new(format!("a{HEART}{HEART}b{HEART}"));
        for key in [Key::Arrow(Direction::Left), Key::Delete, Key::Home] {
            field.press(key);
        }
        for key in [
            Key::Arrow(Direction::Right),
            Key::Arrow(Direction::Right),
            Key::Backspace,
        ] {
            field.press(key);
        }
        assert_eq!(field.text(), format!("a{HEART}b"));
    }

    #[test]
    fn an_emoji_takes_its_two_columns() {
        let lines = Field::new(HEART.repeat(5)).lines("a", 8);
        let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, [format!("a: {HEART}{HEART}"), HEART.repeat(3) + " "]);
    }
}
