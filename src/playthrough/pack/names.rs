//! The names of levels: their parts, the ways to type one, and their order.

use std::path::is_separator;

/// `name` without its folders. The number of a level in a pack keeps the pack's name before it, as
/// in `week1.txt/3`.
pub fn file_name(name: &str) -> &str {
    let pack = match name.rsplit_once('/') {
        Some((pack, number)) if number.parse::<usize>().is_ok() => pack,
        _ => name,
    };
    let folders = pack.trim_end_matches(|symbol| !is_separator(symbol));
    &name[folders.len()..]
}

/// The number and the rest of a name such as `03-knot`.
pub fn split_number(name: &str) -> (Option<u64>, &str) {
    let (digits, rest) = split_digits(name);
    (
        digits.parse().ok(),
        rest.trim_start_matches(['-', '_', ' ']),
    )
}

/// Whether `name` starts with a number.
pub fn is_numbered(name: &str) -> bool {
    split_number(name).0.is_some()
}

/// What stands for the title of a level that has none: `digits` for `05-digits.txt`, and
/// `Level 5` for `5.txt`.
pub fn title_from(name: &str) -> String {
    let stem = stem(name);
    let (digits, after_digits) = split_digits(stem);
    let (_, words) = split_number(stem);
    // In `3x5` and `2nd` the digits are part of the word.
    let number_stands_apart = words.len() < after_digits.len();
    if !digits.is_empty() && words.is_empty() {
        format!("Level {digits}")
    } else if !digits.is_empty() && number_stands_apart {
        words.to_owned()
    } else {
        stem.to_owned()
    }
}

/// The ways to type a level's name, from the most exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// `03-knot.txt`
    Whole,
    /// `03-knot`
    WithoutExtension,
    /// `knot`
    WithoutNumber,
    /// `3`
    NumberAlone,
}

/// How `typed` gives `name`, in any letter case.
pub fn match_of(name: &str, typed: &str) -> Option<Match> {
    let name = name.to_lowercase();
    let typed = typed.to_lowercase();
    let (number, words) = split_number(stem(&name));
    if typed == name {
        Some(Match::Whole)
    } else if typed == stem(&name) {
        Some(Match::WithoutExtension)
    } else if typed == words {
        Some(Match::WithoutNumber)
    } else if number.is_some() && typed.parse().ok() == number {
        Some(Match::NumberAlone)
    } else {
        None
    }
}

/// Some text and the number that follows it. A number of any size is compared by its count of
/// digits first, without its leading zeros.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamePart {
    text: String,
    digit_count: usize,
    digits: String,
}

/// The key that sorts file names in natural order: `level2.txt` before `Level10.txt`.
pub fn natural_key(name: &str) -> Vec<NamePart> {
    let mut parts = Vec::new();
    let mut rest = stem(name);
    while !rest.is_empty() {
        let text_end = rest.find(|symbol: char| symbol.is_ascii_digit());
        let (text, after_text) = rest.split_at(text_end.unwrap_or(rest.len()));
        let (digits, after_digits) = split_digits(after_text);
        let digits = digits.trim_start_matches('0');
        parts.push(NamePart {
            text: text.to_lowercase(),
            digit_count: digits.len(),
            digits: digits.to_owned(),
        });
        rest = after_digits;
    }
    parts
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The digits that `text` starts with, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    text.split_at(text.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn a_title_is_made_of_a_files_words() {
        for (name, title) in [
            ("05-digits.txt", "digits"),
            ("level2.txt", "level2"),
            ("0500.txt", "Level 0500"),
            ("3x5.csv", "3x5"),
        ] {
            assert_eq!(title_from(name), title);
        }
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn names_that_differ_in_a_number_are_in_its_order(
            first in 0..u128::MAX,
            second in 0..2000_u128,
            zeros in 0..30_usize,
            shift in 0..128_u32,
        ) {
            let first = first >> shift;
            let padded = natural_key(&format!("Level{first:0zeros$}-a.txt"));
            let plain = natural_key(&format!("level{second}-A.csv"));
            prop_assert_eq!(padded.cmp(&plain), first.cmp(&second));
        }
    }
}
