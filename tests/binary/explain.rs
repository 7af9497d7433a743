//! `snake check --explain`.

use crate::sandbox::{Ran, snake};

const DEEP: &str = "_ @ $ _ P _\n_ X $ G X _\n_ _ X E _ _\nX _ _ _ X _";

fn explain(level: &str) -> Ran {
    snake("check - --explain", level)
}

#[test]
fn a_shortest_win_is_drawn_and_idle_rules_are_named() {
    let level = "2 3\n1 3 2\n2 0 0\nfood: fixed\nedges: solid\ntail: vacates";
    let expected = "\
-: 2x3, eat 2 foods: winnable, fewest moves 4
  grade: easy; heading for the nearest food always wins
  ways: 1; only one sequence of moves wins in 4 moves

    @   X   2
    v       ^
    1 > . > .

  solution: s ddw
  the par does not depend on `tail`
";
    assert_eq!(explain(level).exits(0).out, expected);
}

#[test]
fn the_ways_of_a_begun_game_count_only_the_moves_to_come() {
    explain("@ $ E\n_ _ _\nmoves: s")
        .prints("fewest moves 4")
        .prints("win in 3 more moves");
}

#[test]
fn a_route_that_crosses_itself_continues_on_the_next_board() {
    let boards = "
    moves 1 to 2      move 3
    @ > E > 1         .  E# < @

    .   .   .         .   .   .

  solution: dd a
";
    explain("@ E $\n_ _ _\ntail: vacates")
        .exits(0)
        .prints(boards);
}

#[test]
fn every_move_of_a_long_win_has_one_arrow_within_eighty_columns() {
    let out = explain(DEEP).exits(0).prints("fewest moves 40").out;
    let (_, boards) = out.split_once("\n\n").unwrap();
    let (boards, _) = boards.split_once("solution:").unwrap();
    let arrows = boards
        .split_whitespace()
        .filter(|word| !word.starts_with("move"));
    let arrows = arrows.flat_map(|word| word.matches(['^', 'v', '<', '>']));
    assert_eq!(arrows.count(), 40, "{out}");
    assert!(out.lines().all(|line| line.len() <= 80), "{out}");
}

#[test]
fn a_move_across_an_edge_is_drawn_on_both_sides() {
    explain("@ X _ $\nfood: fixed\nedges: wrap").prints("\n  < @   X   .   1 <\n");
}

#[test]
fn the_solution_wins_and_is_no_option_of_a_level() {
    let out = explain(DEEP).out;
    let line = out.lines().find(|line| line.contains("solution:")).unwrap();
    let moves = line.replace("solution:", "moves:");
    snake("check -", format!("{DEEP}\n{moves}")).reports("these moves win");
    let pasted = snake("solve -", format!("{DEEP}\n{line}")).reports("shortest: 40 moves");
    assert!(!pasted.err.contains("nearest"), "{}", pasted.err);
}

#[test]
fn each_piece_that_does_not_matter_is_named() {
    explain("> @ P P G $ E")
        .exits(0)
        .prints("the drawn body does not matter")
        .prints("the exit does not matter")
        .prints("the plate at row 1, column 3 does not matter")
        .prints("the gate at row 1, column 5 does not matter");
    let out = explain("> > v _ _\n^ @ < _ E\n^ _ _ _ _").exits(0).out;
    assert!(!out.contains("matter"), "{out}");
}

#[test]
fn a_level_without_a_win_to_draw_says_how_near_it_comes() {
    for (level, line) in [
        ("$ @ $\nfood: fixed", "at most 1 food can be eaten"),
        (
            "E _ @ $ X\nX X X X X",
            "enough food can be eaten, but then no exit can be reached",
        ),
        ("E > @ _", "no exit can be reached"),
        ("@ _\n_ _", "only a puzzle has a grade"),
        ("@ $\nfood: fixed\nmoves: d", "grade: easy"),
    ] {
        explain(level).prints(&format!("\n  {line}"));
    }
}

#[test]
fn an_exit_that_takes_a_detour_after_the_last_meal_matters() {
    let level = "5 6\n0 2 3 3 0 3\n0 0 3 P 0 0\n0 0 1 < < 0\nG 3 0 3 0 0\nE 3 0 3 0 2";
    let out = explain(level).prints("fewest moves 24").out;
    assert!(!out.contains("the exit does not matter"), "{out}");
}

#[test]
fn the_note_on_an_idle_gate_says_what_could_replace_it() {
    explain("@ P G E").prints("matter: floor has the same par");
    explain("@ G E\n_ _ _\nP X X").prints("matter: a wall has the same par");
    explain("@ _ E\nP G _").prints("matter: floor and a wall both have");
}
