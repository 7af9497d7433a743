//! Editing the line at the typed game's prompt.

use nix::sys::signal::Signal;

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox};
use crate::typed::PROMPT;

const OPEN: &str = "9x9 --edges wrap --food fixed --save game";

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const DELETE: &str = "\x1b[3~";
const BACKSPACE: &str = "\x7f";

fn ctrl(letter: char) -> String {
    char::from(letter as u8 & 0x1f).to_string()
}

/// The cursor's row, with a `|` at the cursor. It takes each character for one column.
fn cursor_row(pty: &Pty) -> String {
    let (row, column) = pty.screen().cursor_position();
    let text = pty.text();
    let row = text.lines().nth(row.into()).unwrap();
    let before: String = row.chars().take(column.into()).collect();
    let after: String = row.chars().skip(column.into()).collect();
    format!("{before:width$}|{after}", width = column.into())
}

#[track_caller]
fn row_ends_with<'a>(pty: &'a mut Pty, end: &str) -> &'a mut Pty {
    pty.until(end, |pty| cursor_row(pty).ends_with(end))
}

/// A game that is waiting at its prompt.
fn at_prompt(sandbox: &Sandbox) -> Pty {
    let mut pty = sandbox.at_terminal(OPEN);
    pty.shows(PROMPT);
    pty
}

#[test]
fn each_editing_key_changes_the_line_and_the_cursor() {
    let sandbox = Sandbox::new();
    let mut pty = at_prompt(&sandbox);
    for (keys, line) in [
        ("one twö\tthree", "one twö three|"),
        (HOME, "|one twö three"),
        (RIGHT, "o|ne twö three"),
        (DELETE, "o|e twö three"),
        (&ctrl('d'), "o| twö three"),
        (END, "o twö three|"),
        (LEFT, "o twö thre|e"),
        (BACKSPACE, "o twö thr|e"),
        (&ctrl('w'), "o twö |e"),
        (&ctrl('k'), "o twö |"),
        (&ctrl('a'), "|o twö"),
        ("n", "n|o twö"),
        (&ctrl('u'), "|o twö"),
        (&ctrl('e'), "o twö |"),
    ] {
        row_ends_with(pty.press(keys), &format!("> {line}"));
    }
}

#[test]
fn a_corrected_file_name_is_the_name_of_the_file() {
    let sandbox = Sandbox::new();
    at_prompt(&sandbox)
        .press(&format!("w save gme.txt{}a\r", LEFT.repeat(6)))
        .shows("saved to game.txt");
    assert!(sandbox.read("game.txt").ends_with("moves: w\n"));
}

#[test]
fn an_arrow_is_a_move_only_on_an_empty_line() {
    let sandbox = Sandbox::new();
    let mut pty = at_prompt(&sandbox);
    pty.press(UP).shows("moves: 1\n");
    pty.press(&format!("{LEFT}{DOWN}{RIGHT}"))
        .shows("moves: 4\n");
    pty.press(&format!("w{UP}{DOWN}{LEFT}d\rq\r")).exit();
    assert!(sandbox.read("game").ends_with("moves: wasddw\n"));
}

#[test]
fn ctrl_d_ends_the_game_and_leaves_its_last_screen() {
    let sandbox = Sandbox::new();
    let mut pty = at_prompt(&sandbox);
    assert!(pty.press("wa\r").press(&ctrl('d')).exit().success());
    assert!(pty.is_put_back());
    assert!(pty.text().contains('@'));
    assert!(pty.text().contains("\nscore: 0, length: 1, moves: 2"));
}

#[test]
fn what_is_typed_before_the_game_starts_is_not_lost() {
    let sandbox = Sandbox::new();
    let script = format!("read _; exec '{SNAKE}' {OPEN}");
    let mut pty = Pty::start(&["sh", "-c", &script], &sandbox.path(""), (80, 24));
    pty.press(&format!("start\rwa\r{DOWN}d\r{}", ctrl('d')));
    assert!(pty.exit().success());
    assert!(sandbox.read("game").ends_with("moves: wasd\n"));
}

#[test]
fn a_long_paste_is_played_whole() {
    for (text, moves) in [
        ("d".repeat(5000), 5000),
        ("d".repeat(200_000), 200_000),
        ("ddd\tw\r".repeat(500), 2000),
    ] {
        for paste in [text.clone(), format!("\x1b[200~{text}\x1b[201~")] {
            let sandbox = Sandbox::new();
            let mut pty = at_prompt(&sandbox);
            assert!(pty.press(&paste).press("\rq\r").exit().success());
            let closing = format!("length: 1, moves: {moves}\n");
            assert!(pty.text().contains(&closing), "{}", pty.text());
        }
    }
}

