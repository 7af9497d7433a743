//! An unfinished puzzle opens where it was left.

use std::fs;
use std::path::PathBuf;

use nix::sys::signal::Signal;

use crate::pty::Pty;
use crate::sandbox::Sandbox;

/// It has room to wander, and `ddd` wins it.
const PUZZLE: &str = "@ _ $ $\n_ _ _ _\nfood: fixed\npar: 3\n";
const RESUMED: &str = "You left this puzzle here";

fn kept(sandbox: &Sandbox) -> Vec<PathBuf> {
    let entries = fs::read_dir(sandbox.path("data/snake/attempts"))
        .into_iter()
        .flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The moves of the one attempt that is kept.
#[track_caller]
fn kept_moves(sandbox: &Sandbox) -> String {
    let [path] = &kept(sandbox)[..] else {
        panic!("not one attempt: {:?}", kept(sandbox));
    };
    let text = fs::read_to_string(path).unwrap();
    let moves = text.lines().find_map(|line| line.strip_prefix("moves: "));
    moves.unwrap().to_owned()
}

#[track_caller]
fn quit(pty: &mut Pty) {
    assert!(pty.press("q\n").exit().success());
}

/// A sandbox in which `level` was left after these typed `moves`.
fn left_after(moves: &str) -> Sandbox {
    let sandbox = Sandbox::with("level", PUZZLE);
    quit(
        sandbox
            .at_terminal("level")
            .shows("moves: 0")
            .press(&format!("{moves}\n")),
    );
    sandbox
}

#[test]
fn it_opens_where_it_was_typed_or_on_the_full_screen_and_undo_reaches_its_start() {
    let sandbox = left_after("sd");
    let mut pty = sandbox.at_terminal("live level");
    pty.shows("after 2 moves; r starts afresh")
        .press("d")
        .shows("Moves   3");
    assert!(!pty.whole_frame().text().contains(RESUMED));
    quit(&mut pty);

    let mut pty = sandbox.at_terminal("level");
    pty.shows(RESUMED).press("zzz\n").shows("moves: 0");
    quit(&mut pty);
    assert_eq!(kept(&sandbox), [] as [PathBuf; 0]);
}

#[test]
fn it_goes_by_the_board_and_the_rules_and_not_by_the_name() {
    let sandbox = left_after("s");
    quit(
        sandbox
            .at_terminal("2x4:food=fixed:1022-0000")
            .shows(RESUMED),
    );
    quit(sandbox.at_terminal("level --edges wrap").shows("moves: 0"));
    assert_eq!(kept_moves(&sandbox), "s");
}

#[test]
fn a_signal_keeps_it_too() {
    for (command, shown) in [("level", "moves: "), ("live level", "Moves   ")] {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
            let sandbox = Sandbox::with("level", PUZZLE);
            let mut pty = sandbox.at_terminal(command);
            pty.shows(shown).press("sd\n").shows(&format!("{shown}2"));
            pty.signal(signal).exit();
            assert_eq!(kept_moves(&sandbox), "sd", "{command} {signal}");
        }
    }
}

#[test]
fn the_menu_and_another_level_keep_it_and_the_lists_mark_it() {
    let sandbox = Sandbox::with("pack.txt", format!("{PUZZLE}---\n$ _ @\nfood: fixed"));
    let mut pty = sandbox.at_terminal("live pack.txt");
    pty.shows("Level 1").press("\rs").shows("Moves   1");
    pty.press("m")
        .shows("par 3   unfinished")
        .press("\r")
        .shows(RESUMED);
    quit(&mut pty);
    sandbox.run("levels pack.txt").prints("unfinished");

    let mut pty = sandbox.at_terminal("pack.txt");
    pty.shows(RESUMED).press("d next\n").shows("2. Level 2");
    pty.press("levels\n").shows("Level 1  unfinished");
    assert_eq!(kept_moves(&sandbox), "sd");
}

