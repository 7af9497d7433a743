//! What `check` says of games, and of a set of levels.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SET: &str = "@ _ $\n_ _ _\nfood: fixed\npar: 2\n---\n@ _ _ _\ngoal: 1\n";

fn field(reports: &[Value], name: &str) -> Value {
    reports.iter().map(|report| report[name].clone()).collect()
}

#[test]
fn a_game_is_held_against_the_level_that_was_set() {
    let sandbox = Sandbox::with("set.txt", SET);
    sandbox.write("in/a.txt", "2x3:food=fixed:par=4:moves=sddw:102-000");
    sandbox.write("in/b.txt", "2x3:food=fixed:moves=d:102-000");
    sandbox.write("in/c.txt", "2x3:food=fixed:moves=w:102-000");
    sandbox.write("in/d.txt", "2x3:food=fixed:moves=d:120-000");
    sandbox.write("in/e.txt", "2x3:food=fixed:edges=wrap:moves=a:102-000");
    sandbox
        .run("check set.txt in")
        .exits(1)
        .prints("won in 4 moves, 2 over par 2; a game of set.txt/1\n")
        .prints("unfinished after 1 move, par 2; winnable, fewest moves 2; a game of set.txt/1\n")
        .prints("lost after 1 move, par 2; a game of set.txt/1\n")
        .prints("won in 1 move; a game of no known level\n")
        .prints("5 games: 1 won, 1 lost, 1 unfinished, 2 of no known level");

    let reports = &sandbox.run("check set.txt in --json").json()[2..];
    assert_eq!(
        field(reports, "status"),
        json!(["won", "playing", "dead", "won", "won"])
    );
    assert_eq!(field(reports, "moves"), json!([4, 1, 1, 1, 1]));
    let set = "set.txt/1";
    assert_eq!(
        field(reports, "same_as"),
        json!([set, set, set, null, null])
    );
    assert_eq!(reports[0]["code"], "2x3:food=fixed:102-000");
}

#[test]
fn a_won_game_has_the_figures_of_its_level() {
    let sandbox = Sandbox::new();
    sandbox
        .play("knot --save game", sandbox.run("solve knot").out)
        .exits(0);
    let level = &sandbox.run("check knot --json").exits(0).json()[0];
    let game = &sandbox.run("check game --json").exits(0).json()[0];
    for name in ["grade", "ways", "detours", "fewest", "code"] {
        assert!(
            !level[name].is_null() && game[name] == level[name],
            "{name}"
        );
    }
    assert_eq!(
        (&level["same_as"], &game["same_as"]),
        (&json!(null), &json!("13-knot"))
    );
}

#[test]
fn a_seed_matters_only_where_the_level_that_was_set_has_one() {
    let same_as = |set: &str, game: &str| {
        let reports = Sandbox::new()
            .run(&format!("check --json {set} {game}"))
            .json();
        !reports[1]["same_as"].is_null()
    };
    assert!(same_as(
        "1x9:goal=1:100000000",
        "1x9:goal=1:seed=7:moves=d:100000000"
    ));
    assert!(same_as(
        "1x9:goal=1:seed=7:100000000",
        "1x9:goal=1:seed=7:moves=d:100000000"
    ));
    assert!(!same_as(
        "1x9:goal=1:seed=7:100000000",
        "1x9:goal=1:seed=8:moves=d:100000000"
    ));
    assert!(!same_as(
        "1x9:goal=1:seed=7:100000000",
        "1x9:goal=1:moves=d:100000000"
    ));
}

#[test]
fn a_level_that_stands_twice_in_a_pack_draws_a_warning() {
    let twice = "@ $\nfood: fixed\npar: 1\n---\n1 2\n1 2\nfood: fixed\ntitle: Again\npar: 1";
    let sandbox = Sandbox::with("set.txt", twice.replace("@ $", "1 2\n@ $"));
    let checked = sandbox.run("check --strict set.txt").exits(1);
    checked
        .reports("stands in the pack twice; it is the same as set.txt/1")
        .prints("; 1 warning\n");
    sandbox
        .run("check --strict set.txt/1 set.txt/2 campaign/1 puzzles/1")
        .exits(0);
}

#[test]
fn the_json_names_the_idle_pieces_only_with_explain() {
    let idle = |arguments: &str| {
        let reports = Sandbox::new()
            .run(&format!("check --json {arguments}"))
            .exits(0)
            .json();
        reports[0]["idle"].clone()
    };
    assert_eq!(idle("3x5:12030-000GE-2P030"), json!(null));
    let named = idle("--explain 3x5:12030-000GE-2P030");
    assert!(
        named
            .as_array()
            .unwrap()
            .contains(&json!("the gate at row 2, column 4"))
    );
    assert_eq!(idle("--explain master-key"), json!([]));
}

#[test]
fn a_large_board_has_no_code_in_its_report() {
    let reports = Sandbox::new()
        .run("check --json --goal 1 64x64 64x65")
        .exits(0)
        .json();
    assert!(reports[0]["code"].is_string() && reports[1]["code"].is_null());
}

#[test]
fn a_wrong_par_in_an_answer_is_no_fault_and_an_answer_under_another_name_is_noted() {
    let sandbox = Sandbox::with("set.txt", SET);
    sandbox.write("in/a.txt", "2x3:food=fixed:par=1:moves=dd:102-000");
    sandbox.run("check --strict set.txt/1 in").exits(0);
    sandbox.write("in/ben", "2x3:food=fixed:moves=dd:102-000");
    sandbox.write("in/notes.md", "Well done.");
    let checked = sandbox
        .run("check set.txt/1 in")
        .reports("ben is a game, and is left unchecked");
    assert_eq!(checked.err.lines().count(), 1);
}
