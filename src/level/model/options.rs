//! The values of the options, and their conversion from and to text.

use std::str::FromStr;

use super::key::Key;
use super::rules::{Food, Rules, Tail};
use crate::board::{Direction, Edges};
use crate::level::text::separators::{is_padding, is_separator};
use crate::level::text::span::Span;

/// The version of the saved-game format that this release writes.
const SAVED_VERSION: u8 = 1;

/// Everything in a level but its board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(in crate::level) struct Options {
    pub(in crate::level) rules: Rules,
    pub(in crate::level) seed: Option<u64>,
    pub(in crate::level) par: Option<u64>,
    pub(in crate::level) title: Option<String>,
    pub(in crate::level) author: Option<String>,
    pub(in crate::level) note: Option<String>,
    pub(in crate::level) hint: Option<String>,
    pub(in crate::level) chapter: Option<String>,
    pub(in crate::level) moves: Vec<Direction>,
    pub(in crate::level) saved: bool,
}

impl Options {
    /// Takes in the value of one option. A bad value changes nothing and gives `None`.
    pub(in crate::level) fn read(&mut self, key: Key, value: &str) -> Option<()> {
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
            Key::Note => add_lines(&mut self.note, value),
            Key::Hint => add_lines(&mut self.hint, value),
            Key::Chapter => self.chapter = trimmed(value),
            Key::Moves => {
                let letters = value.chars().filter(|&letter| !is_padding(letter));
                let moves: Option<Vec<_>> = letters.map(Direction::from_letter).collect();
                self.moves.extend(moves?);
            }
            Key::Saved => match number_or_none(value)? {
                None => self.saved = false,
                Some(SAVED_VERSION) => self.saved = true,
                Some(_) => return None,
            },
        }
        Some(())
    }

    /// Trims the ends of the note and the hint. Call it once all their lines are read.
    pub(in crate::level) fn finish(&mut self) {
        self.note = self.note.as_deref().and_then(trimmed);
        self.hint = self.hint.as_deref().and_then(trimmed);
    }

    /// The value of an option as text, or `None` if it has none.
    pub(in crate::level) fn value(&self, key: Key) -> Option<String> {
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
            Key::Hint => self.hint.clone(),
            Key::Chapter => self.chapter.clone(),
            Key::Moves if self.moves.is_empty() => None,
            Key::Moves => Some(self.moves.iter().map(|way| way.letter()).collect()),
            Key::Saved => self.saved.then(|| SAVED_VERSION.to_string()),
        }
    }

    /// Gives an option its default.
    pub(in crate::level) fn clear(&mut self, key: Key) {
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
            Key::Hint => self.hint = None,
            Key::Chapter => self.chapter = None,
            Key::Moves => self.moves.clear(),
            Key::Saved => self.saved = false,
        }
    }

    pub(in crate::level) fn without_moves(&self) -> Self {
        Self {
            title: self.title.clone(),
            author: self.author.clone(),
            note: self.note.clone(),
            hint: self.hint.clone(),
            chapter: self.chapter.clone(),
            moves: Vec::new(),
            ..*self
        }
    }
}

/// The part of a bad value to point at: the first wrong letter of `moves`, or else all of it.
pub(in crate::level) fn bad_part(key: Key, value: Span<'_>) -> Span<'_> {
    if key == Key::Moves {
        for (at, letter) in value.symbols() {
            if Direction::from_letter(letter).is_none() {
                return at.take(letter.len_utf8());
            }
        }
    }
    value
}

/// Adds each line of `value` that is not blank to a note or a hint.
fn add_lines(text: &mut Option<String>, value: &str) {
    for line in value.lines() {
        let line = line.trim_start_matches(is_separator).trim_end();
        let words = line.trim_end_matches(is_separator);
        // One comma after the words is the author's. A spreadsheet adds one for each column.
        let line = match &line[words.len()..] {
            "," | ";" => line,
            _ => words,
        };
        if line.is_empty() {
            continue;
        }
        match text {
            Some(text) => text.extend(["\n", line]),
            None => *text = Some(line.to_owned()),
        }
    }
}

/// Text without the separators at its ends, which a spreadsheet adds to fill the row.
fn trimmed(text: &str) -> Option<String> {
    let text = text.trim_matches(is_separator);
    (!text.is_empty()).then(|| text.to_owned())
}

fn number_or_none<T: FromStr>(value: &str) -> Option<Option<T>> {
    if value.eq_ignore_ascii_case("none") {
        Some(None)
    } else {
        value.parse().ok().map(Some)
    }
}
