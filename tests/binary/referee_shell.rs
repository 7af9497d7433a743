//! `snake run` with bots that need a Unix shell, and at a terminal.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::piped_pieces::{COILED, GATED, GATED_WIN};
use crate::sandbox::{Ran, SNAKE, Sandbox, is_installed, patiently};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
/// A ring with no food, on which `d` goes on for ever.
const RING: &str = "1x9 --food fixed --edges wrap";

fn start(sandbox: &Sandbox, flags: &str, script: &str) -> Child {
    let mut arguments = vec!["run"];
    arguments.extend(flags.split_whitespace());
    arguments.extend(["--", "sh", "-c", script]);
    sandbox.program(SNAKE, arguments).spawn().unwrap()
}

fn run(sandbox: &Sandbox, flags: &str, script: &str) -> Ran {
    Ran::from(start(sandbox, flags, script))
}

/// The result of one game on the [`RING`].
fn game(flags: &str, script: &str) -> Value {
    let ran = run(&Sandbox::new(), &format!("{RING} {flags} --json"), script);
    ran.exits(0).json().remove(0)
}

fn is_alive(pid: &str) -> bool {
    kill(Pid::from_raw(pid.parse().unwrap()), None).is_ok()
}

#[test]
fn the_example_bot_gets_the_same_marks_on_any_number_of_cores() {
    if !is_installed("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    let marks = |flags| {
        let flags = format!("8x8 1 --goal 12 --seeds 3..8 --move-time 60 {flags}");
        run(&sandbox, &flags, &format!("python3 '{EXAMPLE}'")).exits(0)
    };
    let games = marks("--json --jobs 1").json();
    assert_eq!(games, marks("--json --jobs 5").json());
    let seeds: Vec<_> = games.iter().map(|game| game["seed"].clone()).collect();
    assert_eq!(seeds, [3, 4, 5, 6, 7, 8, 3]);
    assert!(games.iter().any(|game| game["end"] == "won"));

    let scores = games[..6]
        .iter()
        .map(|game| game["score"].as_f64().unwrap());
    let mean = scores.clone().sum::<f64>() / 6.0;
    let variance = scores.map(|score| (score - mean).powi(2)).sum::<f64>() / 5.0;
    marks("--jobs 2")
        .prints(&format!("{mean:.1} +/- {:.1}", (variance / 6.0).sqrt()))
        .prints("--goal 12 --move-time 60 --seeds ");
}

#[test]
fn the_example_bot_avoids_a_closed_gate_and_leaves_by_the_exit() {
    if !is_installed("python3") {
        return;
    }
    let sandbox = Sandbox::with("shut", "_ _ _ P\n_ @ G E\n");
    sandbox.write("open", "> @ P G E\n");
    let bot = format!("python3 '{EXAMPLE}'");
    let games = run(&sandbox, "shut open --json --move-time 60", &bot).json();
    assert_ne!(games[0]["cause"], "gate");
    assert_eq!(games[1]["end"], "won");
}

#[test]
fn a_bot_gets_the_json_without_the_seed() {
    let sandbox = Sandbox::new();
    let flags = "9x9 --seed 4 --max-moves 2 --brief";
    run(&sandbox, flags, "exec 3>lines; echo wa; cat >&3").exits(0);
    let own = sandbox.play(&format!("{flags} --json"), "wa").out;
    assert_eq!(sandbox.read("lines"), own.replace("\"seed\":4,", ""));
}

#[test]
fn a_bot_is_told_its_level_and_may_answer_with_a_list() {
    let sandbox = Sandbox::with("pack/my level.txt", "@ _ $\nfood: fixed");
    let script = r#"echo "$SNAKE_LEVEL" >> names; printf '[\n "d",\n "d"\n]\n'"#;
    let games = run(&sandbox, "pack 1 3x3 --seeds 1 --jobs 1 --json", script).json();
    assert_eq!(games[0]["end"], "won");
    assert_eq!(
        sandbox.read("names"),
        "pack/my level.txt\n01-first-bite\n3x3\n"
    );
}

