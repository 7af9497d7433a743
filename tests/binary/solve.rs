//! `snake solve` and `hint`.

use crate::sandbox::{Sandbox, snake};

/// The food on the left lies in a dead end, so it must come last.
const TRAP: &str = "2 5\n2 1 0 0 2\n3 3 0 0 0\nfood: fixed\n";

#[test]
fn a_puzzle_gets_its_shortest_win_from_the_start_or_from_a_saved_game() {
    let sandbox = Sandbox::with("trap", TRAP);
    let ran = sandbox
        .run("solve trap")
        .exits(0)
        .reports("shortest: 9 moves");
    sandbox.play("trap --must-win", &ran.out).exits(0);
    sandbox.play("trap --save game", "ddds").exits(0);
    let answer = &sandbox.run("solve game --json").exits(0).json()[0];
    assert_eq!(answer["result"], "shortest");
    assert_eq!(answer["count"], 5);
    assert_eq!(answer["seed"], 0);
    sandbox
        .play("game --must-win", answer["moves"].as_str().unwrap())
        .exits(0);
}

#[test]
fn a_hopeless_puzzle_is_a_no() {
    let sandbox = Sandbox::with("level", "1 3\n2 1 2\nfood: fixed");
    assert_eq!(
        sandbox
            .run("solve level")
            .exits(1)
            .reports("unsolvable: ")
            .out,
        ""
    );
    assert_eq!(
        sandbox.run("solve level --json").exits(1).out,
        "{\"result\":\"unsolvable\",\"moves\":\"\",\"count\":0,\"seed\":0}\n"
    );
}

#[test]
fn the_autopilot_fills_a_board_in_lines_of_eighty_and_the_same_way_each_time() {
    for level in [
        "8x8",
        "classic --seed 7",
        "2x9 --tail vacates --length 3",
        "7x7 --edges wrap",
    ] {
        let moves = snake(&format!("solve {level}"), "")
            .exits(0)
            .reports("won: ")
            .out;
        assert!(moves.lines().all(|line| line.len() <= 80));
        assert_eq!(
            snake(&format!("solve {level} --json"), "").json()[0]["moves"],
            moves.replace('\n', "")
        );
        snake(&format!("{level} --quiet --strict --must-win"), moves).exits(0);
    }
}

#[test]
fn out_of_time_the_autopilot_gives_up_alive() {
    let ran = snake("solve 300x300 --time-limit 0.2", "")
        .exits(1)
        .reports("gave-up: out of time at length");
    assert_eq!(
        snake("300x300 --json --quiet", ran.out).json()[0]["status"],
        "playing"
    );
    for limit in ["0", "-1", "nan", "soon"] {
        snake(&format!("solve classic --time-limit={limit}"), "")
            .exits(2)
            .reports("seconds");
    }
}

#[test]
fn a_hint_names_the_next_move_or_the_way_back() {
    let sandbox = Sandbox::with("trap", TRAP);
    sandbox
        .play("trap", "hint")
        .prints("hint: right (d); the shortest win takes 9 moves");
    sandbox
        .play("trap", "a hint")
        .prints("hint: this position is lost; after 1 undo it can be won");
    Sandbox::with("level", "1 3\n2 1 2\nfood: fixed")
        .play("level", "a hint")
        .prints("no undo gets back");
    Sandbox::with("arena", "1 3\n1 0 0")
        .play("arena", "hint")
        .prints("hint: right (d)");
}

#[test]
fn following_hint_after_hint_is_the_autopilots_own_winning_game() {
    for level in ["4x4 --seed 1", "4x5 --seed 2", "thimble --seed 3"] {
        let moves = snake(&format!("solve {level}"), "")
            .exits(0)
            .out
            .replace('\n', "");
        let script: String = moves
            .chars()
            .map(|letter| format!("hint {letter}\n"))
            .collect();
        let game = snake(&format!("{level} --must-win"), script).exits(0).out;
        let hints = game
            .lines()
            .filter_map(|line| line.strip_prefix("hint: ")?.split(['(', ')']).nth(1));
        assert_eq!(hints.collect::<String>(), moves);
    }
}

#[test]
fn a_won_puzzle_shows_its_par_and_names_the_next_level() {
    let moves = snake("solve 01-first-bite", "").out;
    snake("01-first-bite --quiet", moves).prints("moves: 9, seed: 0, par: 9, next: 02-");
}

#[test]
fn an_arena_that_cannot_be_filled_is_unsolvable_and_still_gets_its_best_try() {
    let ran = snake("solve - --seed 1", "3 3\n303\n010\n303").exits(1);
    assert!(
        !ran.reports("unsolvable: the snake can never fill this level")
            .out
            .is_empty()
    );
}

#[test]
fn the_autopilot_names_the_dead_end_that_stops_it() {
    let level = "4 7\n1000333\n0000000\n0000333\n0000333\ngoal: 12";
    let verdicts = (1..=10).map(|seed| snake(&format!("solve - --seed {seed}"), level).err);
    let stuck: Vec<String> = verdicts
        .filter(|verdict| verdict.contains("dead end"))
        .collect();
    assert!(!stuck.is_empty());
    assert!(
        stuck
            .iter()
            .all(|verdict| verdict.contains("(row 2, column ")),
        "{stuck:?}"
    );
}

#[test]
fn a_puzzle_with_pieces_is_won_or_gets_the_cell_to_blame() {
    let sandbox = Sandbox::with("f", "@ $ _ X _\n_ _ _ G E\n$ P _ X _");
    let ran = sandbox.run("solve f").exits(0).reports("shortest: 9 moves");
    sandbox.play("f --must-win", &ran.out).exits(0);
    snake("solve -", "@ $ _ X _\n_ _ _ G E\n_ P _ X _")
        .exits(1)
        .reports(
            "unsolvable: the snake can never be long enough to open the gate (row 2, column 4)",
        );
    snake("solve -", "@ $ X E")
        .exits(1)
        .reports("unsolvable: the exit is walled off from the snake (row 1, column 4)");
}

#[test]
fn an_arena_is_won_on_the_food_that_is_already_there() {
    let level = "2 3\n1 2 2\n2 3 2\ngoal: 2\nlength: 2\nseed: 993";
    assert_eq!(snake("solve -", level).exits(0).out, "dd\n");
    snake("check -", level).exits(0).prints(": winnable");
}
