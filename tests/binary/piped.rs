//! The game in a pipe: its boards, its flags and its JSON.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, snake};

const CORRIDOR: &str = "1 4\n1 2 0 2\nfood: fixed\n";

fn corridor(flags: &str, script: &str) -> Ran {
    Sandbox::with("level", CORRIDOR).play(&format!("level {flags}"), script)
}

#[test]
fn each_turn_prints_a_board_and_nothing_is_played_after_the_end() {
    let ran = corridor("", "d dzd restart ddd oops").exits(0);
    let boards = [
        "@ $ _ $", "# @ _ $", "_ # @ $", "# @ _ $", "_ # @ $", "@ $ _ $", "# @ _ $", "_ # @ $",
        "_ # # @",
    ];
    let scores = [0, 1, 1, 1, 1, 0, 1, 1, 2];
    let turns: String = boards
        .iter()
        .zip(scores)
        .map(|(board, score)| format!("{board}\nscore: {score}\n\n"))
        .collect();
    assert_eq!(
        ran.out,
        turns + "You Win!\nscore: 2, length: 3, moves: 3, seed: 0\n"
    );
    assert_eq!(ran.err, "");
}

#[test]
fn every_printed_board_is_the_engines_own() {
    let flags = "4x5 --edges wrap --tail vacates --length 3 --seed 5";
    let moves = snake(&format!("solve {flags}"), "").exits(0).out;
    let text = format!(
        "{}edges: wrap\ntail: vacates\nlength: 3\nseed: 5",
        snake::Level::open(4, 5).unwrap()
    );
    let mut game = snake::Game::new(&text.parse().unwrap());
    let mut expected = format!("{game}score: 0\n\n");
    for direction in moves.chars().filter_map(snake::Direction::from_letter) {
        game.go_ahead(direction);
        expected += &format!("{game}score: {}\n\n", game.score());
    }
    snake(flags, moves).prints(&(expected + "You Win!\n"));
}

#[test]
fn quiet_prints_the_last_board_and_a_lost_game_is_still_a_game() {
    let ran = corridor("--quiet", "da").exits(0);
    assert_eq!(
        ran.out,
        "# @ _ $\nGame Over!\ncause: self, score: 1, length: 2, moves: 2, seed: 0\n"
    );
}

#[test]
fn must_win_and_max_moves_set_the_exit_code_and_the_end() {
    corridor("--must-win", "ddd").exits(0);
    corridor("--must-win", "w").exits(1);
    corridor("--must-win", "dd quit d")
        .exits(1)
        .prints("moves: 2,");
    for quiet in ["", "--quiet"] {
        corridor(&format!("--must-win --max-moves 2 {quiet}"), "ddd\n")
            .exits(1)
            .prints("moves: 2,");
        corridor(&format!("--max-moves 0 {quiet}"), "ddd\n")
            .exits(0)
            .prints("moves: 0,");
    }
}

#[test]
fn strict_refuses_any_word_but_a_move_and_any_warning() {
    corridor("--strict", "right, D\n# done\n\x1b[C")
        .exits(0)
        .prints("You Win!");
    for word in [
        "undo", "z", "quit", "hint", "help", "restart", "save x", "oops",
    ] {
        corridor("--strict --must-win", &format!("d\n {word}"))
            .exits(2)
            .reports("line 2, column 2");
    }
    let sandbox = Sandbox::with("level", format!("{CORRIDOR}tial: vacates"));
    sandbox
        .play("level", "ddd")
        .exits(0)
        .reports("level:4:1: warning: unknown option `tial`");
    assert_eq!(
        sandbox
            .play("level --strict", "ddd")
            .exits(2)
            .reports("level:4:1: error")
            .out,
        ""
    );
}

#[test]
fn json_has_the_documented_fields() {
    let ran = snake("classic --food fixed --json --quiet", "w");
    let expected = json!({
        "status": "playing", "cause": null, "moves": 1, "score": 1, "length": 2, "seed": 0, "rows": 6, "cols": 7,
        "rules": {"food": "fixed", "tail": "solid", "edges": "solid", "goal": null, "length": 1},
        "snake": [[3, 5], [4, 5]], "food": [[1, 2], [1, 4]], "walls": [],
        "exits": [], "plates": [], "gates": [],
        "direction": "w", "growth": 0, "par": null,
    });
    assert_eq!(ran.json(), [expected]);
    let dead = &Sandbox::with("level", "1 3\n2 1 3")
        .play("level --json", "d")
        .json()[1];
    assert_eq!(dead["status"], "dead");
    assert_eq!(dead["cause"], "wall");
    assert_eq!(dead["walls"], json!([[0, 2]]));
}

