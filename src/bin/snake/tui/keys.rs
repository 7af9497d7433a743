//! What each key means in a game and in the menu.

use std::str::FromStr;

use snake::Direction::{self, Down, Left, Right, Up};

use crate::os::events::{Input, Key};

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
    Replay,
    Share,
    Daily,
    Home,
    End,
    PageUp,
    PageDown,
    Help,
    Escape,
    Quit,
    Digit(u8),
}

/// The keys for each intent. An intent with a letter has a second key, in case `--keys` takes it.
#[rustfmt::skip]
const BINDINGS: [(Intent, &[Key]); 24] = [
    (Intent::Steer(Up),    &[Key::Arrow(Up), Key::Char('w'), Key::Char('k')]),
    (Intent::Steer(Left),  &[Key::Arrow(Left), Key::Char('a'), Key::Char('h')]),
    (Intent::Steer(Down),  &[Key::Arrow(Down), Key::Char('s'), Key::Char('j')]),
    (Intent::Steer(Right), &[Key::Arrow(Right), Key::Char('d'), Key::Char('l')]),
    (Intent::Pause,        &[Key::Char(' '), Key::Char('p')]),
    (Intent::Enter,        &[Key::Enter]),
    (Intent::Tab,          &[Key::Tab]),
    (Intent::Faster,       &[Key::Char('+'), Key::Char('=')]),
    (Intent::Slower,       &[Key::Char('-'), Key::Char('_')]),
    (Intent::Undo,         &[Key::Char('z'), Key::Backspace]),
    (Intent::Redo,         &[Key::Char('y'), Key::Ctrl('y')]),
    (Intent::Restart,      &[Key::Char('r'), Key::Ctrl('r')]),
    (Intent::Next,         &[Key::Char('n'), Key::Ctrl('n')]),
    (Intent::Menu,         &[Key::Char('m'), Key::Ctrl('o')]),
    (Intent::Replay,       &[Key::Char('v'), Key::Ctrl('p')]),
    (Intent::Share,        &[Key::Char('c'), Key::Ctrl('e')]),
    (Intent::Daily,        &[Key::Char('t'), Key::Ctrl('t')]),
    (Intent::Home,         &[Key::Home]),
    (Intent::End,          &[Key::End]),
    (Intent::PageUp,       &[Key::PageUp]),
    (Intent::PageDown,     &[Key::PageDown]),
    (Intent::Help,         &[Key::Char('?'), Key::F1]),
    (Intent::Escape,       &[Key::Esc]),
    (Intent::Quit,         &[Key::Char('q'), Key::Ctrl('c')]),
];

/// The usual keys, and the four more for up, left, down and right that the player may have chosen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Keymap {
    chosen: Option<[char; 4]>,
}

impl Keymap {
    /// What `input` asks for, if it is a key with a meaning. Shift and Caps Lock change nothing.
    pub fn intent(self, input: &Input) -> Option<Intent> {
        let key = match input.key()? {
            Key::Char(letter) => Key::Char(letter.to_lowercase().next()?),
            Key::ShiftArrow(direction) => Key::Arrow(direction),
            other => other,
        };
        self.meaning(key)
    }

    /// The name of the first key that still means `intent`.
    pub fn name(self, intent: Intent) -> String {
        let mut keys = BINDINGS.iter().flat_map(|(_, keys)| *keys);
        match keys.find(|&&key| self.meaning(key) == Some(intent)) {
            Some(key) => key.to_string(),
            None => String::new(),
        }
    }

    /// The sets of four letters that steer, such as "WASD and hjkl".
    pub fn steering_letters(self) -> String {
        let mut sets: Vec<String> = Vec::new();
        if let Some(chosen) = self.chosen {
            sets.push(chosen.iter().collect());
        }
        if self.steers_with(['w', 'a', 's', 'd']) {
            sets.push("WASD".to_owned());
        }
        if self.steers_with(['k', 'h', 'j', 'l']) {
            sets.push("hjkl".to_owned());
        }
        sets.join(" and ")
    }

    /// Whether `letters` steer up, left, down and right.
    fn steers_with(self, letters: [char; 4]) -> bool {
        let meanings = letters.map(|letter| self.meaning(Key::Char(letter)));
        meanings == Direction::ALL.map(|direction| Some(Intent::Steer(direction)))
    }

    fn meaning(self, key: Key) -> Option<Intent> {
        if let Some(chosen) = self.chosen
            && let Some(index) = chosen.iter().position(|&letter| Key::Char(letter) == key)
        {
            return Some(Intent::Steer(Direction::ALL[index]));
        }
        if let Key::Char(digit @ '0'..='9') = key {
            return Some(Intent::Digit(digit as u8 - b'0'));
        }
        let (intent, _) = BINDINGS.iter().find(|(_, keys)| keys.contains(&key))?;
        Some(*intent)
    }
}

impl FromStr for Keymap {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters: Vec<char> = text.to_lowercase().chars().collect();
        if letters.is_empty() {
            return Ok(Self::default());
        }
        let is_usable = |letter: &char| {
            let uses = letters.iter().filter(|&other| other == letter).count();
            uses == 1 && !letter.is_control() && !letter.is_whitespace()
        };
        match <[char; 4]>::try_from(letters.as_slice()) {
            Ok(four) if four.iter().all(is_usable) => Ok(Self { chosen: Some(four) }),
            _ => Err("expected four different keys, for up, left, down and right, such as zqsd"),
        }
    }
}