#[test]
fn each_way_to_fail_is_a_result_with_its_message() {
    let quick = "--move-time 0.2";
    #[rustfmt::skip]
    let cases = [
        ("", "yes d", "hunger", 36, ""),
        ("--max-moves 7", "yes d", "max-moves", 7, ""),
        ("--hunger 3", "printf ddd; sleep 600", "timeout", 0, "newline"),
        (quick, "echo d; yes ' '", "timeout", 1, "no move came"),
        (quick, "echo d; yes '[]'", "timeout", 1, "no move came"),
        (quick, "echo d; yes noise >&2", "timeout", 1, "\nnoise"),
        (quick, "echo d; sleep 600 & exit 0", "exit", 1, "output ended"),
        ("", "echo d undo", "illegal", 1, "line 1, column 3: `undo` is not a move"),
        ("", "yes x | tr -d '\\n'", "illegal", 0, "`xxx"),
        ("", "printf 'Oops\\033[2J' >&2; exit 3", "exit", 0, "exit status: 3\nOops\\u{1b}[2J"),
    ];
    for (flags, script, end, moves, message) in cases {
        let game = game(flags, script);
        assert_eq!(game["end"], end, "{script}");
        assert_eq!(game["moves"], moves, "{script}");
        assert_eq!(game["message"].is_null(), message.is_empty(), "{game}");
        assert!(
            game["message"].as_str().unwrap_or("").contains(message),
            "{game}"
        );
    }
    Sandbox::new()
        .run("run 9x9 --seeds 1 -- echo $HOME;d")
        .exits(0)
        .prints("`$HOME` is not a move");
}

#[test]
fn a_bot_that_hangs_in_mid_game_is_told_the_limit_and_not_to_flush() {
    let script = format!("echo {}; sleep 600", "d".repeat(24));
    assert_eq!(
        game("--move-time 0.2", &script)["message"],
        "no move came in time after 24 moves: the limit is 0.2 s, and --move-time sets it"
    );
}

#[test]
fn a_script_that_cannot_start_gets_its_cause_and_cure() {
    let sandbox = Sandbox::new();
    let start = |text: &str, mode| {
        // A file that this process had open for writing could be busy when it is started.
        sandbox.write("text", text);
        sandbox.program("cp", ["text", "my bot"]).status().unwrap();
        fs::set_permissions(sandbox.path("my bot"), Permissions::from_mode(mode)).unwrap();
        let arguments = ["run", "3x3", "--seeds", "1", "--", "./my bot"];
        Ran::from(sandbox.program(SNAKE, arguments).spawn().unwrap())
    };
    start("#!/bin/sh\necho dd\n", 0o755)
        .exits(0)
        .prints("1 dead");
    start("#!/bin/sh\necho dd\n", 0o644)
        .exits(2)
        .reports("`chmod +x './my bot'`");
    start("#!/bin/sh\r\necho dd\r\n", 0o755)
        .exits(2)
        .reports("ends in CRLF")
        .reports("dos2unix './my bot'");
    start("#!/usr/bin/env sh\r\necho dd\r\n", 0o755)
        .exits(0)
        .prints("ends in CRLF");
    start("\u{feff}#!/bin/sh\n", 0o755)
        .exits(2)
        .reports("byte order mark");
    start("#!/no/such/python\n", 0o755)
        .exits(2)
        .reports("names `/no/such/python`");
}

