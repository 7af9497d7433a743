//! Files as people save them, and each fault with its place.

use snake::level::{Key, LevelError, Warning};
use snake::{Direction, Edges, Game, Level, Rules};

use crate::faults;

const CLEAN: &str = "2 3\n1 0 2\n0 3 0\nfood: fixed\n";

/// Each warning as its line and what it is.
fn warnings(text: &str) -> Vec<String> {
    let warnings = Level::load(text).unwrap().warnings;
    let listed = warnings.listed().iter();
    listed
        .map(|found| format!("{} {:?}", found.place.line, found.what))
        .collect()
}

fn title(line: &str) -> Option<String> {
    format!("{CLEAN}{line}")
        .parse::<Level>()
        .unwrap()
        .title()
        .map(str::to_owned)
}

#[test]
fn ordinary_forms_give_the_clean_level_without_a_warning() {
    let clean: Level = CLEAN.parse().unwrap();
    for text in [
        "2 3\r\n1 0 2\r\n0 3 0\r\nfood: fixed",
        "2 3\r1 0 2\r0 3 0\rfood: fixed\r",
        "\u{feff}\n\n  2   3 \n\n1\t0\t2\n \n0\u{a0}3\u{3000}0 \nfood: fixed\n\n",
        "2x3\n102\n030\nFOOD = Fixed",
        "2 × 3\n1,0,2\n0;3;0\nfood：fixed",
        "2,3,\n1,0,2\n0,3,0\n,,\nfood,fixed,",
        "sep=;\n\"2\";\"3\";\"\"\n\"1\";\"0\";\"2\"\n\"0\";\"3\";\"0\"\n\"food: fixed\";\"\";\"\"",
        ",,,\n,2,3,\n,1,0,2\n,0,3,0\n,\"food\",\"fixed\",",
        "2 3\n1\t\t0\t\t2\n\t0 3 0\nfood: fixed",
        "food fixed\n2 3\n1 0 2\n0 3 0",
        "2 3\n1 0 2\nfood: fixed\n0 3 0",
        "# a level\n2 3 # size\n1 0 2#top\n# between\n0 3 0\nfood: fixed # a puzzle",
        "Level 1: Food for thought\n2024\nSee https://example.com\n```text\n2 3\n1 0 2\n0 3 0\nfood: fixed\n```",
        "Food chain\nPart 2\nGoal 2 go\n2 3\n1 0 2\n0 3 0\nfood: fixed\ngoal: none\npar: None\nmoves:\ntitle:",
    ] {
        let loaded = Level::load(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(loaded.level, clean, "{text:?}");
        assert!(loaded.warnings.is_empty(), "{text:?}");
    }
}

#[test]
fn every_option_is_read() {
    let text = "tail: vacates\nedges: wrap\ngoal: 2\nlength: 3\nseed: 18446744073709551615\npar: 9\n\
                title: T\nauthor: A\nmoves: D\nmoves: w, d\nsaved: 1";
    let level: Level = format!("{CLEAN}{text}")
        .replace("0 3 0", "0 0 0")
        .parse()
        .unwrap();
    let mut rules = Rules::default();
    rules.food = snake::Food::Fixed;
    rules.tail = snake::Tail::Vacates;
    rules.edges = snake::Edges::Wrap;
    rules.goal = Some(2);
    rules.length = 3;
    assert_eq!(
        (level.rules(), level.seed(), level.par()),
        (rules, Some(u64::MAX), Some(9))
    );
    assert_eq!(
        (level.title(), level.author(), level.is_saved()),
        (Some("T"), Some("A"), true)
    );
    assert_eq!(
        level.moves(),
        [Direction::Right, Direction::Up, Direction::Right]
    );
}

#[test]
fn a_title_keeps_what_was_typed_and_loses_what_a_spreadsheet_added() {
    for (line, expected) in [
        ("title: Room #1, at last", "Room #1, at last"),
        ("title: \"The Pit\"", "\"The Pit\""),
        ("Title The Pit", "The Pit"),
        ("title: The Pit,,,", "The Pit"),
        ("title,\"Up, \"\"and\"\" away\",,", "Up, \"and\" away"),
        ("\"title: Up, and away\",\"\"", "Up, and away"),
        ("\"title\";\"The Pit\"", "The Pit"),
    ] {
        assert_eq!(title(line).as_deref(), Some(expected), "{line}");
    }
}

#[test]
fn note_lines_add_up_and_a_saved_game_keeps_them() {
    let text = format!("note: Go left,\n{CLEAN}note:\nNote = then #2.,,\nnote this is prose");
    let level: Level = text.parse().unwrap();
    assert_eq!(level.note(), Some("Go left,\nthen #2."));
    let saved = Game::new(&level).to_saved().unwrap().to_string();
    assert_eq!(saved.parse::<Level>().unwrap().note(), level.note());
}

#[test]
fn each_fault_has_its_place() {
    for (text, expected) in [
        ("1 1\né\0", "2:2 NotText"),
        ("", "1:1 NoHeader"),
        ("A title\n1 0 0\n0 0 0", "2:1 NoHeader"),
        ("0 3\n1 0 0", "1:1 ZeroSize"),
        ("4097 1\n1", "1:1 TooLarge"),
        ("1 99999999999999999999999\n1", "1:1 TooLarge"),
        ("2 3\n1 0\n0 0 0", "2:4 RowLength { found: 2, expected: 3 }"),
        (
            "2 3\n1 0 0\n0 0 0 2",
            "3:7 RowLength { found: 4, expected: 3 }",
        ),
        ("2,3,\n1,,0\n0,0,0", "2:3 BlankCell"),
        ("2,3,,\n1,,0,2\n0,0,0,", "2:3 BlankCell"),
        ("2,3,,\n1,0,2,\n,3,3,3", "3:1 BlankCell"),
        (",2,3\n,1,,2\n,3,3,3", "2:4 BlankCell"),
        ("1 3\n100\n000", "3:1 RowCount { found: 2, expected: 1 }"),
        ("2,3,\n1,0,\n0,0,0", "2:5 BlankCell"),
        ("2\t3\n\t1\t0\n0\t0\t0", "2:1 BlankCell"),
        (
            "3 3\n1 0 0\n0 0 0\nEnjoy it!",
            "3:6 RowCount { found: 2, expected: 3 }",
        ),
        (
            "1 3\n1 0 0\n0 0 0\n0 0 0",
            "3:1 RowCount { found: 3, expected: 1 }",
        ),
        ("3 2\n1 0 0\n0 0 0", "1:1 Swapped { rows: 2, cols: 3 }"),
        ("2 3\n1 0\n0 0\n0 0", "1:1 Swapped { rows: 3, cols: 2 }"),
        ("1 3\n1\u{3000}4 0", "2:3 UnknownCell('4')"),
        ("1 3\n1 -2 0", "2:3 UnknownCell('-')"),
        ("2 3\n1 0 0\nsome words\n0 0 0", "3:1 TextBetweenRows"),
        ("1 3\n0 0 2", "2:1 NoHead"),
        (
            "2 2\n0 1\n1 0",
            "3:1 SecondHead(Place { line: 2, column: 3, offset: 6 })",
        ),
        (
            "1 2\n1 0\nfood: fixd",
            "3:7 BadValue { key: Food, found: \"fixd\" }",
        ),
        (
            "1 2\n1 0\ngoal: 0",
            "3:7 BadValue { key: Goal, found: \"0\" }",
        ),
        (
            "length: 3\n1 2\n1 0",
            "1:9 BadValue { key: Length, found: \"3\" }",
        ),
        (
            "1 2\n1 0\nseed: -1",
            "3:7 BadValue { key: Seed, found: \"-1\" }",
        ),
        (
            "1 2\n1 0\nsaved: 2",
            "3:8 BadValue { key: Saved, found: \"2\" }",
        ),
        (
            "1 2\n1 0\nmoves: daz",
            "3:10 BadValue { key: Moves, found: \"z\" }",
        ),
        (
            "seed 1\n1 2\n1 0\nSeed: 1",
            "4:1 Repeated { key: Seed, first_line: 1 }",
        ),
        (
            "1 3\n1 0 0\nmoves: d\nmoves: w d",
            "4:10 MoveAfterEnd { played: 2 }",
        ),
    ] {
        assert_eq!(faults(text), [expected], "{text:?}");
    }
}

#[test]
fn an_extra_row_is_still_a_row_with_a_slip_in_it() {
    for text in ["1 3\n1 0 0\n0 0 O", "1 3\n100\n0000"] {
        assert_eq!(faults(text)[0], "3:1 RowCount { found: 2, expected: 1 }");
    }
}

#[test]
fn a_row_left_blank_in_a_spreadsheet_is_named() {
    assert!(faults("3,2\n1,0\n,\n0,0").contains(&"3:1 BlankCell".to_owned()));
}

#[test]
fn the_first_twenty_faults_come_together_in_the_order_of_the_text() {
    let text = format!("tail: long\n30 2\n1 0\n{}edges: soft", "0 0 0\n".repeat(29));
    let error = text.parse::<Level>().unwrap_err();
    let lines: Vec<_> = error
        .faults
        .listed()
        .iter()
        .map(|found| found.place.line)
        .collect();
    assert_eq!(lines, [1].into_iter().chain(4..=22).collect::<Vec<_>>());
    assert_eq!(error.faults.unlisted(), 11);
}

#[test]
fn text_that_may_be_a_rule_draws_a_warning_with_the_nearest_key() {
    let text = format!("My level\negdes: wrap\n{CLEAN}tail vacate\n2024\n");
    let loaded = Level::load(&text).unwrap();
    let expected = [
        "2 UnknownOption { found: \"egdes\", nearest: Some(Edges) }",
        "7 StrayText { nearest: Some(Tail) }",
        "8 StrayText { nearest: None }",
    ];
    assert_eq!(warnings(&text), expected);
    assert_eq!(loaded.ignored.listed()[0].place.line, 1);
    assert_eq!(loaded.level, CLEAN.parse().unwrap());
}

#[test]
fn a_rule_that_is_nearly_right_draws_a_warning_wherever_it_stands() {
    for (line, key) in [
        ("edges wrapped", Key::Edges),
        ("edge wrap", Key::Edges),
        ("goal 1,000", Key::Goal),
        ("seed,1.23457E+18", Key::Seed),
        ("* tail: vacates", Key::Tail),
        ("**goal:** 5", Key::Goal),
        ("`food - fix`", Key::Food),
    ] {
        for text in [
            format!("{line}\n1 2\n1 2"),
            format!("1 2\n{line}\n1 2"),
            format!("1 2\n1 2\n{line}"),
        ] {
            let warnings = Level::load(&text).unwrap().warnings;
            let what = &warnings.listed()[0].what;
            assert!(
                matches!(what, Warning::StrayText { nearest, .. } if *nearest == Some(key)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_title_between_the_header_and_the_rows_is_only_a_warning() {
    let text = CLEAN.replacen('\n', "\nMy level,,\n", 1);
    let loaded = Level::load(&text).unwrap();
    assert_eq!(loaded.warnings.listed()[0].place.line, 2);
    assert_eq!(loaded.level, CLEAN.parse().unwrap());
}

#[test]
fn a_suggestion_goes_by_meaning_and_is_left_out_where_none_is_near() {
    let expected = [
        "5 UnknownOption { found: \"wrap\", nearest: Some(Edges) }",
        "6 UnknownOption { found: \"Name\", nearest: Some(Title) }",
        "7 UnknownOption { found: \"lenght\", nearest: Some(Length) }",
        "8 StrayText { nearest: None }",
        "9 UnknownOption { found: \"description\", nearest: Some(Note) }",
        "10 UnknownOption { found: \"comment\", nearest: Some(Note) }",
        "11 UnknownOption { found: \"difficulty\", nearest: None }",
        "12 UnknownOption { found: \"score\", nearest: None }",
    ];
    assert_eq!(
        warnings(&format!(
            "{CLEAN}wrap: 1\nName: A\nlenght: 2\nHave fun\ndescription: x\ncomment = hi\ndifficulty: 2\nscore: 0"
        )),
        expected
    );
}

#[test]
fn text_below_the_matrix_is_pointed_at_whether_or_not_rows_are_missing() {
    assert_eq!(
        Level::load("1 4\n1 0 0 2\n2023").unwrap().warnings.listed()[0]
            .place
            .line,
        3
    );
    assert_eq!(
        Level::load("1 2\n[ 1 ] [ 2 ]")
            .unwrap_err()
            .warnings
            .listed()[0]
            .place
            .line,
        2
    );
}

#[test]
fn rules_cannot_change_under_played_moves_and_take_the_par_with_them() {
    let mut wrap = Rules::default();
    wrap.edges = Edges::Wrap;
    let played: Level = "1 3\n1 0 0\nmoves: d".parse().unwrap();
    assert_eq!(played.clone().with_rules(wrap), Err(LevelError::HasMoves));
    assert_eq!(played.clone().with_seed(1), Err(LevelError::HasMoves));
    assert!(
        played
            .with_rules(Rules::default())
            .unwrap()
            .with_seed(0)
            .is_ok()
    );
    assert_eq!(
        Level::open(2, 2)
            .unwrap()
            .with_par(3)
            .with_rules(wrap)
            .unwrap()
            .par(),
        None
    );
}
