//! The values of the options.

use std::str::FromStr;

use super::key::Key;
use super::lines::Span;
use super::option_line::OptionLine;
use super::rules::{Food, Rules, Tail};
use crate::board::{Direction, Edges};

/// Every option that is given at most once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Options {
    pub(super) rules: Rules,
    pub(super) seed: Option<u64>,
    pub(super) par: Option<u64>,
    pub(super) title: Option<String>,
    pub(super) author: Option<String>,
    pub(super) saved: bool,
}

impl Options {
    /// Sets `key` from its line. A bad value changes nothing and gives `None`.
    pub(super) fn set(&mut self, key: Key, line: &OptionLine<'_>) -> Option<()> {
        let value = line.value().text();
        match key {
            Key::Food => self.rules.food = choice(value, Food::ALL, Food::name)?,
            Key::Tail => self.rules.tail = choice(value, Tail::ALL, Tail::name)?,
            Key::Edges => self.rules.edges = choice(value, Edges::ALL, Edges::name)?,
            Key::Goal => self.rules.goal = number_or_none(value).filter(|&goal| goal != Some(0))?,
            Key::Length => self.rules.length = value.parse().ok().filter(|&length| length > 0)?,
            Key::Seed => self.seed = Some(value.parse().ok()?),
            Key::Par => self.par = number_or_none(value)?,
            Key::Saved => {
                self.saved = number_or_none::<u8>(value)
                    .filter(is_known_version)?
                    .is_some()
            }
            Key::Title => self.title = line.text(),
            Key::Author => self.author = line.text(),
            Key::Moves => return first_non_move(line.value()).is_none().then_some(()),
        }
        Some(())
    }
}

/// Whether text that is no option was surely meant as one, as `food fix` and `**goal:** 5` are
/// and the title `Food chain` is not.
pub(super) fn resembles_rule(text: &str) -> bool {
    let mut words = text
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let (Some(key), Some(value), None) = (
        words.next().and_then(Key::named),
        words.next(),
        words.next(),
    ) else {
        return false;
    };
    let starts_like = |name: &str| {
        value
            .get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case(&name[..3]))
    };
    match key {
        Key::Food => Food::ALL.iter().any(|food| starts_like(food.name())),
        Key::Tail => Tail::ALL.iter().any(|tail| starts_like(tail.name())),
        Key::Edges => Edges::ALL.iter().any(|edges| starts_like(edges.name())),
        Key::Goal | Key::Length | Key::Seed | Key::Par => {
            value.bytes().all(|byte| byte.is_ascii_digit())
        }
        Key::Title | Key::Author | Key::Moves | Key::Saved => false,
    }
}

/// The version of the saved-game format that this release writes.
pub(super) const SAVED_VERSION: u8 = 1;

fn is_known_version(version: &Option<u8>) -> bool {
    version.is_none_or(|version| version == SAVED_VERSION)
}

/// The moves in the value of a `moves` option, each with its place.
pub(super) fn moves_in(value: Span<'_>) -> impl Iterator<Item = (Span<'_>, Direction)> {
    value
        .symbols()
        .filter_map(|(at, letter)| Some((at, Direction::from_letter(letter)?)))
}

/// The first character that has no place in the value of a `moves` option.
pub(super) fn first_non_move(value: Span<'_>) -> Option<Span<'_>> {
    let (at, symbol) = value
        .symbols()
        .find(|&(_, symbol)| Direction::from_letter(symbol).is_none())?;
    Some(at.take(symbol.len_utf8()))
}

fn choice<T: Copy>(value: &str, all: &[T], name: fn(T) -> &'static str) -> Option<T> {
    all.iter()
        .copied()
        .find(|&choice| name(choice).eq_ignore_ascii_case(value))
}

fn number_or_none<T: FromStr>(value: &str) -> Option<Option<T>> {
    if value.eq_ignore_ascii_case("none") {
        Some(None)
    } else {
        value.parse().ok().map(Some)
    }
}
