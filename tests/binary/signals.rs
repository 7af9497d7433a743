//! However a game is stopped, it is saved and the terminal is put back.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{CommandBuilder, PtySize};

use crate::pty::Pty;
use crate::sandbox::{Ran, SNAKE, Sandbox, patiently};

const LIVE: &str = "live classic --step --save game";

#[track_caller]
fn assert_saved(sandbox: &Sandbox) {
    assert!(sandbox.read("game").contains("moves: wa\n"));
}

/// Reads `count` bytes of the child's output.
fn await_output(child: &mut Child, count: usize) {
    let mut out = child.stdout.take().unwrap();
    child.stdout = patiently(move || out.read_exact(&mut vec![0; count]).ok().map(|()| out));
    assert!(child.stdout.is_some(), "the output ended early");
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn live_mode_saves_and_restores_on_each_key_and_signal_that_stops_it() {
    #[derive(Debug)]
    enum Stop {
        Key(&'static str),
        Signal(Signal),
    }
    let keys = ["q", "\x1b", "\x03"].map(Stop::Key);
    let signals = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].map(Stop::Signal);
    for stop in keys.into_iter().chain(signals) {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal(LIVE);
        pty.shows("Moves   0").press("wa").shows("Moves   2");
        assert!(!pty.is_put_back());
        match stop {
            Stop::Key(key) => assert!(pty.press(key).exit().success()),
            Stop::Signal(signal) => assert!(pty.signal(signal).exit().signal().is_some()),
        }
        assert!(pty.is_put_back(), "{stop:?}");
        assert_saved(&sandbox);
    }
}

#[test]
fn a_save_that_fails_is_reported_on_the_main_screen() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal(LIVE);
    pty.shows("Moves   0").press("w").shows("Moves   1");
    sandbox.write("game", "someone else's");
    assert_eq!(pty.press("q").exit().exit_code(), 2);
    assert!(pty.is_put_back() && pty.text().contains("cannot save to game"));
}

#[test]
fn ctrl_c_saves_the_turn_based_game() {
    let sandbox = Sandbox::new();
    sandbox
        .at_terminal("classic --save game")
        .press("wa\n")
        .shows("moves: 2")
        .press("\x03")
        .shows("moves: 2, seed: ")
        .exit();
    assert_saved(&sandbox);
}

#[test]
fn a_signal_saves_a_game_that_is_stuck_on_a_full_pipe() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn("300x300 --food fixed --save game");
    child.stdin.as_mut().unwrap().write_all(b"wa\n").unwrap();
    // Two boards and the start of the third, which no pipe has room for.
    await_output(&mut child, 2 * 180_010 + 1);
    send(&child, Signal::SIGTERM);
    let status = patiently(move || child.wait()).unwrap();
    assert_eq!(status.signal(), Some(Signal::SIGTERM as i32));
    assert_saved(&sandbox);
}

#[test]
fn closing_the_window_saves_and_leaves_no_process() {
    // With the trap, the shell outlives its terminal and the game gets no SIGHUP.
    for script in ["exec \"$0\" \"$@\"", "trap '' HUP; \"$0\" \"$@\"; :"] {
        for arguments in [LIVE, "classic --save game"] {
            let sandbox = Sandbox::new();
            let mut command = CommandBuilder::new("sh");
            command.args(["-c", script, SNAKE]);
            command.args(arguments.split(' '));
            command.cwd(sandbox.path(""));
            command.env("TERM", "xterm-256color");
            command.env("XDG_DATA_HOME", sandbox.path("data"));
            patiently(|| play_and_close_the_window(command));
            assert_saved(&sandbox);
        }
    }
}

