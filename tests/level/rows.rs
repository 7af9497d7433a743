//! Which lines are rows. A file gives the board that was meant, or is refused with the cause.

use snake::Level;
use snake::level::Warning;

use crate::faults;

#[track_caller]
fn level(text: &str) -> Level {
    text.parse()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(faults(text), [expected], "{text:?}");
    }
}

#[test]
fn what_wraps_a_level_is_taken_off() {
    let clean = level("2 3\n1 0 2\n0 3 0\nfood: fixed\ntitle: A | B");
    for text in [
        "```@ _ $\n_ X _\nfood: fixed```\ntitle: A | B",
        "food: fixed\ntitle: A | B\n```2 3\n1 0 2\n0 3 0```",
        "Ada wrote:\n> 2 3\n> 1 0 2\n> 0 3 0\n>\n> food: fixed\n> title: A | B\n\nNice!",
        ">@_$\n>_X_\n>food: fixed\n>title: A | B",
        "> > @ _ $\n> > _ X _\n> > food: fixed\n> > title: A | B\n> Try it.",
        "> ```\n> @ _ $\n> _ X _\n> ```\n> food: fixed\n> title: A | B",
        "| @ | _ | $ |\n|---|:-:|---|\n| _ | X | _ |\n\nfood: fixed\ntitle: A | B",
        "|   |   |   |\n|---|---|---|\n| @ | _ | $ |\n| _ | X | _ |\nfood: fixed\ntitle: A | B",
        "| 2 | 3 | |\n|-|-|-|\n| 1 | 0 | 2 |\n| 0 | 3 | 0 |\n| food | fixed | |\n| title | A | B |",
    ] {
        assert_eq!(level(text), clean, "{text:?}");
    }
}

#[test]
fn an_arrow_at_the_start_of_a_row_is_the_body_unless_the_whole_level_is_quoted() {
    let body = level("1 4\n> 1 0 E");
    assert_eq!(level("> @ _ E"), body);
    assert_eq!(level("> @ _ E\nfood: fixed"), body);
    assert_eq!(level("> > @ _ E\n> food: fixed"), body);
    assert_eq!(level("> @ _ E\n> food: fixed"), level("@ _ E"));
    assert_eq!(level("> > v\n> @ >\nedges: wrap").body().len(), 5);
    assert_refused(&[("> Try this\n> @ _ E", "1:1 QuoteOrBody")]);
}

#[test]
fn a_quoted_level_stays_quoted_when_it_is_rewritten() {
    let loaded = Level::load("> @ _ $\n> _ X _\n").unwrap();
    let mut taller = loaded.level.clone().with_par(2).to_builder();
    taller.insert_row(2).unwrap();
    assert_eq!(
        loaded.rewrite(&taller.build().unwrap()),
        "> @ _ $\n> _ X _\n> _ _ _\n> par: 2\n"
    );
}

#[test]
fn a_title_is_text_even_where_it_is_as_wide_as_the_board() {
    let clean = level("2 5\n1 0 0 0 2\n0 0 3 0 0");
    for text in [
        "2 5\nRound\n1 0 0 0 2\n0 0 3 0 0",
        "2 5\nRound\n@___$\n__X__",
        "Round\n@___$\n__X__",
        "My level\n________\n\n@___$\n__X__",
        "Round\n-----\n@___$\n__X__",
        "Wait for it...\n@ . . . $\n. . X . .\nEat the $ with the @.",
    ] {
        assert_eq!(level(text), clean, "{text:?}");
    }
}

#[test]
fn a_row_that_shares_its_line_with_text_is_refused() {
    assert_refused(&[
        (
            "Here is my level: _ _ $ _ _\n_ X X X $\n_ _ @ _ _",
            "1:1 TextBesideRow",
        ),
        ("Top: _ _ $\n_ @ _", "1:1 TextBesideRow"),
        ("Here is my level: ..$..\n.XXX$\n..@..", "1:1 TextBesideRow"),
        (
            "@ _ $\n_ X _\n_ _ $ <- the last food goes here",
            "3:1 TextBesideRow",
        ),
        (
            "@ _ $\nP E G <- all the pieces go here",
            "2:1 TextBesideRow",
        ),
        ("_ _ _ is the top row\n\n@ _ $\n_ X _", "1:1 TextBesideRow"),
    ]);
}

