//! Best results.

use std::os::unix::fs::MetadataExt;

use crate::sandbox::Sandbox;

const FILE: &str = "data/snake/scores.jsonl";
/// Written by the first release. It must never be edited: every later one has to read it.
const SCORES: &str = include_str!("../fixtures/scores-1.jsonl");

fn type_in(sandbox: &Sandbox, arguments: &str, lines: &str) {
    assert!(
        sandbox
            .at_terminal(arguments)
            .press(lines)
            .press("\nq\n")
            .exit()
            .success()
    );
}

fn best(sandbox: &Sandbox) -> String {
    sandbox
        .run("levels .")
        .exits(0)
        .out
        .split_once("best: ")
        .map_or("", |(_, best)| best.trim())
        .to_owned()
}

fn with_puzzle() -> Sandbox {
    Sandbox::with("puzzle.txt", "2 3\n1 2 2\n0 0 0\nfood: fixed")
}

#[test]
fn the_scores_of_the_first_release_are_read_whole() {
    let sandbox = with_puzzle();
    sandbox.write(FILE, SCORES);
    assert_eq!(best(&sandbox), "4 moves");
    sandbox.run("levels").prints("best: score 3");
}

#[test]
fn the_scores_of_the_second_format_are_read_whole() {
    let sandbox = with_puzzle();
    sandbox.write(FILE, include_str!("../fixtures/scores-2.jsonl"));
    // Its first line is a failed try, which is no best.
    sandbox.run("levels .").prints("~ solved with help\n");
}

#[test]
fn the_scores_with_paths_and_pieces_are_read_whole() {
    let sandbox = with_puzzle();
    sandbox.write("tangle.txt", "> > v _ _\n^ @ < _ E\n^ _ _ _ _");
    sandbox.write("gate.txt", "@ $ _ X _\n_ _ _ G E\n$ P _ X _");
    sandbox.write(FILE, include_str!("../fixtures/scores-3.jsonl"));
    for (level, moves) in [("puzzle.txt", 4), ("tangle.txt", 5), ("gate.txt", 9)] {
        sandbox
            .run("levels .")
            .prints(&format!("best: {moves} moves"));
        sandbox
            .run(&format!("replay {level}"))
            .prints("You Win!")
            .prints(&format!("moves: {moves}, "));
    }
}

#[test]
fn only_a_better_result_is_added_and_each_rule_set_has_its_own() {
    let sandbox = with_puzzle();
    for (rules, moves, expected) in [
        ("", "d", ""),
        ("", "sdwd", "4 moves"),
        ("--edges wrap", "aa", "4 moves"),
        ("", "sddwa", "4 moves"),
        ("", "dd", "2 moves"),
    ] {
        type_in(&sandbox, &format!("puzzle.txt {rules}"), moves);
        assert_eq!(best(&sandbox), expected);
    }
    assert_eq!(sandbox.read(FILE).lines().count(), 3);
}

#[test]
fn scripts_and_hints_set_no_best_even_through_a_saved_game() {
    let sandbox = with_puzzle();
    sandbox.play("puzzle.txt", "dd").prints("You Win!");
    sandbox.play("puzzle.txt --save piped", "d");
    type_in(&sandbox, "piped", "d");
    assert!(!sandbox.path(FILE).exists());
    type_in(&sandbox, "puzzle.txt", "hint d restart redo d");
    type_in(&sandbox, "puzzle.txt --save hinted", "hint d");
    type_in(&sandbox, "hinted", "d");
    assert_eq!(best(&sandbox), "");
    sandbox.run("levels .").prints("~ with help, unfinished");

    type_in(&sandbox, "puzzle.txt --save typed", "r s");
    type_in(&sandbox, "typed", "dwd");
    assert_eq!(best(&sandbox), "4 moves");
}

#[test]
fn a_saved_game_counts_only_once_a_move_is_made_here() {
    let theirs = with_puzzle();
    type_in(&theirs, "puzzle.txt --save won", "dd");
    type_in(&theirs, "puzzle.txt --food respawn --save arena", "d");
    let sandbox = with_puzzle();
    for name in ["won", "arena"] {
        sandbox.write(name, theirs.read(name));
        type_in(&sandbox, name, "restart");
        type_in(&sandbox, name, "q");
    }
    type_in(&sandbox, "won", "d");
    let mut live = sandbox.at_terminal("live won --step");
    assert!(live.shows("You Win!").press("dq").exit().success());
    assert!(!sandbox.path(FILE).exists());

    type_in(&sandbox, "won", "z d");
    assert_eq!(best(&sandbox), "2 moves");
}

