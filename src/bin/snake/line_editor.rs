//! A text that is being typed, at the typed game's prompt or in a field of the level editor.

use snake::Direction;
use tui_input::{Input, InputRequest};

use crate::os::events::Key;

/// The cursor moves by grapheme clusters, so that it never stands inside an emoji such as `❤️`.
#[derive(Debug, Default)]
pub struct LineEditor {
    input: Input,
}

impl LineEditor {
    /// An editor with the cursor at the end of `text`.
    pub fn new(text: String) -> Self {
        Self {
            input: Input::new(text),
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text before the cursor, and the text from the cursor on.
    pub fn around_cursor(&self) -> (&str, &str) {
        let text = self.text();
        match text.char_indices().nth(self.input.cursor()) {
            Some((offset, _)) => text.split_at(offset),
            None => (text, ""),
        }
    }

    /// Returns the text, and leaves the editor empty.
    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    /// Puts `text` in at the cursor. A tab becomes a space, and of the other control characters
    /// only line ends are kept.
    pub fn insert(&mut self, text: &str) {
        let mut text = text.replace('\t', " ");
        text.retain(|symbol| symbol == '\n' || !symbol.is_control());
        // `InsertChar` counts through the whole text each time, which is too slow for a paste.
        let (before, after) = self.around_cursor();
        let value = format!("{before}{text}{after}");
        let cursor = self.input.cursor() + text.chars().count();
        self.input = Input::new(value).with_cursor(cursor);
    }

    /// Does what `key` does in a shell's line, if anything.
    pub fn press(&mut self, key: Key) {
        let request = match key {
            Key::Char(letter) if !letter.is_control() => InputRequest::InsertChar(letter),
            Key::Arrow(Direction::Left) | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Arrow(Direction::Right) | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.input.handle(request);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEART: &str = "❤\u{fe0f}";

    #[test]
    fn an_emoji_is_one_step_of_the_cursor() {
        let mut line = LineEditor::new(format!("a{HEART}{HEART}b{HEART}"));
        for key in [
            Key::Arrow(Direction::Left),
            Key::Delete,
            Key::Home,
            Key::Arrow(Direction::Right),
            Key::Arrow(Direction::Right),
            Key::Backspace,
        ] {
            line.press(key);
        }
        assert_eq!(line.text(), format!("a{HEART}b"));
    }

    #[test]
    fn text_goes_in_at_the_cursor_without_its_control_characters() {
        let mut line = LineEditor::new("蛇é".to_owned());
        line.press(Key::Arrow(Direction::Left));
        line.insert("ü\t\x1b\u{9b}\n");
        line.press(Key::Char('\u{9b}'));
        assert_eq!(line.around_cursor(), ("蛇ü \n", "é"));
    }
}
