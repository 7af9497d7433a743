//! What each key means.

use std::str::FromStr;

use crossterm::event::{Event, KeyCode, KeyModifiers};
use snake::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Steer(Direction),
    Pause,
    Enter,
    Tab,
    Faster,
    Slower,
    Undo,
    Redo,
    Restart,
    Next,
    Menu,
    Home,
    End,
    PageUp,
    PageDown,
    Help,
    Escape,
    Quit,
}

/// The keys for each meaning. A meaning whose letter `--keys` may take has another key as well.
const BINDINGS: [(Intent, &[&str]); 21] = [
    (Intent::Steer(Direction::Up), &["Up", "w", "k"]),
    (Intent::Steer(Direction::Left), &["Left", "a", "h"]),
    (Intent::Steer(Direction::Down), &["Down", "s", "j"]),
    (Intent::Steer(Direction::Right), &["Right", "d", "l"]),
    (Intent::Pause, &["Space", "p"]),
    (Intent::Enter, &["Enter"]),
    (Intent::Tab, &["Tab"]),
    (Intent::Faster, &["+", "="]),
    (Intent::Slower, &["-", "_"]),
    (Intent::Undo, &["z", "Backspace"]),
    (Intent::Redo, &["y", "Ctrl-Y"]),
    (Intent::Restart, &["r", "Ctrl-R"]),
    (Intent::Next, &["n", "Ctrl-N"]),
    (Intent::Menu, &["m", "Ctrl-O"]),
    (Intent::Home, &["Home"]),
    (Intent::End, &["End"]),
    (Intent::PageUp, &["PageUp"]),
    (Intent::PageDown, &["PageDown"]),
    (Intent::Help, &["?", "F1"]),
    (Intent::Escape, &["Esc"]),
    (Intent::Quit, &["q", "Esc"]),
];

/// The name of a key going down, such as `w`, `Space` or `Ctrl-S`. Windows reports its release too.
pub fn key_name(input: &Event) -> Option<String> {
    let key = input.as_key_press_event()?;
    Some(match key.code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", letter.to_uppercase())
        }
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::F(number) => format!("F{number}"),
        // `Display` would give other names on macOS.
        other => format!("{other:?}"),
    })
}

/// The usual keys, and the four more for up, left, down and right that the player may have chosen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Keymap(Option<[char; 4]>);

impl Keymap {
    pub fn pressed(self, input: &Event) -> Option<Intent> {
        self.meaning(&key_name(input)?)
    }

    /// The first key that is left for `key`.
    pub fn name(self, key: Intent) -> &'static str {
        let names = BINDINGS
            .iter()
            .filter(|binding| binding.0 == key)
            .flat_map(|binding| binding.1);
        names
            .copied()
            .find(|name| self.chosen(name).is_none())
            .unwrap_or_default()
    }

    /// The sets of four letters that steer, such as "WASD and hjkl".
    pub fn steering_letters(self) -> String {
        let is_whole = |letters: &str| {
            let mut steers = letters.chars().zip(Direction::ALL);
            steers
                .all(|(letter, way)| self.meaning(&letter.to_string()) == Some(Intent::Steer(way)))
        };
        let usual = [("wasd", "WASD"), ("khjl", "hjkl")]
            .into_iter()
            .filter(|set| is_whole(set.0));
        let sets = self
            .0
            .map(String::from_iter)
            .into_iter()
            .chain(usual.map(|set| set.1.to_owned()));
        Vec::from_iter(sets).join(" and ")
    }

    fn meaning(self, name: &str) -> Option<Intent> {
        let is_named = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let usual = BINDINGS.iter().find(|binding| is_named(binding.1));
        self.chosen(name)
            .map(Intent::Steer)
            .or(usual.map(|binding| binding.0))
    }

    fn chosen(self, name: &str) -> Option<Direction> {
        let index = self
            .0?
            .iter()
            .position(|letter| letter.to_string() == name.to_lowercase());
        index.map(|index| Direction::ALL[index])
    }
}

impl FromStr for Keymap {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let keys = Vec::from_iter(letters.to_lowercase().chars());
        let is_usable = |key: &char| {
            !key.is_control()
                && !key.is_whitespace()
                && keys.iter().filter(|other| *other == key).count() == 1
        };
        match keys[..].try_into() {
            _ if keys.is_empty() => Ok(Self(None)),
            Ok(four) if keys.iter().all(is_usable) => Ok(Self(Some(four))),
            _ => Err("expected four different keys, for up, left, down and right, such as zqsd"),
        }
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
        assert_eq!(key_name(&space(KeyEventKind::Press)).unwrap(), "Space");
        assert_eq!(key_name(&space(KeyEventKind::Release)), None);
    }
}
