//! Guesses which option a misspelt word or a line of text was meant to be.

use crate::board::Edges;
use crate::level::key::Key;
use crate::level::rules::{Food, Tail};

/// What authors may call an option from memory. These are suggested, never accepted.
const SYNONYMS: &[(Key, &str)] = &[
    (Key::Edges, "wrap"),
    (Key::Edges, "walls"),
    (Key::Edges, "border"),
    (Key::Goal, "target"),
    (Key::Goal, "score"),
    (Key::Title, "name"),
    (Key::Author, "by"),
];

/// The key whose name or synonym is nearest to `word`, and the edit distance to it.
pub(super) fn nearest_key(word: &str) -> (Key, usize) {
    let word = word.to_lowercase();
    let names = Key::ALL.iter().map(|&key| (key, key.name()));
    names
        .chain(SYNONYMS.iter().copied())
        .map(|(key, name)| (key, edit_distance(name.as_bytes(), word.as_bytes())))
        .min_by_key(|&(_, distance)| distance)
        .unwrap_or((Key::Food, usize::MAX))
}

/// The nearest key, if `word` is close enough to be a typing error.
pub(super) fn similar_key(word: &str) -> Option<Key> {
    let (key, distance) = nearest_key(word);
    (3 * distance <= word.len()).then_some(key)
}

/// Whether text that is no option was surely meant as one, as `food fix` and `**goal:** 5` are
/// and the title `Food chain` is not.
pub(super) fn resembles_rule(text: &str) -> bool {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let mut words = words.filter(|word| !word.is_empty());
    let key = words.next().and_then(Key::named);
    let (Some(key), Some(value), None) = (key, words.next(), words.next()) else {
        return false;
    };
    let start = value.get(..3).unwrap_or_default();
    let starts_like = |name: &str| start.eq_ignore_ascii_case(&name[..3]);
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

/// The fewest insertions, deletions, replacements and swaps of neighbours that make two words equal.
fn edit_distance(meant: &[u8], typed: &[u8]) -> usize {
    let mut table = vec![vec![0; typed.len() + 1]; meant.len() + 1];
    for i in 0..=meant.len() {
        for j in 0..=typed.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let replace = table[i - 1][j - 1] + usize::from(meant[i - 1] != typed[j - 1]);
                replace.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
            };
            if i > 1 && j > 1 && meant[i - 1] == typed[j - 2] && meant[i - 2] == typed[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[meant.len()][typed.len()]
}
