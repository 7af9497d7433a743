//! Guesses which option a misspelt word or a line of text was meant to be.

use crate::board::Edges;
use crate::level::model::key::Key;
use crate::level::model::options::Options;
use crate::level::model::rules::{Food, Tail};

/// What authors may call an option from memory. These are suggested, never accepted.
const SYNONYMS: &[(Key, &str)] = &[
    (Key::Edges, "wrap"),
    (Key::Edges, "walls"),
    (Key::Edges, "border"),
    (Key::Goal, "target"),
    (Key::Title, "name"),
    (Key::Author, "by"),
    (Key::Note, "comment"),
    (Key::Note, "description"),
    (Key::Hint, "clue"),
];

const LONGEST_NAME: usize = "description".len();

/// The key whose name or synonym is nearest to `word`, if it is near enough for a typing error.
pub(super) fn similar_key(word: &str) -> Option<Key> {
    let names = Key::ALL.iter().map(|&key| (key, key.name()));
    let near = names
        .chain(SYNONYMS.iter().copied())
        .filter_map(|(key, name)| Some((key, typing_errors(name, word)?)));
    near.min_by_key(|&(_, errors)| errors).map(|(key, _)| key)
}

/// How many edits turn `word` into `name`, unless it takes too many for `name` to have been meant.
fn typing_errors(name: &str, word: &str) -> Option<usize> {
    let name = name.as_bytes();
    let typed = word.as_bytes();
    let most_edits = typed.len() / 3;
    // Ruling most names out by their length and start keeps a file of millions of lines quick.
    let is_in_start = |byte: &u8| name[..2].contains(&byte.to_ascii_lowercase());
    if name.len().abs_diff(typed.len()) > most_edits || !typed.iter().take(2).any(is_in_start) {
        return None;
    }
    let edits = edit_distance(name, &typed.to_ascii_lowercase());
    (edits <= most_edits).then_some(edits)
}

/// Whether text that is no option was surely meant as one, as `edge wrap`, `goal 1,000` and
/// `**goal:** 5` are, and the titles `Food chain` and `Part 2` are not.
pub(super) fn resembles_rule(text: &str) -> bool {
    let is_mark = |symbol: char| !symbol.is_alphanumeric();
    let Some((word, rest)) = text.trim_start_matches(is_mark).split_once(is_mark) else {
        return false;
    };
    let value = rest.trim_matches(is_mark);
    if value.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        let is_in_number = |symbol: char| !symbol.is_alphabetic() || matches!(symbol, 'e' | 'E');
        return word.starts_with(char::is_alphabetic)
            && value.chars().all(is_in_number)
            && takes_number(word);
    }
    let start = value.get(..3).unwrap_or_default();
    let is_like = |name: &str| start.eq_ignore_ascii_case(&name[..3]) && !value.contains(is_mark);
    let is_for = |key| similar_key(word) == Some(key);
    (Food::ALL.iter().any(|food| is_like(food.name())) && is_for(Key::Food))
        || (Tail::ALL.iter().any(|tail| is_like(tail.name())) && is_for(Key::Tail))
        || (Edges::ALL.iter().any(|edges| is_like(edges.name())) && is_for(Key::Edges))
}

/// Whether text has rules among its words, as `food fixed edges wrap` has. One word before a
/// number is not enough, since `Goal 2 go` may be a title.
pub(super) fn holds_several_rules(text: &str) -> bool {
    /// Looking no further keeps a file of millions of words quick.
    const MOST_WORDS: usize = 24;
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
    let mut numbers = 0;
    for (word, value) in words.clone().zip(words.skip(1)) {
        let is_valid = |key| Options::default().read(key, value).is_some();
        match Key::named(word) {
            Some(key @ (Key::Food | Key::Tail | Key::Edges)) if is_valid(key) => return true,
            Some(key) if is_numeric(key) && is_valid(key) => numbers += 1,
            _ => {}
        }
    }
    numbers > 1
}

fn is_numeric(key: Key) -> bool {
    matches!(key, Key::Goal | Key::Length | Key::Seed | Key::Par)
}

/// Whether `word` is, or is nearly, the name of something that a number follows.
fn takes_number(word: &str) -> bool {
    if word.len() <= 4 {
        // One edit turns too many short words into a key.
        return Key::named(word).is_some_and(is_numeric);
    }
    // No key is suggested for `score`, which the game prints below a board, but it is no row either.
    similar_key(word).is_some_and(is_numeric) || typing_errors("score", word).is_some()
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that make two words equal.
fn edit_distance(meant: &[u8], typed: &[u8]) -> usize {
    // Only the last three rows of the table are needed.
    let mut rows = [[0; LONGEST_NAME + 1]; 3];
    for i in 0..=typed.len() {
        let above = rows[(i + 2) % 3];
        let two_above = rows[(i + 1) % 3];
        let row = &mut rows[i % 3];
        for j in 0..=meant.len() {
            row[j] = if i == 0 || j == 0 {
                i + j
            } else {
                let replace = above[j - 1] + usize::from(typed[i - 1] != meant[j - 1]);
                replace.min(above[j] + 1).min(row[j - 1] + 1)
            };
            if i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1] {
                row[j] = row[j].min(two_above[j - 2] + 1);
            }
        }
    }
    rows[typed.len() % 3][meant.len()]
}
