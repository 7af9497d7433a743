//! What each key means.

use crossterm::event::{Event, KeyCode, KeyModifiers};
use snake::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Steer(Direction),
    Pause,
    Enter,
    Tab,
    Faster,
    Slower,
    Undo,
    Restart,
    Next,
    Menu,
    Help,
    Escape,
    Quit,
}

impl Key {
    /// The meaning of a key going down. Windows reports its release too.
    pub fn pressed(input: &Event) -> Option<Self> {
        let event = input.as_key_press_event()?;
        Some(match event.code {
            KeyCode::Char(_) if event.modifiers.contains(KeyModifiers::CONTROL) => return None,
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
            ' ' => Self::Pause,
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
    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    #[test]
    fn a_release_is_no_second_press() {
        let space = |kind| {
            Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char(' '),
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(Key::pressed(&space(KeyEventKind::Press)), Some(Key::Pause));
        assert_eq!(Key::pressed(&space(KeyEventKind::Release)), None);
    }
}