#[test]
fn json_answers_each_move_and_word_but_no_comment() {
    let lines = corridor(
        "--json",
        "z\n\n# nothing\ndd undo \"\x1b? help hint save x\nrestart quit d",
    )
    .json();
    let summary: Vec<_> = lines
        .iter()
        .map(|line| (line["moves"].as_u64().unwrap(), line["message"].is_string()))
        .collect();
    let plain = |moves| (moves, false);
    let noted = |moves| (moves, true);
    assert_eq!(
        summary,
        [
            plain(0),
            noted(0),
            plain(1),
            plain(2),
            plain(1),
            noted(1),
            noted(1),
            noted(1),
            noted(1),
            plain(0)
        ]
    );
    assert_eq!(lines[9]["food"], json!([[0, 1], [0, 3]]));
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_more() {
    let sandbox = Sandbox::with("level", CORRIDOR);
    for flags in ["level --json", "level --json --save game"] {
        let mut child = sandbox.spawn(flags);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut stdin = child.stdin.take().unwrap();
        for moves in 0..=3 {
            let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
            assert_eq!(answer["moves"], moves);
            if moves < 3 {
                stdin.write_all(b"d\n").unwrap();
            }
        }
        // It ends with its input still open.
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn seeds_put_food_where_they_always_have() {
    let food = |flags: &str, moves: &str| {
        snake(&format!("{flags} --json --quiet"), moves).json()[0]["food"].to_string()
    };
    assert_eq!(food("classic", ""), "[[1,2],[1,4],[3,5],[3,6]]");
    assert_eq!(food("classic", "w"), "[[0,1],[1,2],[1,4],[3,6]]");
    assert_eq!(food("20x30 --seed 7", ""), "[[14,12]]");
    assert_eq!(
        food("4096x4096 --seed 18446744073709551615", ""),
        "[[1500,522]]"
    );
    let crowded = Sandbox::with(
        "level",
        format!("1 4000\n1000000000{}\nseed: 4", "3".repeat(3990)),
    );
    assert_eq!(
        crowded.run("level --json").json()[0]["food"].to_string(),
        "[[0,6]]"
    );
}

#[test]
fn help_and_completions_know_every_command() {
    for output in [
        snake("--help", "").prints("Examples:"),
        snake("completions bash", ""),
    ] {
        let mut output = output.exits(0);
        for command in [
            "play",
            "check",
            "new",
            "solve",
            "levels",
            "live",
            "replay",
            "edit",
            "--must-win",
        ] {
            output = output.prints(command);
        }
    }
}

#[test]
fn a_script_skips_the_words_that_are_for_a_person() {
    let ran = snake("9x9 --quiet", "w z redo next n levels play w new a").exits(0);
    assert_eq!(ran.err.matches("is not a move, skipped").count(), 6);
    ran.prints("moves: 2,");
}

#[test]
fn a_brief_line_follows_a_move_and_every_other_line_is_whole() {
    let lines = corridor("--json --brief --max-moves 2 --length 2", "d z dd d").json();
    let fed = json!({"status": "playing", "cause": null, "moves": 1, "score": 1, "length": 2, "head": [0, 1], "tail": [0, 0], "direction": "d", "food": [[0, 3]]});
    let stopped = json!({"status": "playing", "cause": null, "moves": 2, "score": 1, "length": 3, "head": [0, 2], "tail": [0, 0], "direction": "d", "stopped": "max-moves"});
    assert_eq!(
        lines,
        [&lines[0], &fed, &lines[0], &fed, &stopped].map(Value::clone)
    );
    assert_eq!(lines[0]["growth"], 1);
    assert_eq!(lines[0]["direction"], Value::Null);
    corridor("--brief", "").exits(2).reports("--json");
}

#[test]
fn keep_going_reads_past_the_end_and_new_starts_afresh() {
    let lines = snake(
        "1x9 --json --keep-going --seed 5",
        "w d undo redo new\nnew 77 # why not\nnew x\n",
    )
    .exits(0)
    .json();
    let summary = |line: &Value| {
        format!(
            "{} {} {} {}",
            line["status"],
            line["moves"],
            line["seed"],
            line["message"].is_string()
        )
    };
    let expected = [
        "\"playing\" 0 5 false",
        "\"dead\" 1 5 false",
        "\"dead\" 1 5 true",
        "\"playing\" 0 5 false",
        "\"dead\" 1 5 false",
        "\"playing\" 0 6 false",
        "\"playing\" 0 77 false",
        "\"playing\" 0 77 true",
    ];
    assert_eq!(lines.iter().map(summary).collect::<Vec<_>>(), expected);
    assert_eq!(lines[6], snake("1x9 --json --seed 77", "").json()[0]);

    let text = corridor(
        "--keep-going --strict --max-moves 3 --must-win",
        "w restart ddd",
    )
    .exits(0)
    .out;
    assert_eq!(text.matches("Game Over!").count(), 1);
    assert_eq!(text.matches("You Win!").count(), 1);
    snake("9x9 --keep-going --quiet --max-moves 2", "www new\nw").prints("moves: 1, seed: 1");
}

#[test]
fn the_food_of_each_line_is_the_engines_through_meals_undos_and_restarts() {
    let sandbox = Sandbox::new();
    let win = sandbox.run("solve 4x4").out.replace('\n', "");
    sandbox.play("4x4 --save game", &win[..12]);
    let mut game = snake::Game::new(&sandbox.read("game").parse().unwrap());
    // A letter for each word, with `r` for `restart`.
    let script = format!("{}{}r{}", &win[12..30], "z".repeat(25), &win[..20]);
    let lines = sandbox
        .play("game --json", script.replace('r', " restart "))
        .json();
    assert_eq!(lines.len(), script.len() + 1);
    for (word, line) in script.chars().zip(&lines[1..]) {
        if let Some(direction) = snake::Direction::from_letter(word) {
            game.go_ahead(direction);
        } else if word == 'z' {
            game.undo().unwrap();
        } else {
            game.restart();
        }
        let food = game
            .board()
            .positions_of(snake::Cell::Food)
            .map(|at| [at.row, at.col]);
        assert_eq!(line["food"], json!(food.collect::<Vec<_>>()));
    }
}
