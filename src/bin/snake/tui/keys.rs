//! What each key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use snake::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Steer(Direction),
    Space,
    Enter,
    Tab,
    Faster,
    Slower,
    Undo,
    Restart,
    Next,
    Menu,
    Help,
    Redraw,
    Suspend,
    Escape,
    Quit,
}

impl Key {
    /// The meaning of a key going down or repeating. Windows reports its release too.
    pub fn pressed(event: KeyEvent) -> Option<Self> {
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        Some(match event.code {
            _ if event.kind == KeyEventKind::Release => return None,
            KeyCode::Char('c') if control => Self::Quit,
            KeyCode::Char('l') if control => Self::Redraw,
            KeyCode::Char('z') if control => Self::Suspend,
            KeyCode::Char(_) if control => return None,
            KeyCode::Char(letter) => return Self::typed(letter.to_ascii_lowercase()),
            KeyCode::Up => Self::Steer(Direction::Up),
            KeyCode::Left => Self::Steer(Direction::Left),
            KeyCode::Down => Self::Steer(Direction::Down),
            KeyCode::Right => Self::Steer(Direction::Right),
            KeyCode::Enter => Self::Enter,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Undo,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }

    fn typed(letter: char) -> Option<Self> {
        Some(match letter {
            'k' => Self::Steer(Direction::Up),
            'h' => Self::Steer(Direction::Left),
            'j' => Self::Steer(Direction::Down),
            'l' => Self::Steer(Direction::Right),
            ' ' => Self::Space,
            '+' | '=' => Self::Faster,
            '-' | '_' => Self::Slower,
            'z' => Self::Undo,
            'r' => Self::Restart,
            'n' => Self::Next,
            'm' => Self::Menu,
            '?' => Self::Help,
            'q' => Self::Quit,
            _ => Self::Steer(Direction::from_letter(letter)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_no_second_press() {
        let space = |kind| {
            Key::pressed(KeyEvent::new_with_kind(
                KeyCode::Char(' '),
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(space(KeyEventKind::Press), Some(Key::Space));
        assert_eq!(space(KeyEventKind::Release), None);
    }
}
