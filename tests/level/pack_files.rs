//! Many levels in one text.

use snake::Level;
use snake::level::{Key, PackFile, Warning};

/// For each level, its code or else its first fault.
fn levels(text: &str) -> Vec<String> {
    let file = PackFile::new(text.to_owned());
    let describe = |index| match file.load(index) {
        Ok(loaded) => loaded.level.code(),
        Err(error) => {
            let first = &error.faults.listed()[0];
            format!("{} {:?}", first.place.line, first.what)
        }
    };
    (0..file.level_count()).map(describe).collect()
}

#[test]
fn a_pack_is_read_as_people_write_it() {
    for text in [
        "@ _ $\n---\n1 2\n2 1",
        "Week 1\n------\n\n@ _ $\n\n-----  # next\n\n1 2\n2 1\n---\nThe end\n---\n",
        "\u{feff}@ _ $\r\n---\r\n$ @\r\n",
        "@ _ $\r---\r$ @\r",
        "@,_,$\n---,,\n1,2,\n$,@,\n",
        "> @ _ $\n> ---\n> $ @\n",
        "```\n@ _ $\n---\n$ @\n```\n",
        "Level 1\n-------\n@ _ $\n\nLevel 2\n-------\n$ @\n",
        "1x3:102\n\n# the second\n1x2:21\n",
        "1x3:102\n---\n$ @",
    ] {
        assert_eq!(levels(text), ["1x3:102", "1x2:21"], "{text}");
    }
    assert_eq!(levels("> @ E\n---\n> @ _ E"), ["1x3:d1E", "1x4:d10E"]);
}

#[test]
fn a_file_with_one_board_is_one_level_whatever_lines_it_has() {
    for text in [
        "---\ngoal: 1\n---\n@ _ $",
        "1 3\n---\n1 0 2\n---\ngoal: 1",
        "1 3\n1 0 2\n---\n@ _ $\ngoal: 1",
        "@ _ $\n---\n1 3\n1 0 2\ngoal: 1",
        "1 3\n1 0 2\n---\n_ @ $\n---\n_ # @\n---\ngoal: 1",
        "Level 1x3: easy\ngoal: 1\n---\n1 3\n1 0 2",
        "1 3\n1 0 2\n---\ngoal: 1\n---\n@ _ $",
        "1x3: easy\ngoal: 1\n---\n@ _ $",
        "goal: 1\n---\n1 3\n1 0 2\n---\nDue:2021-01-12",
        "goal: 1\n---\n1 3\n1 0 2\n---\nor try snake 1x2:12",
    ] {
        assert_eq!(levels(text), ["1x3:goal=1:102"], "{text}");
    }
}

#[test]
fn a_picture_belongs_to_its_board_in_a_pack_too() {
    let text = "1 3\n1 0 2\n---\n_ # @\n---\n$ @";
    assert_eq!(levels(text), ["1x3:102", "1x2:21"]);
    assert_eq!(
        levels("1 3\n1 0 2\n---\n1 3\n$ _ @"),
        ["1x3:102", "1x3:201"]
    );
}

#[test]
fn a_drawing_with_options_of_its_own_is_no_picture_in_a_pack() {
    let two = "1 3\n1 0 2\ngoal: 1\n---\n$ _ @\ngoal: 1";
    assert_eq!(levels(two), ["1x3:goal=1:102", "1x3:goal=1:201"]);
    let three = "1 3\n1 0 2\n---\n$ _ @\ngoal: 1\n---\n@ $";
    assert_eq!(levels(three), ["1x3:102", "1x3:goal=1:201", "1x2:12"]);
}

