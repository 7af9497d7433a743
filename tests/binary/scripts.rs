//! Scripts as people write them: lists, quotes, arrows, and the notations of other games.

use crate::sandbox::{Ran, Sandbox};

/// Three moves to the right and two down win it.
const LEVEL: &str = "3 7\n1000000\n0000000\n0002000\nfood: fixed\n";

fn play(flags: &str, script: &str) -> Ran {
    Sandbox::with("level", LEVEL).play(&format!("level {flags}"), script)
}

#[test]
fn lists_quotes_and_arrows_are_played_whole() {
    for script in [
        "[RIGHT, RIGHT, RIGHT, DOWN, DOWN]",
        "['d', 'd', 'd', 's', 's']",
        "['d' 'd' 'd' 's' 's']",
        r#"["d","d","d","s","s"]"#,
        "[\r\n  \"right\",\r\n  \"right\",\r\n  \"right\",\r\n  \"down\",\r\n  \"down\"\r\n]",
        "[] [ 'ddd', '', ['ss'] ]",
        r#""dddss""#,
        "→→→↓↓",
        "['→', '→', '→', '↓', '↓']",
    ] {
        for flags in ["", "--strict", "--quiet"] {
            let ran = play(&format!("--must-win {flags}"), script).exits(0);
            assert_eq!(ran.err, "", "{script}");
            ran.prints("moves: 5,");
        }
    }
    play("--must-win", "↓ → ↑ ← →dd↓s")
        .exits(0)
        .prints("moves: 9,");
}

#[test]
fn a_quoted_run_may_be_of_any_length() {
    for laps in [29, 30, 31, 32, 100_000] {
        let script = format!("[\"{}ddd\"] ss", "da".repeat(laps));
        let ran = play("--strict --json --quiet", &script).exits(0);
        assert_eq!(ran.json()[0]["status"], "won");
        assert_eq!(ran.json()[0]["moves"], 2 * laps + 5);
    }
}

#[test]
fn quotes_stay_around_a_word_that_is_no_move() {
    play("--quiet", "d 'q' d [undo] d")
        .prints("moves: 3,")
        .reports("column 3: `'q'` is not a move")
        .reports("`[undo]` is not a move");
    play("--strict", "['d', 'q']").exits(2).reports("`'q']`");
}

#[test]
fn a_bracket_alone_gets_a_line_of_json_and_no_warning() {
    for flags in ["--json", "--json --strict"] {
        let ran = play(flags, "[\n'd'\n]\n").exits(0);
        let moves: Vec<_> = ran
            .json()
            .iter()
            .map(|line| line["moves"].clone())
            .collect();
        assert_eq!(moves, [0, 0, 1, 1]);
        assert!(ran.json()[1]["message"].is_string());
        assert_eq!(ran.err, "");
    }
}

#[test]
fn another_notation_is_played_as_before_and_draws_one_warning() {
    let initials = ["UDLR", "`d` means right", "tr UDLRudlr wsadwsad"];
    let compass = ["compass", "`w` means up", "tr NSWEnswe wsadwsad"];
    let counts = ["counts are not read", "`dddss`"];
    let many = "R ".repeat(50);
    let cases: [(&str, u64, &[&str]); 13] = [
        ("D D R R R", 2, &initials),
        ("ddrrr", 0, &initials),
        ("['R', 'R', 'D']", 1, &initials),
        (&many, 0, &initials),
        ("N W W S", 1, &compass),
        ("EEESS", 0, &compass),
        (
            "East, east, south",
            0,
            &["compass", "up, down, left and right"],
        ),
        (">>> vv", 0, &["tr '^v<>' wsad"]),
        ("3d2s", 0, &counts),
        ("right 3, down 2", 2, &counts),
        ("d3 s2", 0, &counts),
        ("3R 2D", 0, &counts),
        ("3*right 2xdown", 0, &counts),
    ];
    for (script, moves, advice) in cases {
        let ran = play("--quiet", script)
            .exits(0)
            .prints(&format!("moves: {moves},"));
        assert_eq!(ran.err.lines().count(), 1, "{script}: {}", ran.err);
        let refused = play("--strict", script).exits(2);
        for words in advice {
            assert!(ran.err.contains(words), "{script}: {}", ran.err);
            assert!(refused.err.contains(words), "{script}: {}", refused.err);
        }
    }
}