#[test]
fn a_long_line_scrolls_in_its_row_and_outlasts_a_resize() {
    let sandbox = Sandbox::new();
    let mut pty = at_prompt(&sandbox);
    let heading = pty.text().lines().next().unwrap().to_owned();
    pty.press(&format!("a{}s", "d".repeat(3000)));
    row_ends_with(&mut pty, &format!("...{}s|", "d".repeat(75)));
    assert!(pty.text().starts_with(&heading));
    row_ends_with(pty.press(HOME), &format!("> |a{}...", "d".repeat(22)));
    row_ends_with(pty.press(END), "ds|");

    pty.resize(30, 24);
    let row = format!("...{}s|", "d".repeat(25));
    pty.until(&row, |pty| cursor_row(pty) == row).shows("@");
    pty.resize(1, 1).press("\rq\r").exit();
    assert!(sandbox.read("game").trim_end().ends_with("ds"));
}

#[test]
fn what_is_typed_is_never_echoed_as_a_control_code() {
    let sandbox = Sandbox::new();
    let mut pty = at_prompt(&sandbox);
    pty.press("a\u{9b}\u{202e}\x07\x1b[200~\x1b[5m\x1b[201~b");
    row_ends_with(&mut pty, r"> a\u{202e}[5mb|");
    let written = String::from_utf8_lossy(&pty.bytes);
    for code in ["\u{9b}", "\u{202e}", "\x07", "\x1b[5m"] {
        assert!(!written.contains(code), "{code:?}");
    }
}

#[test]
fn a_signal_or_ctrl_c_saves_what_was_entered_and_restores_the_terminal() {
    for signal in [None, Some(Signal::SIGTERM), Some(Signal::SIGHUP)] {
        let sandbox = Sandbox::new();
        let mut pty = at_prompt(&sandbox);
        row_ends_with(pty.press("wa\rss"), "> ss|");
        assert!(!pty.is_put_back());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.press(&ctrl('c')),
        };
        assert!(pty.exit().signal().is_some(), "{signal:?}");
        assert!(pty.is_put_back(), "{signal:?}");
        assert!(sandbox.read("game").ends_with("moves: wa\n"));
    }
}

#[test]
fn the_line_outlasts_ctrl_z_and_the_shell_gets_a_working_terminal() {
    for wrapper in ["", "sh -c '\"$0\" \"$@\"; :'"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&["sh", "-i"], &sandbox.path(""), (80, 24));
        pty.press(&format!("{wrapper} '{SNAKE}' {OPEN}\n"))
            .shows(PROMPT);
        pty.press("wa").press(&ctrl('z')).shows("Stopped");
        pty.press("echo $((6 * 7))th\r").shows("42th").press("fg\r");
        pty.until("a new screen", |pty| !pty.text().contains("Stopped"));
        row_ends_with(&mut pty, "> wa|");
        row_ends_with(pty.press(LEFT), "> w|a");
        pty.press("\r").shows("moves: 2\n");
    }
}

#[test]
fn a_stopped_game_saves_when_it_is_killed() {
    for term in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&["bash", "--norc", "-i"], &sandbox.path(""), (80, 24));
        pty.press(&format!("unset HISTFILE; TERM={term} '{SNAKE}' {OPEN}\n"))
            .shows(PROMPT);
        pty.press("wa\r").shows("moves: 2\n");
        pty.press(&ctrl('z')).shows("Stopped");
        pty.press("kill %1; until [ -e game ]; do sleep 0.05; done; echo $((6 * 7))th\n")
            .shows("42th");
        assert!(sandbox.read("game").ends_with("moves: wa\n"));
    }
}

#[test]
fn a_dumb_terminal_is_left_to_edit_its_own_lines() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal_with("TERM=dumb", OPEN);
    assert!(pty.shows(PROMPT).is_put_back());
    pty.press(&format!("ws{BACKSPACE}{LEFT}\rs"));
    assert!(pty.press(&ctrl('d').repeat(2)).exit().success());
    assert!(!pty.bytes.contains(&0x1b));
    assert!(sandbox.read("game").ends_with("moves: was\n"));
}