#[test]
fn a_broken_level_keeps_its_place_and_its_line_in_the_file() {
    for (middle, fault) in [
        ("1 3\n1 0 5", "4 UnknownCell('5')"),
        ("1 3\n0 0 2", "4 NoHead"),
        ("_ _ _ $", "3 NoHead"),
        ("1 0 0 2\n0 0 0 0", "3 NoHeader"),
        ("@ _ ? $", "3 TextBesideRow"),
        (
            "@ $\npar: 1\npar: 2",
            "5 Repeated { key: Par, first_line: 4 }",
        ),
        ("1x4:10", "3 RowLength { found: 2, expected: 4 }"),
        ("edges: wrap\n---\n@ _ _ $", "3 OptionWithoutBoard"),
        ("@ _ _ $\n---\n_ X X _", "5 DividedBoard"),
        ("_ X X _\n---\n@ _ _ $", "3 DividedBoard"),
        ("3 4\n0 0 0 2\n---\n1 0 0 0\n0 0 0 0", "6 DividedBoard"),
        ("1 4\n1 0 0 2\n\n1 4\n2 0 0 1", "6 SecondLevel"),
    ] {
        let text = format!("@ $\n---\n{middle}\n---\n$ @");
        assert_eq!(levels(&text), ["1x2:12", fault, "1x2:21"], "{text}");
    }
    let codes = "1x2:12\nx2:12-00\n1x2:21";
    assert_eq!(levels(codes), ["1x2:12", "2 NotACode", "1x2:21"]);
}

#[test]
fn what_may_be_a_level_is_never_dropped_without_a_word() {
    let warns = |text: &str, warning| {
        let file = PackFile::new(text.to_owned());
        let warnings = file.load(0).unwrap().warnings;
        warnings.listed().iter().any(|found| found.what == warning)
    };
    assert!(warns("@ X $\n---\n1 3\n1 0 2", Warning::TakenForPicture));
    assert!(!warns("@ _ $\n---\n1 3\n1 0 2", Warning::TakenForPicture));
    assert!(warns(
        "1x2:12\n1x2:21\n\n1 3\n1 0 2",
        Warning::CodeBesideBoard
    ));
    assert_eq!(levels("1x3:10E\n@ _ _ E"), ["1 SecondLevel"]);
    let other_walls = "1 3\n1 0 2\n---\n@ $ X\n---\n$ @";
    assert_eq!(levels(other_walls), ["1x3:102", "1x3:123", "1x2:21"]);
    let cut = ["1x2:12", "2 RowCount { found: 0, expected: 3 }", "1x2:21"];
    assert_eq!(levels("1x2:12\n3x5\n1x2:21"), cut);
}

#[test]
fn digits_do_not_turn_the_drawing_beside_them_into_their_picture() {
    let same_size: Level = "$ _ @".parse().unwrap();
    for text in ["@ _ $", "@ _ $\n---\n1 2\n1 2"] {
        let file = PackFile::new(text.to_owned());
        let rewritten = file.rewrite(1, &same_size, &[]).unwrap();
        assert_eq!(levels(&rewritten), ["1x3:102", "1x3:201"], "{rewritten}");
    }
}

#[test]
fn too_many_levels_are_refused() {
    let most = "1x2:12\n".repeat(PackFile::MOST_LEVELS);
    assert_eq!(PackFile::new(most.clone()).level_count(), 100_000);
    assert_eq!(levels(&(most + "1x2:12")), ["100001 TooManyLevels"]);
}

#[test]
fn a_change_of_one_level_leaves_the_others_as_they_are() {
    let rewritten = |text: &str, index, level: &Level| {
        let file = PackFile::new(text.to_owned());
        file.rewrite(index, level, &[]).unwrap()
    };
    let wider: Level = "@ _ $".parse().unwrap();
    assert_eq!(
        rewritten("# a\r\n@,$\r\n---\r\n@ $ \r\n----\r\nbroken @ $", 0, &wider),
        "# a\r\n@,_,$\r\n---\r\n@ $ \r\n----\r\nbroken @ $"
    );
    assert_eq!(rewritten("@ $", 1, &wider), "@ $\n---\n1 3\n1 0 2\n");
    // As a drawing it would now be the picture of the level above it.
    assert_eq!(
        levels(&rewritten("1 3\n2 0 1\n---\n@ $\n", 1, &wider)),
        ["1x3:201", "1x3:102"]
    );

    let mut titled = wider.to_builder();
    titled.set_option(Key::Title, "Wide").unwrap();
    let text = rewritten("1x2:12\n1x2:12\n1x2:21\n", 1, &titled.build().unwrap());
    assert_eq!(levels(&text), ["1x2:12", "1x3:102", "1x2:21"]);
}

#[test]
fn a_level_is_not_added_where_that_would_break_the_one_before() {
    let file = PackFile::new("goal: 1\n---\n@ _ $".to_owned());
    assert!(file.rewrite(1, &"@ $".parse().unwrap(), &[]).is_err());
}