#[test]
fn a_script_that_dies_before_its_first_foreign_word_is_still_warned() {
    for (script, moves, place, advice) in [
        ("W W N\n", 1, "column 5: `N`", "`w` means up"),
        (
            "D D D D D D D D U R\n",
            7,
            "column 17: `U`",
            "`d` means right",
        ),
        ("['W',\n 'S',\n 'E']\n", 1, "line 3", "`w` means up"),
    ] {
        for flags in ["--json", "--json --strict"] {
            let ran = play(flags, script).exits(0).reports(place).reports(advice);
            assert_eq!(ran.err.lines().count(), 1, "{script}: {}", ran.err);
            assert_eq!(ran.json().len(), moves + 1, "{script}");
        }
    }
    assert_eq!(play("--quiet", "N W W E\n").err.lines().count(), 1);
}

#[test]
fn no_other_word_after_the_end_draws_a_warning() {
    // The last `r` may be the start of a `right` that has not arrived yet.
    for script in [
        "w oops\n",
        "w 3\n",
        "w quit N\n",
        "w # N\n",
        "dddss N\n",
        "w r",
    ] {
        assert_eq!(play("--strict", script).exits(0).err, "", "{script}");
    }
}

#[test]
fn a_notation_is_named_however_many_warnings_came_before() {
    play("--quiet", &format!("{} R", "oops ".repeat(20)))
        .reports("UDLR")
        .reports("10 more like these");
}

#[test]
fn a_word_of_no_notation_gets_the_plain_warning() {
    let ran = play("--quiet", "new level2 pause").exits(0);
    assert_eq!(ran.err.matches("? lists the words").count(), 3);
}

#[test]
fn each_word_of_another_notation_still_gets_its_line_of_json() {
    assert_eq!(play("--json", "D D R R R").json().len(), 6);
}

#[test]
fn redo_stops_at_max_moves() {
    let sandbox = Sandbox::with("level", LEVEL);
    sandbox.play("level --save game", "dddd").exits(0);
    sandbox
        .play(
            "game --keep-going --quiet --max-moves 2",
            "restart redo redo redo redo",
        )
        .prints("moves: 2,")
        .reports("redo stops at --max-moves");
}

#[test]
fn typing_an_undone_move_again_keeps_the_rest_to_redo() {
    for flags in ["--keep-going", "--keep-going --quiet"] {
        let ran = play(flags, "ddds z z z dd redo\n").prints("moves: 4,");
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_line_with_both_moves_and_unknown_words_is_named_once() {
    let long_remark = format!("{}a\n", "word ".repeat(30));
    let cases: [(&str, &[u64]); 9] = [
        ("d\nHere is a solution:\nddd\n", &[2]),
        ("dd\r\n\r\n  a solution:\r\nd\r\n", &[3]),
        ("dd\nHere is a\n\nd\n", &[2]),
        ("go down, then right\nthen RIGHT", &[1, 2]),
        (&format!("d\n{long_remark}"), &[2]),
        ("d\nHere it comes:\n\nddd\n", &[]),
        ("d # Here is a solution\n", &[]),
        ("d z d undo [ d ]\n", &[]),
        ("oops w\nd then d\n", &[1]),
    ];
    for (script, expected) in cases {
        for flags in ["", "--quiet", "--json"] {
            let ran = play(flags, script).exits(0);
            let named: Vec<u64> = ran
                .err
                .lines()
                .filter_map(|line| line.split_once(": moves were made from this line"))
                .map(|(place, _)| place["warning: line ".len()..].parse().unwrap())
                .collect();
            assert_eq!(named, expected, "{script:?} {flags}");
        }
    }
}

#[test]
fn a_move_that_was_refused_is_not_said_to_be_made() {
    let ran = play("--keep-going", "w\nHere is a solution\n").reports("`Here`");
    assert!(!ran.err.contains("moves were made"), "{}", ran.err);
}