#[test]
fn standard_error_is_marked_with_the_move_that_the_bot_was_choosing() {
    let script = r"
        read line; printf 'one\r\n\033[2Jtwo, begun ' >&2; echo d
        read line; echo 'and ended' >&2; echo three >&2; echo d
        read line; printf 'no line end' >&2";
    let ran = run(
        &Sandbox::new(),
        "1x3 --seeds 7 --move-time 60 --show-stderr",
        script,
    );
    let lines = [
        "1x3, seed 7, move 1: one",
        r"1x3, seed 7, move 1: \u{1b}[2Jtwo, begun and ended",
        "1x3, seed 7, move 2: three",
        "1x3, seed 7, after move 2: no line end",
    ];
    assert_eq!(ran.err.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn of_a_flood_on_standard_error_the_end_is_shown() {
    let line = "x".repeat(999);
    let script = format!("yes {line} | head -n 17000 >&2; echo last >&2; echo w");
    let ran = run(
        &Sandbox::new(),
        "1x3 --seeds 1 --move-time 60 --show-stderr",
        &script,
    );
    let dropped = 17_000_005 - (16 << 20);
    let warning = format!("warning: 1x3, seed 1: the first {dropped} bytes");
    assert!(ran.err.starts_with(&warning));
    assert!(ran.err.ends_with("x\n1x3, seed 1, move 1: last\n"));
}

#[test]
fn times_are_those_of_the_moves_after_the_first() {
    let script = "read l; echo d; read l; sleep 0.3; echo d; read l; echo d";
    let game = game("--times --move-time 60", script);
    let mean = game["mean_move_ms"].as_f64().unwrap();
    let slowest = game["slowest_move_ms"].as_f64().unwrap();
    assert!(slowest >= 300.0, "{game}");
    assert!(slowest / 2.0 - 0.001 <= mean && mean < slowest, "{game}");
}

#[test]
fn a_bot_that_never_reads_plays_on_past_any_buffer() {
    let game = game("--hunger 100000 --move-time 5", "yes d");
    assert_eq!(game["end"], "hunger");
    assert_eq!(game["moves"], 100_000);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_its_game() {
    let sandbox = Sandbox::new();
    // The second game looks for what the first left behind. Only the end of the run finds a
    // process that has dropped both its group and its environment.
    let script = "
        [ -e pids ] && for pid in $(cat pids); do kill -0 $pid && echo survivor; done
        sleep 600 & echo $! >> pids
        setsid sleep 600 & echo $! >> pids
        env -i setsid sleep 600 & echo $! >> strays
        echo w w";
    let games = run(&sandbox, "1x9 --seeds 1..2 --jobs 1 --json", script).json();
    assert_eq!([&games[0]["end"], &games[1]["end"]], ["dead"; 2]);
    assert!(
        !(sandbox.read("pids") + &sandbox.read("strays"))
            .lines()
            .any(is_alive)
    );
}

#[test]
fn ctrl_c_ends_the_bots_and_prints_the_results_so_far() {
    let sandbox = Sandbox::new();
    sandbox.program("mkfifo", ["pid"]).status().unwrap();
    // The line is longer than a pipe holds, so the referee has its start when the bot goes on.
    let script = "
        [ -e first ] || { touch first; echo w; exit; }
        printf 'stuck%200000s' . >&2; echo $$ > pid; exec sleep 600";
    let child = start(
        &sandbox,
        "1x9 --jobs 1 --move-time 600 --show-stderr",
        script,
    );
    let path = sandbox.path("pid");
    let bot = patiently(|| fs::read_to_string(path)).unwrap();
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    let ran = Ran::from(child)
        .prints("1 dead")
        .reports("seed 2, move 1: stuck");
    assert_eq!(ran.code, None);
    assert!(!is_alive(bot.trim()));
}

#[test]
fn watch_shows_one_game_after_another_with_pause_and_step() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("run 1x900 --seeds 1..3 --watch -- yes d");
    pty.shows("Seed    1").shows(" of 450");
    pty.press(" ").shows("Paused");
    pty.press("\x1b[H").shows("Moves   0");
    pty.press("\x1b[C\x1b[C").shows("Moves   2");
    pty.press("\x1b[F").shows("Result: dead.");
    pty.shows("Seed    2");
    pty.press("\r").shows("Seed    3");
    pty.press("\r").shows("Result: dead.");
    assert!(pty.press("q").shows("3 dead").exit().success());
}

#[test]
fn tick_sets_the_pace_of_watch() {
    // At the usual pace these moves would take longer than a test waits.
    let sandbox = Sandbox::new();
    let arguments = format!("run {RING} --hunger 500 --watch --tick 1 -- yes d");
    let mut pty = sandbox.at_terminal(&arguments);
    pty.shows("Result: hunger; the snake made 500 moves");
    assert!(pty.press("q").exit().success());
}

#[test]
fn watch_plays_pieces_and_holds_standard_error_back_until_the_screen_is_left() {
    let sandbox = Sandbox::with("gated", GATED);
    sandbox.write("coiled", COILED);
    sandbox.write("bot", format!("echo thinking >&2; echo {GATED_WIN}"));
    let mut pty = sandbox.at_terminal("run coiled gated --watch --tick 1 --show-stderr -- sh bot");
    pty.shows("Result: dead.").press("\r").shows("Result: won.");
    assert!(!pty.text().contains("thinking"));
    pty.press("q").shows("gated, seed 1, move 1: thinking");
    assert!(pty.shows("total").exit().success());
}

#[test]
fn progress_shows_at_a_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("run 9x9 --move-time 600 -- sleep 600");
    pty.shows("0 games played").press("\x03").exit();
}