#[test]
fn a_win_removes_it_and_counts_unless_help_was_taken() {
    for (before, mark) in [("d", "* solved in par"), ("hint\nd", "~ solved with help")] {
        let sandbox = left_after(before);
        let mut pty = sandbox.at_terminal("level");
        pty.shows(RESUMED).press("dd\n").shows("You Win!");
        assert_eq!(kept(&sandbox), [] as [PathBuf; 0]);
        sandbox.run("levels level").prints(mark);
    }
}

#[test]
fn a_fatal_move_is_not_kept() {
    assert_eq!(kept_moves(&left_after("ss")), "s");
}

#[test]
fn programs_and_games_with_moves_leave_it_alone() {
    let sandbox = left_after("s");
    sandbox.write("game", format!("{PUZZLE}saved: 1\nmoves: dd"));
    sandbox.write("bot", "echo ddd");
    sandbox.play("level --quiet", "ddd").prints("You Win!");
    sandbox.run("run level --must-win -- sh bot").exits(0);
    quit(
        sandbox
            .at_terminal("live level --auto --tick 1")
            .shows("You Win! 3 moves"),
    );
    quit(
        sandbox
            .at_terminal("replay game --tick 1")
            .shows("End of the replay"),
    );
    quit(
        sandbox
            .at_terminal("game")
            .shows("moves: 2")
            .press("d\n")
            .shows("You Win!"),
    );
    let mut pty = sandbox.at_terminal("edit level");
    pty.shows("Ctrl-S")
        .press("p")
        .shows("Moves   0")
        .press("ddd")
        .shows("You Win!");
    quit(pty.press("q").shows("Ctrl-S"));
    assert_eq!(kept_moves(&sandbox), "s");
}

#[test]
fn watching_from_the_menu_starts_at_move_0_and_leaves_it_alone() {
    let sandbox = left_after("s");
    sandbox.write("pack/a.txt", PUZZLE);
    let mut pty = sandbox.at_terminal("live pack --tick 1");
    assert!(
        !pty.shows("unfinished")
            .whole_frame()
            .text()
            .contains("watch")
    );
    pty.press("\t\r").shows("You have not solved this puzzle");
    quit(pty.press("\r").shows("You Win! 3 moves"));
    assert_eq!(kept_moves(&sandbox), "s");
}

#[test]
fn a_game_that_made_no_move_does_not_undo_the_work_of_another() {
    for before in ["", "s"] {
        let sandbox = left_after(before);
        let mut idle = sandbox.at_terminal("level");
        idle.shows("moves: ");
        quit(sandbox.at_terminal("level").shows("moves: ").press("d\n"));
        quit(idle.press("r\n"));
        assert_eq!(kept_moves(&sandbox), format!("{before}d"));
    }
}

#[test]
fn a_damaged_file_or_a_folder_that_cannot_be_made_stops_no_game() {
    let sandbox = left_after("s");
    let path = kept(&sandbox).remove(0);
    for damage in [
        "\0\u{ff}",
        "@ $\nfood: fixed\nmoves: a",
        "2x4:food=fixed:moves=ddd:1022-0000",
    ] {
        fs::write(&path, damage).unwrap();
        quit(sandbox.at_terminal("level").shows("moves: 0").press("d\n"));
        assert_eq!(kept_moves(&sandbox), "d");
    }

    let sandbox = Sandbox::with("level", PUZZLE);
    sandbox.write("data/snake/attempts", "");
    let mut pty = sandbox.at_terminal("level --save game");
    quit(pty.shows("moves: 0").press("d\n"));
    assert!(
        pty.text().contains("Your attempt cannot be kept"),
        "{}",
        pty.text()
    );
    assert!(sandbox.read("game").contains("moves: d"));
}

#[test]
fn a_game_against_the_clock_pauses_when_its_window_loses_focus() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 9x9 --edges wrap --tick 20");
    pty.shows("to start").press("d\x1b[O").shows("Paused");
    quit(&mut pty);
    let sent = String::from_utf8_lossy(&pty.bytes);
    let asked_at = sent.rfind("\x1b[?1004h").unwrap();
    assert!(sent[asked_at..].contains("\x1b[?1004l"));
}
