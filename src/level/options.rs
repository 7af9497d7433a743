//! The values of the options, and their conversion from and to text.

use std::fmt;
use std::str::FromStr;

use super::key::Key;
use super::lenient::separators::{is_padding, is_separator};
use super::rules::{Food, Rules, Tail};
use crate::board::{Direction, Edges, ParseError};

/// The version of the saved-game format that this release writes.
const SAVED_VERSION: u8 = 1;

/// The options that make up the [`Rules`].
const RULES: [Key; 5] = [Key::Food, Key::Tail, Key::Edges, Key::Goal, Key::Length];

/// Everything in a level but its board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Options {
    pub(super) rules: Rules,
    pub(super) seed: Option<u64>,
    pub(super) par: Option<u64>,
    pub(super) title: Option<String>,
    pub(super) author: Option<String>,
    pub(super) note: Option<String>,
    pub(super) moves: Vec<Direction>,
    pub(super) saved: bool,
}

impl Options {
    /// Takes in the value of one option. A bad value changes nothing and gives `None`.
    pub(super) fn read(&mut self, key: Key, value: &str) -> Option<()> {
        match key {
            Key::Food => self.rules.food = Food::named(value)?,
            Key::Tail => self.rules.tail = Tail::named(value)?,
            Key::Edges => self.rules.edges = Edges::named(value)?,
            Key::Goal => self.rules.goal = number_or_none(value).filter(|&goal| goal != Some(0))?,
            Key::Length => self.rules.length = value.parse().ok().filter(|&length| length > 0)?,
            Key::Seed => self.seed = Some(value.parse().ok()?),
            Key::Par => self.par = number_or_none(value)?,
            Key::Title => self.title = trimmed(value),
            Key::Author => self.author = trimmed(value),
            Key::Note => value.lines().for_each(|line| self.add_to_note(line)),
            Key::Moves => {
                let letters = value.chars().filter(|&letter| !is_padding(letter));
                let moves: Option<Vec<_>> = letters.map(Direction::from_letter).collect();
                self.moves.extend(moves?);
            }
            Key::Saved => match number_or_none(value)? {
                version @ (None | Some(SAVED_VERSION)) => self.saved = version.is_some(),
                Some(_) => return None,
            },
        }
        Some(())
    }

    fn add_to_note(&mut self, line: &str) {
        let line = line.trim_start_matches(is_separator).trim_end();
        let words = line.trim_end_matches(is_separator);
        // One comma after the words is the author's. A spreadsheet adds one for each column.
        let line = if matches!(&line[words.len()..], "," | ";") {
            line
        } else {
            words
        };
        match &mut self.note {
            _ if line.is_empty() => {}
            Some(note) => note.extend(["\n", line]),
            None => self.note = Some(line.to_owned()),
        }
    }

    /// Call it once all the lines are read, since only then is a note's last line known.
    pub(super) fn finish(&mut self) {
        self.note = self.note.as_deref().and_then(trimmed);
    }

    /// The value of an option as text, or `None` if it has none.
    pub(super) fn value(&self, key: Key) -> Option<String> {
        match key {
            Key::Food => Some(self.rules.food.to_string()),
            Key::Tail => Some(self.rules.tail.to_string()),
            Key::Edges => Some(self.rules.edges.to_string()),
            Key::Goal => self.rules.goal.map(|goal| goal.to_string()),
            Key::Length => Some(self.rules.length.to_string()),
            Key::Seed => self.seed.map(|seed| seed.to_string()),
            Key::Par => self.par.map(|par| par.to_string()),
            Key::Title => self.title.clone(),
            Key::Author => self.author.clone(),
            Key::Note => self.note.clone(),
            Key::Moves if self.moves.is_empty() => None,
            Key::Moves => Some(self.moves.iter().map(|way| way.letter()).collect()),
            Key::Saved => self.saved.then(|| SAVED_VERSION.to_string()),
        }
    }

    /// Gives an option its default.
    pub(super) fn clear(&mut self, key: Key) {
        let default = Rules::default();
        match key {
            Key::Food => self.rules.food = default.food,
            Key::Tail => self.rules.tail = default.tail,
            Key::Edges => self.rules.edges = default.edges,
            Key::Goal => self.rules.goal = default.goal,
            Key::Length => self.rules.length = default.length,
            Key::Seed => self.seed = None,
            Key::Par => self.par = None,
            Key::Title => self.title = None,
            Key::Author => self.author = None,
            Key::Note => self.note = None,
            Key::Moves => self.moves.clear(),
            Key::Saved => self.saved = false,
        }
    }

    pub(super) fn without_moves(&self) -> Self {
        Self {
            title: self.title.clone(),
            author: self.author.clone(),
            note: self.note.clone(),
            moves: Vec::new(),
            ..*self
        }
    }
}

/// Text without the separators at its ends, which a spreadsheet adds to fill the row.
fn trimmed(text: &str) -> Option<String> {
    Some(text.trim_matches(is_separator).to_owned()).filter(|text| !text.is_empty())
}

fn number_or_none<T: FromStr>(value: &str) -> Option<Option<T>> {
    if value.eq_ignore_ascii_case("none") {
        Some(None)
    } else {
        value.parse().ok().map(Some)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = Options {
            rules: *self,
            ..Options::default()
        };
        let value = |key| options.value(key).unwrap_or_else(|| "none".to_owned());
        let rules = RULES.map(|key| format!("{key}: {}", value(key)));
        f.pad(&rules.join(", "))
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut options = Options::default();
        let rules = text.split([',', '\n']).map(str::trim);
        for rule in rules.filter(|rule| !rule.is_empty()) {
            let (word, value) = rule.split_once(':').unwrap_or((rule, ""));
            let key = Key::named(word.trim()).filter(|key| RULES.contains(key));
            let key = key.ok_or_else(|| ParseError::new(rule, "a rule such as `food: fixed`"))?;
            let read = options.read(key, value.trim());
            read.ok_or_else(|| ParseError::new(value.trim(), key.expected()))?;
        }
        Ok(options.rules)
    }
}
