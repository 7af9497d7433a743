//! What a person can send from a terminal: a key, the mouse, or a paste.

use std::fmt;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent};
use snake::Direction;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(MouseEvent),
    /// Pasted text, whole. Its lines end in `\n`, and it may hold control characters.
    Paste(String),
    /// A paste of more than [`Input::LONGEST_PASTE`] bytes, none of which is kept.
    PasteTooLong,
    /// The player has gone to another window.
    FocusLost,
}

impl Input {
    /// The most bytes in a paste. A board of 700 by 700 cells fits.
    pub const LONGEST_PASTE: usize = 1 << 20;

    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            _ => None,
        }
    }

    /// What an event from crossterm's reader stands for, if anything.
    pub(super) fn from_crossterm(event: &Event) -> Option<Self> {
        match event {
            // Windows reports the release of a key too.
            Event::Key(key) if key.is_press() => Key::from_crossterm(key).map(Self::Key),
            Event::Mouse(mouse) => Some(Self::Mouse(*mouse)),
            Event::FocusLost => Some(Self::FocusLost),
            _ => None,
        }
    }
}

/// A key that was pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Ctrl with a letter, which is in lower case.
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Tab,
    Backspace,
    Delete,
    Esc,
    F1,
}

impl Key {
    pub(super) fn arrow(direction: Direction, has_shift: bool) -> Self {
        if has_shift {
            Self::ShiftArrow(direction)
        } else {
            Self::Arrow(direction)
        }
    }

    fn from_crossterm(event: &KeyEvent) -> Option<Self> {
        let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
        let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            KeyCode::Char(letter) if has_ctrl && !has_alt => {
                Self::Ctrl(letter.to_ascii_lowercase())
            }
            KeyCode::Char(_) if has_alt && !has_ctrl => return None,
            // Windows reports AltGr, which many layouts need for `@`, as Ctrl and Alt together.
            KeyCode::Char(letter) => Self::Char(letter),
            KeyCode::Up => Self::arrow(Direction::Up, has_shift),
            KeyCode::Left => Self::arrow(Direction::Left, has_shift),
            KeyCode::Down => Self::arrow(Direction::Down, has_shift),
            KeyCode::Right => Self::arrow(Direction::Right, has_shift),
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Enter => Self::Enter,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Esc => Self::Esc,
            KeyCode::F(1) => Self::F1,
            _ => return None,
        })
    }
}

/// The key's name on the screen, such as `w`, `Space` or `Ctrl-S`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.pad("Space"),
            Self::Char(letter) => f.pad(&letter.to_string()),
            Self::Ctrl(letter) => f.pad(&format!("Ctrl-{}", letter.to_ascii_uppercase())),
            Self::Arrow(Direction::Up) => f.pad("Up"),
            Self::Arrow(Direction::Left) => f.pad("Left"),
            Self::Arrow(Direction::Down) => f.pad("Down"),
            Self::Arrow(Direction::Right) => f.pad("Right"),
            Self::ShiftArrow(direction) => f.pad(&format!("Shift-{}", Self::Arrow(direction))),
            Self::Home => f.pad("Home"),
            Self::End => f.pad("End"),
            Self::PageUp => f.pad("PageUp"),
            Self::PageDown => f.pad("PageDown"),
            Self::Enter => f.pad("Enter"),
            Self::Tab => f.pad("Tab"),
            Self::Backspace => f.pad("Backspace"),
            Self::Delete => f.pad("Delete"),
            Self::Esc => f.pad("Esc"),
            Self::F1 => f.pad("F1"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn key(letter: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Key> {
        let event = KeyEvent::new_with_kind(KeyCode::Char(letter), modifiers, kind);
        Input::from_crossterm(&Event::Key(event))?.key()
    }

    #[test]
    fn a_release_is_no_second_press() {
        let space = |kind| key(' ', KeyModifiers::NONE, kind);
        assert_eq!(space(KeyEventKind::Press), Some(Key::Char(' ')));
        assert_eq!(space(KeyEventKind::Release), None);
    }

    #[test]
    fn altgr_types_its_character_and_alt_alone_types_none() {
        let press = |letter, modifiers| key(letter, modifiers, KeyEventKind::Press);
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(press('@', altgr), Some(Key::Char('@')));
        assert_eq!(press('q', KeyModifiers::ALT), None);
        assert_eq!(press('S', KeyModifiers::CONTROL), Some(Key::Ctrl('s')));
    }
}