#[test]
fn a_line_that_may_be_a_row_or_text_is_refused() {
    assert_refused(&[
        (
            "o o o\n@ _ $",
            "1:1 UnknownSymbol { symbol: 'o', count: 3 }",
        ),
        ("@_$\nWWW", "2:1 UnknownSymbol { symbol: 'W', count: 3 }"),
        ("Title\n_____\n\n@_X$_\n__X__", "2:1 RowOrText"),
        ("Title\n_____\n@_X$_\n__X__", "2:1 RowOrText"),
        ("@_X$_\n__X__\n\nx_x_x", "4:1 RowOrText"),
        ("@ _ $\nfood: fixed\n. . .", "3:1 RowOrText"),
        ("@ _ $\n\n_ X _", "3:1 RowOrText"),
        ("___\n@ _ $", "1:1 RowOrText"),
        ("PEG\n@ _ $", "1:1 RowOrText"),
        ("@ _ $\nP E G", "2:1 RowOrText"),
        (">>>\n\n@ _ $", "1:1 RowOrText"),
        ("____\n@_$", "1:1 RowOrText"),
        (
            "2 3\nEgg\n102\n0E0",
            "4:1 RowCount { found: 3, expected: 2 }",
        ),
    ]);
    assert_eq!(level("2 3\nPEG\n@ _ $").board().rows(), 2);
    assert_eq!(level("_ _ _\n\n@ _ $\n\n_ _ _").board().rows(), 3);
}

#[test]
fn floor_that_is_left_blank_is_refused() {
    assert_refused(&[
        ("X@ $X\nX X$X\nX$ $X", "1:3 SpaceAsFloor"),
        ("$  \n   \n  @", "3:1 SpaceAsFloor"),
        ("@$\n  \n$X", "1:3 SpaceAsFloor"),
        ("X @   $\nX   $ X", "1:4 SpaceAsFloor"),
        ("2 4\nX@ $\nX $X", "2:3 SpaceAsFloor"),
        ("@\t\t$\nX\t\tX", "1:3 BlankCell"),
        ("\t@\t_\nX\t$\t", "1:1 BlankCell"),
        ("@,_,$\n,,\n_,_,$", "2:1 BlankCell"),
        ("@\t_\t$\n\t\t\n_\t_\t$", "2:1 BlankCell"),
        ("@,$,\nX,X,", "1:1 BlankCell"),
        (
            "| @ |   | $ |\n|---|---|---|\n| X | _ | X |",
            "1:6 BlankCell",
        ),
    ]);
    assert_eq!(level("  @ $\n  X X"), level("2 2\n1 2\n3 3"));
}

#[test]
fn a_second_board_is_refused_unless_it_is_a_picture_of_the_same_size() {
    assert_refused(&[
        ("@ _ $\nedges: wrap\n\n1 4\n1 0 0 2", "4:1 SecondLevel"),
        ("1 4\n1 0 0 2\n\n@ _ $\nedges: wrap", "4:1 SecondLevel"),
        ("1 0 2\n0 0 0\n\n1 4\n1 0 0 2", "4:1 SecondLevel"),
        ("@ _ $\n\n1 3\n$ _ @", "3:1 SecondLevel"),
    ]);
    let digits = "2 3\n1 0 2\n0 3 0\n";
    for picture in ["@ _ $\n_ X _\n", "_ # @\n_ X _\n\n_ _ #\n_ X @\n"] {
        assert_eq!(level(&format!("{picture}{digits}")), level(digits));
        assert_eq!(level(&format!("{digits}{picture}")), level(digits));
    }
}

#[test]
fn rules_on_one_line_draw_a_warning_wherever_they_stand() {
    for rules in [
        "food fixed edges wrap",
        "goal 3 length 2",
        "Use edges wrap.",
    ] {
        for text in [format!("{rules}\n@ _ $"), format!("1 3\n1 0 2\n{rules}")] {
            let warnings = Level::load(&text).unwrap().warnings;
            assert_eq!(warnings.listed()[0].what, Warning::RulesInText, "{text:?}");
        }
    }
}
