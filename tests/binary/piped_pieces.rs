//! Exits, plates, gates and a drawn body in a piped game, and following a game by brief lines.

use serde_json::{Value, json};
use snake::{Direction, Game};

use crate::sandbox::Sandbox;

pub const GATED: &str = "@ $ _ X _\n_ _ _ G E\n$ P _ X _\n";
pub const GATED_WIN: &str = "dsasdwddd";
pub const COILED: &str = "> > v _ _\n^ @ < _ E\n^ _ _ _ _\n";

fn lines(level: &str, flags: &str, script: &str) -> Vec<Value> {
    let ran = Sandbox::with("level", level).play(&format!("level --json {flags}"), script);
    ran.exits(0).json()
}

#[test]
fn every_whole_line_has_the_pieces_even_under_the_snake() {
    let lines = lines(GATED, "", GATED_WIN);
    for line in &lines {
        assert_eq!(line["exits"], json!([[1, 4]]));
        assert_eq!(line["plates"], json!([[2, 1]]));
        assert_eq!(line["gates"], json!([[1, 3]]));
    }
    assert_eq!(lines[9]["status"], "won");
    assert_eq!(lines[9]["snake"], json!([[1, 4], [1, 3], [1, 2]]));
}

#[test]
fn a_saved_game_that_lies_on_a_piece_still_lists_it() {
    let sandbox = Sandbox::with("level", GATED);
    sandbox.play("level --save game", "dsasd").exits(0);
    let line = &sandbox.run("game --json").json()[0];
    assert_eq!(line["snake"][0], json!([2, 1]));
    assert_eq!(line["plates"], json!([[2, 1]]));
}

#[test]
fn a_closed_gate_is_a_cause_of_death() {
    for flags in ["", "--brief"] {
        assert_eq!(lines(GATED, flags, "sddd")[4]["cause"], "gate");
    }
    Sandbox::with("level", GATED)
        .play("level", "sddd")
        .prints("cause: gate,");
}

#[test]
fn a_drawn_body_is_there_at_move_0_without_a_direction() {
    let lines = lines(COILED, "", "s z z sddwd");
    for line in [&lines[0], &lines[2]] {
        assert_eq!(line["length"], 7);
        assert_eq!(line["snake"][6], json!([2, 0]));
        assert_eq!(line["rules"]["length"], 1);
        assert_eq!(line["direction"], Value::Null);
    }
    assert!(lines[3]["message"].is_string());
    assert_eq!(lines[8]["status"], "won");
}

#[test]
fn every_printed_board_shows_the_gates_as_the_engine_does() {
    // Here the snake circles over a plate and a gate, so its tail leaves the gate while it is open.
    let ring = "> > @ P G _ _\n_ _ _ _ _ X G\n";
    for (level, script) in [(GATED, "dsasdwddzzzzzzasdwddd"), (ring, "ddsawdsawzzzzzzz")] {
        let mut game = Game::new(&level.parse().unwrap());
        let mut boards = format!("{game}score: 0\n\n");
        for letter in script.chars() {
            if let Some(direction) = Direction::from_letter(letter) {
                game.go_ahead(direction);
            } else {
                game.undo().unwrap();
            }
            boards += &format!("{game}score: {}\n\n", game.score());
        }
        assert!(boards.contains('g') && boards.contains('G'), "{boards}");
        Sandbox::with("level", level)
            .play("level", script)
            .prints(&boards);
    }
}

/// The recipe of `docs/scripting.md`.
fn follow(snake: &mut Vec<Value>, brief: &Value) {
    if brief["status"] != "dead" {
        snake.insert(0, brief["head"].clone());
        snake.truncate(brief["length"].as_u64().unwrap() as usize);
    }
}

#[test]
fn the_manuals_recipe_for_brief_lines_gives_the_snake_of_whole_lines() {
    let open = "_ _ _ _\n@ $ $ _\n_ _ _ _\n_ _ _ $\n";
    for (level, flags, script, end) in [
        (open, "", "dddd", "edge"),
        (open, "--length 4", "ddwas", "self"),
        (
            open,
            "--food fixed --edges wrap --tail vacates --length 2",
            "ddddddwss",
            "self",
        ),
        (GATED, "", "dsdd", "gate"),
        (GATED, "", "ddd", "wall"),
        (GATED, "", GATED_WIN, "won"),
        (COILED, "", "sddwd", "won"),
    ] {
        let whole = lines(level, flags, script);
        let brief = lines(level, &format!("{flags} --brief"), script);
        assert_eq!(brief.len(), whole.len());
        let mut snake = brief[0]["snake"].as_array().unwrap().clone();
        for (brief, whole) in brief.iter().zip(&whole).skip(1) {
            follow(&mut snake, brief);
            assert_eq!(json!(snake), whole["snake"], "{script}");
            assert!(brief.get("gates").is_none());
        }
        let last = whole.last().unwrap();
        assert!(
            last["cause"] == end || last["status"] == end,
            "{script}: {last}"
        );
    }
}
