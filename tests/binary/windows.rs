//! What Windows does its own way: wildcards, quoting, file names, and a bot's processes.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::{SNAKE, Sandbox, feed, patiently};

/// A ring with no food, on which `d` goes on for ever.
const RING: &str = "1x9 --food fixed --edges wrap";
/// A batch file that says that it has started, and then never ends.
const ENDLESS: &str = "@echo off\r\necho yes> started\r\n:again\r\ngoto again\r\n";
/// The lines of a batch file that start [`ENDLESS`] with the file `held` open, and wait for it.
const START_CHILD: [&str; 3] = [
    "start /b cmd /c \"endless.bat > held\"",
    ":wait",
    "if not exist started goto wait",
];

/// A sandbox with the batch file `bot.bat`, which consists of `lines`.
fn with_bot(lines: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with("endless.bat", ENDLESS);
    sandbox.write(
        "bot.bat",
        format!("@echo off\r\n{}\r\n", lines.join("\r\n")),
    );
    sandbox
}

/// The result of the bot's one game.
fn game(sandbox: &Sandbox, flags: &str) -> Value {
    let ran = sandbox.run(&format!("run {flags} --seeds 1 --json -- cmd /c bot.bat"));
    ran.exits(0).json().remove(0)
}

/// Waits until no process has the file `held` open.
fn await_release(sandbox: &Sandbox) {
    let path = sandbox.path("held");
    assert!(path.exists());
    patiently(move || {
        while File::options()
            .read(true)
            .share_mode(0)
            .open(&path)
            .is_err()
        {
            thread::sleep(Duration::from_millis(20));
        }
    });
}

#[test]
fn a_wildcard_is_expanded() {
    let sandbox = Sandbox::new();
    for name in ["a.txt", "b.txt", "c.md"] {
        sandbox.write(&format!("levels/{name}"), "1 2\r\n1 2\r\nfood: fixed\r\n");
    }
    let ran = sandbox.run(r"check levels\*.txt").exits(0);
    let checked = ran.prints(r"levels\a.txt").prints(r"levels\b.txt").out;
    assert!(!checked.contains("c.md"));
}

#[test]
fn a_name_that_windows_does_not_allow_is_refused_before_the_game() {
    let sandbox = Sandbox::new();
    for name in ["a|b", "what?", "nul"] {
        let ran = sandbox.play(&format!("classic --save {name}"), "w");
        assert_eq!(ran.exits(2).reports("cannot save").out, "");
    }
    assert!(sandbox.names().is_empty());
}

#[test]
fn a_bot_wins_a_game() {
    let sandbox = Sandbox::with("level", "1 3\n1 0 2\nfood: fixed");
    let mut run = sandbox.command("run level --move-time 60 --json --");
    run.args([SNAKE, "solve", "level"]);
    assert_eq!(feed(run, "").exits(0).json()[0]["end"], "won");
}

#[test]
fn a_bot_is_sent_the_game() {
    let sandbox = with_bot(&["set /p line=", "echo %line%> seen", "echo w"]);
    assert_eq!(game(&sandbox, "1x9 --move-time 60")["end"], "dead");
    assert!(sandbox.read("seen").contains(r#""status":"playing""#));
}

#[test]
fn a_bot_that_stalls_runs_out_of_time() {
    let game = game(
        &with_bot(&["echo d", "endless.bat"]),
        &format!("{RING} --move-time 0.5"),
    );
    assert_eq!(game["end"], "timeout");
    assert_eq!(game["moves"], 1);
}

#[test]
fn a_bot_that_fails_is_reported_with_its_last_words() {
    let game = game(&with_bot(&["echo Oops>&2", "exit 3"]), "9x9 --move-time 60");
    assert_eq!(game["end"], "exit");
    let message = game["message"].as_str().unwrap();
    assert!(message.contains("exit code: 3\nOops"), "{message}");
}

#[test]
fn a_bot_that_never_reads_plays_on_past_any_pipe() {
    let sandbox = with_bot(&["type moves", "endless.bat"]);
    sandbox.write("moves", "d\n".repeat(5000));
    let game = game(&sandbox, &format!("{RING} --hunger 5000 --move-time 60"));
    assert_eq!(game["end"], "hunger");
}

#[test]
fn no_process_outlives_its_game() {
    let sandbox = with_bot(&[&START_CHILD[..], &["echo w"]].concat());
    assert_eq!(game(&sandbox, "1x9 --move-time 60")["end"], "dead");
    await_release(&sandbox);
}

#[test]
fn no_process_outlives_a_referee_that_is_killed() {
    let sandbox = with_bot(&[&START_CHILD[..], &["endless.bat"]].concat());
    let mut referee = sandbox.spawn("run 1x9 --seeds 1 --move-time 600 -- cmd /c bot.bat");
    let started = sandbox.path("started");
    patiently(move || {
        while !started.exists() {
            thread::sleep(Duration::from_millis(20));
        }
    });
    referee.kill().unwrap();
    referee.wait().unwrap();
    await_release(&sandbox);
}

#[test]
fn a_suggested_command_is_in_double_quotes() {
    let sandbox = with_bot(&["echo w"]);
    let mut run = sandbox.command("run 1x9 --seeds 1 --move-time 60 --save-lost");
    run.args(["my losses", "--", "cmd", "/c", "bot.bat"]);
    feed(run, "")
        .exits(0)
        .prints(r#"snake replay "my losses\1x9-1.txt""#);
}
