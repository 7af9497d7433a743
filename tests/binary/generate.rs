//! `snake new`.

use crate::sandbox::{Sandbox, snake};

#[test]
fn what_new_prints_passes_check_and_its_comment_makes_it_again() {
    let sandbox = Sandbox::new();
    for request in [
        "6 7",
        "5 5",
        "1 6",
        "8 12 --food-cells 5 --wall-cells 14",
        "6 6 --food fixed --edges wrap --length 3",
        "6 7 --puzzle --tail vacates",
    ] {
        for seed in 1..=3 {
            let level = sandbox
                .run(&format!("new {request} --seed {seed}"))
                .exits(0)
                .out;
            sandbox.write("level", &level);
            sandbox.run("check level --strict").exits(0);
            let command = level
                .lines()
                .find_map(|line| line.strip_prefix("# Made by: snake "))
                .unwrap();
            assert_eq!(sandbox.run(command).out, level);
        }
    }
}

#[test]
fn without_a_seed_each_level_is_another() {
    let [first, second] = [(); 2].map(|()| {
        snake("new 9 9 --wall-cells 12 --food-cells 3", "")
            .exits(0)
            .out
    });
    assert_ne!(first, second);
    let matrix: String = first.lines().skip(1).take(9).collect();
    assert_eq!(
        ['1', '2', '3'].map(|cell| matrix.matches(cell).count()),
        [1, 3, 12]
    );
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    snake("new 0 5", "").exits(2).reports("1 to 4096 rows");
    snake("new 3 3 --wall-cells 9", "")
        .exits(2)
        .reports("the board has 9");
    snake("new 1 2 --puzzle", "")
        .exits(2)
        .reports("takes thought");
    snake("new 2 2 --puzzle --with body,exit,gate", "")
        .exits(2)
        .reports("the board has 4");
    snake("new 6 8 --puzzle --with exit --food-cells 0 --goal 1", "")
        .exits(2)
        .reports("a level without food can have no goal");
    snake("new 6 8 --puzzle --with door", "")
        .exits(2)
        .reports("body, exit, gate");
    snake("new 6 8 --with exit", "")
        .exits(2)
        .reports("--puzzle");
    snake("new 5 5 --puzzle --food respawn", "")
        .exits(2)
        .reports("--puzzle cannot go with");
}

#[test]
fn an_arena_with_dead_ends_draws_a_warning() {
    snake("new 9 9 --wall-cells 40 --seed 1", "")
        .exits(0)
        .reports("dead end");
    assert_eq!(
        snake("new 9 9 --wall-cells 8 --seed 1", "").exits(0).err,
        ""
    );
}

#[test]
fn a_puzzle_of_a_grade_has_that_grade_and_few_ways() {
    for grade in ["easy", "medium", "hard"] {
        let level = snake(&format!("new 6 6 --puzzle --grade {grade} --seed 1"), "").exits(0);
        let level = level
            .prints(&format!("--puzzle --grade {grade} --seed 1\n"))
            .out;
        let report = &snake("check - --json --strict", level).exits(0).json()[0];
        assert!(
            report["grade"] == grade && report["ways"].as_u64() <= Some(4),
            "{report}"
        );
    }
    snake("new 6 6 --puzzle --grade hard --goal 1", "")
        .exits(2)
        .reports("always easy");
}

#[test]
fn a_puzzle_with_pieces_has_none_that_is_idle_and_its_comment_makes_it_again() {
    let command = "new 6 8 --puzzle --grade hard --with gate,body,exit --seed 1";
    let level = snake(command, "")
        .exits(0)
        .prints(&format!("# Made by: snake {command}\n"))
        .out;
    assert_eq!(snake(command, "").out, level);
    let board: String = level.lines().skip(1).take(6).collect();
    assert!(
        ["E", "P", "G"].iter().all(|piece| board.contains(piece)),
        "{level}"
    );
    assert!(board.contains(['^', 'v', '<', '>']), "{level}");
    let ran = snake("check - --strict --explain", &level)
        .exits(0)
        .prints("grade: hard");
    assert!(!ran.out.contains("matter"), "{}", ran.out);
}

#[test]
fn a_size_may_be_one_word() {
    let level = snake("new 5 7 --seed 1", "").exits(0).out;
    for size in ["5x7", "5X7", "5×7"] {
        assert_eq!(
            snake(&format!("new {size} --seed 1"), "").exits(0).out,
            level
        );
    }
    for (size, fault) in [
        ("5", "width is missing"),
        ("5x7 3", "width is given twice"),
        ("5x", "`snake new 10x14`"),
        ("0x7", "1 to 4096 rows"),
        ("5x99999999999999999999999", "1 to 4096"),
    ] {
        snake(&format!("new {size}"), "").exits(2).reports(fault);
    }
}
