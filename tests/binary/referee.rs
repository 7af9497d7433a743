//! `snake run`, with good bots and bad ones.

use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::sandbox::{Ran, SNAKE, Sandbox, patiently};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
/// A ring with no food, on which `d` goes on for ever.
const RING: &str = "1x9 --food fixed --edges wrap";

fn start(sandbox: &Sandbox, flags: &str, script: &str) -> Child {
    let arguments = ["run"]
        .into_iter()
        .chain(flags.split(' '))
        .chain(["--", "sh", "-c", script]);
    sandbox.program(SNAKE, arguments).spawn().unwrap()
}

fn run(sandbox: &Sandbox, flags: &str, script: &str) -> Ran {
    Ran::from(start(sandbox, flags, script))
}

fn game(flags: &str, script: &str) -> Value {
    run(&Sandbox::new(), &format!("{flags} --json"), script)
        .exits(0)
        .json()
        .remove(0)
}

fn is_alive(pid: &str) -> bool {
    kill(Pid::from_raw(pid.parse().unwrap()), None).is_ok()
}

#[test]
fn the_example_bot_gets_the_same_marks_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    if sandbox.program("python3", ["--version"]).output().is_err() {
        return eprintln!("passed over: python3 is not installed");
    }
    let marks = |flags| {
        run(
            &sandbox,
            &format!("8x8 1 --goal 12 --seeds 3..8 --move-time 60 {flags}"),
            &format!("python3 '{EXAMPLE}'"),
        )
        .exits(0)
    };
    let games = marks("--json --jobs 1").json();
    assert_eq!(games, marks("--json --jobs 5").json());
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| game["seed"].clone())),
        [3, 4, 5, 6, 7, 8, 3]
    );
    assert!(games.iter().any(|game| game["end"] == "won"));

    let scores = Vec::from_iter(
        games[..6]
            .iter()
            .map(|game| game["score"].as_f64().unwrap()),
    );
    let mean = scores.iter().sum::<f64>() / 6.0;
    let error = (scores
        .iter()
        .map(|score| (score - mean).powi(2))
        .sum::<f64>()
        / 5.0
        / 6.0)
        .sqrt();
    marks("--jobs 2")
        .prints(&format!("{mean:.1} +/- {error:.1}"))
        .prints("--goal 12 --move-time 60 --seeds ");
}

#[test]
fn a_bot_gets_the_json_without_the_seed_and_need_not_read_it() {
    let sandbox = Sandbox::with("pack/a.txt", "1 3\n1 0 2\nfood: fixed\npar: 2");
    let won = json!({"level": "pack/a.txt", "seed": 1, "end": "won", "cause": null, "score": 1, "length": 2, "moves": 2, "par": 2});
    assert_eq!(
        run(&sandbox, "pack --json --must-win", "printf dd")
            .exits(0)
            .json(),
        [won]
    );
    run(&sandbox, "pack", "printf dd").prints("2.0 (par 2)");
    run(&sandbox, "pack --must-win", "printf w")
        .exits(1)
        .prints("1 dead");

    run(
        &sandbox,
        "9x9 --seed 4 --max-moves 2 --brief",
        "exec 3>lines; echo wa; cat >&3",
    )
    .exits(0);
    let own = sandbox
        .play("9x9 --seed 4 --max-moves 2 --json --brief", "wa")
        .out;
    assert_eq!(sandbox.read("lines"), own.replace("\"seed\":4,", ""));
}

#[test]
fn each_way_to_fail_is_a_result_with_its_message() {
    let quick = "--move-time 0.2";
    for (flags, script, end, moves, message) in [
        ("", "yes d", "hunger", 36, ""),
        ("--max-moves 7", "yes d", "max-moves", 7, ""),
        (
            "--hunger 3",
            "printf ddd; sleep 600",
            "timeout",
            0,
            "newline",
        ),
        (quick, "echo d; sleep 600", "timeout", 1, "flush"),
        (quick, "echo d; yes ' '", "timeout", 1, "no move came"),
        (quick, "echo d; yes noise >&2", "timeout", 1, "\nnoise"),
        (
            quick,
            "echo d; sleep 600 & exit 0",
            "exit",
            1,
            "output ended",
        ),
        (
            "",
            "echo d undo",
            "illegal",
            1,
            "line 1, column 3: `undo` is not a move",
        ),
        ("", "yes x | tr -d '\\n'", "illegal", 0, "`xxx"),
        (
            "",
            "printf 'Oops\\033[2J' >&2; exit 3",
            "exit",
            0,
            "exit status: 3\nOops\\u{1b}[2J",
        ),
    ] {
        let game = game(format!("{RING} {flags}").trim(), script);
        assert_eq!(
            (&game["end"], &game["moves"]),
            (&json!(end), &json!(moves)),
            "{script}"
        );
        assert!(
            game["message"].as_str().unwrap_or("").contains(message),
            "{game}"
        );
    }
    Sandbox::new()
        .run("run 9x9 -- ./no-such-bot")
        .exits(2)
        .reports("cannot start");
    Sandbox::new()
        .run("run 9x9 --seeds 1 -- echo $HOME;d")
        .exits(0)
        .prints("`$HOME` is not a move");
}

#[test]
fn a_bot_that_never_reads_plays_on_past_any_buffer() {
    let game = game(&format!("{RING} --hunger 100000 --move-time 5"), "yes d");
    assert_eq!(
        (&game["end"], &game["moves"]),
        (&json!("hunger"), &json!(100_000))
    );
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
    let script = "[ -e first ] && { echo $$ > pid; exec sleep 600; }; touch first; echo w";
    let child = start(&sandbox, "1x9 --jobs 1 --move-time 600", script);
    let path = sandbox.path("pid");
    let bot = patiently(|| std::fs::read_to_string(path)).unwrap();
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(Ran::from(child).prints("1 dead").code, None);
    assert!(!is_alive(bot.trim()));
}

#[test]
fn a_lost_game_is_saved_and_replays_to_its_fatal_move() {
    let sandbox = Sandbox::new();
    for _ in 0..2 {
        run(&sandbox, "3x3 3x3 --seeds 7 --save-lost lost", "yes d")
            .prints("snake replay lost/3x3-7.txt");
    }
    assert_eq!(std::fs::read_dir(sandbox.path("lost")).unwrap().count(), 2);
    assert_eq!(
        sandbox.run("replay lost/3x3.2-7.txt").out,
        sandbox.play("3x3 --seed 7", "dd").out
    );
}

#[test]
fn watch_shows_one_game_after_another_with_pause_and_step() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("run 1x900 --seeds 1..3 --watch -- yes d");
    pty.shows("Seed    1")
        .shows(" of 450")
        .press(" ")
        .shows("Paused")
        .press("\x1b[H")
        .shows("Moves   0");
    pty.press("\x1b[C\x1b[C")
        .shows("Moves   2")
        .press("\x1b[F")
        .shows("Result: dead.");
    pty.shows("Seed    2")
        .press("\r")
        .shows("Seed    3")
        .press("\r")
        .shows("Result: dead.");
    assert!(pty.press("q").shows("3 dead").exit().success());
    Sandbox::new()
        .run("run --watch -- yes")
        .exits(2)
        .reports("needs a terminal");
}

#[test]
fn progress_shows_at_a_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("run 9x9 --move-time 600 -- sleep 600");
    pty.shows("0 games played").press("\x03").exit();
}