#[test]
fn only_the_user_may_open_a_new_data_folder() {
    let sandbox = with_puzzle();
    type_in(&sandbox, "puzzle.txt", "dd");
    for folder in ["data", "data/snake"] {
        let mode = sandbox.path(folder).metadata().unwrap().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_torn_line_and_two_games_at_once_lose_nothing() {
    let sandbox = with_puzzle();
    sandbox.write(
        FILE,
        [SCORES.as_bytes(), b"{\"version\":1,\"le\xff"].concat(),
    );
    let mut games = ["puzzle.txt", "01-first-bite"].map(|level| sandbox.at_terminal(level));
    for game in &mut games {
        game.shows("q to quit");
    }
    games[0].press("dd\n");
    games[1].press(&sandbox.run("solve 01-first-bite").out);
    for game in &mut games {
        game.shows("You Win!");
    }
    assert_eq!(best(&sandbox), "2 moves");
    sandbox
        .run("levels")
        .prints("best: score 3")
        .prints("best: 9 moves");
}

#[test]
fn a_data_folder_that_cannot_be_written_stops_no_game() {
    let sandbox = with_puzzle();
    sandbox.write("data", "a file in the folder's place");
    let mut pty = sandbox.at_terminal("puzzle.txt");
    assert!(
        pty.press("dd\n")
            .shows("cannot be stored")
            .shows("You Win!")
            .press("\n")
            .exit()
            .success()
    );
}

#[test]
fn a_death_is_a_result_in_an_arena_and_not_on_a_puzzle() {
    for (rules, is_result) in [("--food respawn", true), ("", false)] {
        let sandbox = with_puzzle();
        let mut pty = sandbox.at_terminal(&format!("puzzle.txt {rules}"));
        let text = pty.press("dw\n").shows("Game Over!").shows("quit >").text();
        assert_eq!(text.contains("best: score 1"), is_result);
        assert_eq!(sandbox.path(FILE).exists(), is_result);
    }
}

#[test]
fn a_failed_try_in_an_older_file_stays_there_and_is_not_shown() {
    let failed_try = SCORES.lines().next().unwrap();
    let sandbox = with_puzzle();
    sandbox.write(FILE, format!("{failed_try}\n"));
    assert_eq!(best(&sandbox), "");
    type_in(&sandbox, "puzzle.txt", "dd");
    assert_eq!(best(&sandbox), "2 moves");
    assert!(sandbox.read(FILE).starts_with(failed_try));
}

#[test]
fn a_win_keeps_its_moves_and_replaces_an_equal_best_that_has_none() {
    let sandbox = with_puzzle();
    sandbox.write(FILE, SCORES);
    sandbox
        .run("replay puzzle.txt")
        .exits(2)
        .reports("win it again in 4 moves");
    for _ in 0..2 {
        type_in(&sandbox, "puzzle.txt", "sdwd");
    }
    let added = sandbox.read(FILE).replace(SCORES, "");
    assert_eq!(added.lines().count(), 1);
    assert!(added.contains(r#""path":"sdwd""#), "{added}");
    assert_eq!(
        sandbox.run("replay puzzle.txt").exits(0).out,
        sandbox.play("puzzle.txt", "sdwd").out
    );
}

#[test]
fn a_best_belongs_to_its_pieces_and_to_the_order_of_the_body() {
    let sandbox = Sandbox::with("a.txt", "v < _\n> @ E");
    sandbox.write("b.txt", "> v _\n^ @ E");
    sandbox.write("c.txt", "v < E\n> @ E");
    // It has no food, so the win scores nothing.
    type_in(&sandbox, "a.txt", "d");
    let listed = sandbox.run("levels .").exits(0).out;
    let lines = listed.lines();
    let solved: Vec<_> = lines.map(|line| line.contains("best: 1 move")).collect();
    assert_eq!(solved, [true, false, false]);
}

#[test]
fn a_hint_that_only_says_that_the_game_is_over_is_no_help() {
    let sandbox = with_puzzle();
    let mut puzzle = sandbox.at_terminal("puzzle.txt");
    puzzle.press("sdwd\nhint\n").shows("the game is won");
    puzzle.press("zzzz dd\n").shows("A new best!");

    let mut arena = sandbox.at_terminal("puzzle.txt --food respawn");
    arena.press("w\nhint\n").shows("the snake is dead");
    arena.press("z dw\n").shows("best: score 1");
}

/// The results were stored when these levels were in the campaign.
#[test]
fn an_extra_puzzle_keeps_its_name_and_its_results() {
    let sandbox = Sandbox::new();
    let scores = include_str!("../fixtures/scores-of-extra-levels.jsonl");
    sandbox.write(FILE, scores);
    let mut levels = sandbox.run("levels --json").exits(0).json();
    levels.retain(|level| level["standing"] == "par");
    let mut names: Vec<_> = levels
        .iter()
        .filter_map(|level| level["level"].as_str())
        .collect();
    names.sort_unstable();
    assert_eq!(
        names,
        [
            "appetiser",
            "heist",
            "long-arm",
            "scenic-route",
            "wet-paint"
        ]
    );
}