/// [`Pty`] cannot do this, because its reading thread keeps the terminal open.
fn play_and_close_the_window(command: CommandBuilder) {
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();

    let mut emulator = vt100::Parser::default();
    let mut await_moves = |count: usize| {
        let labels = [format!("moves: {count}"), format!("Moves   {count}")];
        loop {
            let text = emulator.screen().contents();
            if labels.iter().any(|label| text.contains(label)) {
                return;
            }
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            emulator.process(&byte);
        }
    };
    await_moves(0);
    keyboard.write_all(b"wa\r").unwrap();
    await_moves(2);

    drop(screen);
    drop(pair.master);
    drop(keyboard);
    child.wait().unwrap();
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back_paused() {
    for wrapper in ["", "sh -c '\"$0\" \"$@\"; :'"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&["sh", "-i"], &sandbox.path(""), (80, 24));
        pty.press(&format!(
            "{wrapper} '{SNAKE}' live 9x9 --edges wrap --food fixed\n"
        ))
        .shows("to start");
        pty.press("d\x1a").shows("Stopped");
        assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
        pty.press("echo $((6 * 7))th\n")
            .shows("42th")
            .press("fg\n")
            .shows("Paused")
            .shows("Length  1");
        assert!(pty.screen().alternate_screen());
        pty.press("q").shows("score: 0, length: 1");
    }
}

#[test]
fn a_job_that_is_stopped_or_in_the_background_saves_when_it_is_killed() {
    for before_the_kill in ["", "bg; until jobs | grep -q Stopped; do sleep 0.05; done;"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&["bash", "--norc", "-i"], &sandbox.path(""), (80, 24));
        pty.press(&format!("unset HISTFILE; '{SNAKE}' {LIVE}\n"))
            .shows("Moves   0")
            .press("wa\x1a")
            .shows("Stopped");
        pty.press(&format!(
            "{before_the_kill} kill %1; until [ -e game ]; do sleep 0.05; done; echo $((6 * 7))th\n"
        ))
        .shows("42th");
        assert_saved(&sandbox);
    }
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_resume_the_game() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 9x9 --edges wrap");
    assert!(
        pty.shows("to start")
            .press("d\x1a")
            .shows("Paused")
            .press("q")
            .exit()
            .success()
    );
}

#[test]
fn a_signal_does_not_wait_for_buffered_hints() {
    let sandbox = Sandbox::new();
    let level = sandbox
        .run("new 60 60 --food fixed --food-cells 400 --seed 1")
        .out;
    sandbox.write("level", level);
    let mut child = sandbox.spawn("level --json --save game");
    await_output(&mut child, 1);
    // Each hint takes its whole time, so all of them would outlast the test's patience.
    let mut input = child.stdin.take().unwrap();
    input
        .write_all(format!("oops {}", "hint\n".repeat(300)).as_bytes())
        .unwrap();
    let mut err = child.stderr.take().unwrap();
    patiently(move || err.read_exact(&mut [0])).unwrap();
    send(&child, Signal::SIGTERM);
    assert!(Ran::from(child).out.matches("hint: ").count() < 100);
    assert!(sandbox.read("game").contains("saved: 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn nohup_protects_a_game_that_will_be_saved() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .program("nohup", [SNAKE, "classic", "--save", "game"])
        .spawn()
        .unwrap();
    await_output(&mut child, 1);
    send(&child, Signal::SIGHUP);
    child.stdin.take().unwrap().write_all(b"wa").unwrap();
    Ran::from(child).exits(0);
    assert_saved(&sandbox);
}

#[cfg(target_os = "linux")]
#[test]
fn as_process_1_a_signal_saves_and_gives_the_shells_exit_code() {
    use crate::sandbox::{is_installed, pass_over};

    if !is_installed("unshare") {
        return;
    }
    let sandbox = Sandbox::new();
    let as_process_1 = |script| {
        let mut unshare = sandbox.program("unshare", ["-rpf", "sh", "-c", script, SNAKE]);
        Ran::from(unshare.spawn().unwrap())
    };
    if as_process_1("true").code != Some(0) {
        return pass_over("this user cannot make a process namespace");
    }
    let script = "mkfifo moves boards
        { echo wa; sleep 60; } > moves &
        { head -n 24 > /dev/null; kill 1; } < boards &
        exec \"$0\" classic --save game < moves > boards";
    as_process_1(script).exits(128 + Signal::SIGTERM as i32);
    assert_saved(&sandbox);
}
