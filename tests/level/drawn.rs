//! Boards drawn as the game prints them.

use snake::{Game, Level};

use crate::faults;

const DIGITS: &str = "2 3\n1 0 2\n0 3 0\nfood: fixed\n";

#[test]
fn a_drawn_board_is_the_same_level_with_or_without_a_header() {
    let level: Level = DIGITS.parse().unwrap();
    for text in [
        &format!("{}food: fixed", Game::new(&level)),
        "2 3\n@ _ $ # the top\n_ X _\nfood: fixed",
        "2 3\n1 . $\n. x 0\nfood: fixed",
        "My level...\n# A comment\n```\n@.$\n\n.x.\n```\nfood: fixed",
        "\u{feff}food,fixed,\r\n@,_,$\r\n\"_\",\"X\",\"_\"\r\n,,",
    ] {
        let loaded = Level::load(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(loaded.level, level, "{text:?}");
        assert!(loaded.warnings.is_empty(), "{text:?}");
    }
}

#[test]
fn each_fault_of_a_drawn_board_has_its_place() {
    for (text, expected) in [
        ("_ @ #\n_ _ $", "1:5 HashCell"),
        ("# # @\n_ _ $", "1:1 HashCell"),
        ("@ _ $ # the top", "1:7 HashCell"),
        ("###\n@.$\n###", "1:1 HashCell"),
        (
            "_ _ _\n@ $\n_ _ _",
            "2:1 UnevenRow { found: 2, expected: 3 }",
        ),
        ("_,_,_\n@,,$\n_,_,_", "2:3 BlankCell"),
        (
            "@ _ $\no o _",
            "2:1 UnknownSymbol { symbol: 'o', count: 2 }",
        ),
        ("@ _ $\nsome words\n_ _ _", "2:1 TextBetweenRows"),
        ("@ _ $\n23\n_ X _", "1:1 NoHeader"),
        ("_ _ $", "1:1 NoHead"),
        ("1 0 2\n@", "1:1 NoHeader"),
        ("3 3 3\n@ _ $", "1:1 NoHeader"),
        ("3 2\n@ _ $\n_ _ _", "1:1 Swapped { rows: 2, cols: 3 }"),
        ("2 3\n_ _\n@ _ $", "2:4 RowLength { found: 2, expected: 3 }"),
        (
            "1 3\n@ _ $\n_ _ _",
            "3:1 RowCount { found: 2, expected: 1 }",
        ),
    ] {
        assert_eq!(faults(text), [expected], "{text:?}");
    }
}
