//! `snake check`.

use crate::sandbox::{Ran, Sandbox};

fn check(level: &str) -> Ran {
    Sandbox::with("f", level).run("check f")
}

#[test]
fn a_sound_level_gets_one_line_and_no_complaint() {
    for (level, line) in [
        (
            "1 3\n1 2 2\nfood: fixed\npar: 2",
            "f: 1x3, eat 2 foods: winnable, fewest moves 2\n",
        ),
        (
            "1 3\n2 1 2\nfood: fixed\ngoal: 1",
            "f: 1x3, eat 1 of 2 foods: winnable, fewest moves 1\n",
        ),
        (
            "4 4\n1000\n0330\n0330\n0000",
            "f: 4x4, fill the board: winnable\n",
        ),
        (
            "3 3\n100\n000\n000\ngoal: 4",
            "f: 3x3, reach a score of 4: winnable\n",
        ),
    ] {
        let ran = check(level).exits(0);
        assert_eq!((&*ran.out, &*ran.err), (line, ""));
    }
}

#[test]
fn each_error_has_its_place() {
    for (level, error, answer) in [
        (
            "1 4\n1 2 3 2\nfood: fixed",
            "f:2:7: error: this food is walled off",
            ": unwinnable",
        ),
        (
            "1 2\n0 1\nfood: fixed",
            "f:2:3: error: this puzzle cannot be won: there is no food",
            ": unwinnable",
        ),
        (
            "1 3\n2 1 2\nfood: fixed",
            "error: this puzzle cannot be won",
            ": unwinnable",
        ),
        (
            "1 3\n1 2 2\nfood: fixed\ngoal: 3",
            "f:4:7: error: the goal of 3 cannot be reached",
            ": winnable",
        ),
        (
            "2 2\n10\n00\ngoal: 4",
            "f:4:7: error: the goal of 4 cannot be reached",
            "fill the board: winnable",
        ),
        (
            "1 3\n1 0 2\nfood: fixed\npar: 1",
            "f:4:6: error: par 1 is below the proven fewest",
            "fewest moves 2",
        ),
        (
            "1 3\n1 0 2\nmoves: w",
            "f:3:8: error: the game cannot be won after these moves",
            ": unwinnable",
        ),
    ] {
        check(level).exits(1).reports(error).prints(answer);
    }
}

#[test]
fn a_warning_fails_only_when_strict() {
    for (level, warning) in [
        (
            "1 3\n1 0 2\nfood: fixed\npar: 3",
            "f:4:6: warning: par 3 can be beaten",
        ),
        (
            "1 5\n1 2 3 0 0\nfood: fixed",
            "f:2:7: warning: 2 empty cells walled off",
        ),
        (
            "3 3\n303\n010\n303",
            "warning: the snake can never fill this level",
        ),
        (
            "3 3\n100\n000\n303\ngoal: 3",
            "f:4:2: warning: this cell is a dead end",
        ),
        ("1 2\n1 2\nfod: fixed", "f:3:1: warning: unknown option"),
    ] {
        let sandbox = Sandbox::with("f", level);
        sandbox.run("check f").exits(0).reports(warning);
        sandbox.run("check f --strict").exits(1);
    }
}

#[test]
fn unknown_comes_with_its_reason() {
    check("1 9\n0 0 0 2 1 2 0 0 0\ngoal: 8")
        .prints(": unknown")
        .reports("note: reaching the goal may depend");
}

#[test]
fn an_ignored_line_is_noted_and_is_no_warning() {
    Sandbox::with("f", "My level\n1 2\n1 2")
        .run("check --strict f")
        .exits(0)
        .reports("f:1:1: note: this line is ignored");
}

#[test]
fn a_search_that_runs_out_of_time_is_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f",
        sandbox
            .run("new 200 200 --food fixed --food-cells 3000 --wall-cells 4000 --seed 1")
            .exits(0)
            .out,
    );
    sandbox
        .run("check f --time-limit 0.000001")
        .exits(0)
        .reports("warning: the search ran out of time")
        .prints(": unknown");
}

#[test]
fn it_goes_on_after_a_bad_file_and_an_unreadable_one_wins_the_exit_code() {
    let sandbox = Sandbox::with("pack/a.txt", "1 2\n1 9");
    sandbox.write("pack/b.csv", "1,2\n1,2");
    sandbox
        .run("check pack")
        .exits(1)
        .reports("a.txt:2:3: error")
        .prints("b.csv: 1x2");
    sandbox
        .run("check missing pack classic")
        .exits(2)
        .reports("`missing`")
        .prints("classic: 6x7");
}
