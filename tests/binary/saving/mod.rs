//! Saved games.

mod backups;
mod comments;
#[cfg(target_os = "linux")]
mod failures;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod permissions;

use crate::sandbox::{Sandbox, snake};

/// Written by the first release. It must never be edited: every later one has to read it.
pub const SAVED_GAME: &str = include_str!("../../fixtures/saved-game-1.txt");

/// The moves of the saved game called `name`, which must fit on one line.
#[track_caller]
fn moves_in(sandbox: &Sandbox, name: &str) -> String {
    let text = sandbox.read(name);
    let moves = text.lines().find_map(|line| line.strip_prefix("moves: "));
    moves.unwrap().to_owned()
}

/// Saves a game as a person's would be, with no comment that a program played it.
fn save_as_person(sandbox: &Sandbox, name: &str, moves: &str) {
    let elsewhere = Sandbox::new();
    elsewhere.play("9x9 --save game", moves).exits(0);
    let text = elsewhere.read("game");
    let (game, _comment) = text.rsplit_once("# A script").unwrap();
    sandbox.write(name, game);
}

#[test]
fn a_saved_game_of_the_first_release_opens_whole() {
    let state = &Sandbox::with("game", SAVED_GAME)
        .run("game --json --strict")
        .exits(0)
        .json()[0];
    let summary = ["status", "moves", "score", "length", "seed", "food"]
        .map(|field| state[field].to_string());
    assert_eq!(summary.join(" "), "\"playing\" 410 21 22 2026 [[9,19]]");
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let sandbox = Sandbox::new();
    let rules = "classic --seed 9 --edges wrap";
    sandbox
        .play(&format!("{rules} --save game"), "wwwa")
        .exits(0);
    sandbox.play("game --save game", "aas").exits(0);
    assert_eq!(
        sandbox.play("game --json --quiet", "zzzzaaw").out,
        snake(&format!("{rules} --json --quiet"), "wwwaaw").out
    );
    sandbox.run("game --seed 9 --edges wrap").exits(0);
    sandbox
        .run("game --seed 8")
        .exits(2)
        .reports("cannot change");
    sandbox
        .run("solve game --tail vacates")
        .exits(2)
        .reports("cannot change");
}

#[test]
fn saving_replaces_nothing_but_a_saved_game_and_says_so_before_the_game() {
    let sandbox = Sandbox::with("folder/file", "");
    for (name, text) in [("level", "1 2\n1 2"), ("notes", "saved: 1"), ("empty", "")] {
        sandbox.write(name, text);
        let ran = sandbox
            .play(&format!("classic --save {name}"), "w")
            .exits(2)
            .reports("not a saved game");
        assert_eq!(ran.out, "");
        assert_eq!(sandbox.read(name), text);
    }
    let too_long = "long".repeat(100);
    for place in ["folder", "missing/game", "new/", "new/.", &too_long] {
        let ran = sandbox.play(&format!("classic --save {place}"), "w");
        assert_eq!(ran.exits(2).reports("cannot save").out, "");
    }
    assert_eq!(sandbox.names(), ["empty", "folder", "level", "notes"]);
}

#[test]
fn a_game_of_no_moves_or_of_too_many_leaves_the_earlier_save_whole() {
    let sandbox = Sandbox::with("game", SAVED_GAME);
    sandbox
        .play("classic --save game", "wz")
        .exits(0)
        .reports("is kept");
    sandbox
        .play(
            "2x2 --food fixed --quiet --save game",
            "wasd".repeat(2_500_005),
        )
        .exits(2)
        .reports("ten million");
    assert_eq!(sandbox.read("game"), SAVED_GAME);
}

#[test]
fn a_dash_is_not_taken_for_a_name() {
    let sandbox = Sandbox::new();
    for arguments in ["9x9 --save -", "run 9x9 --save-lost - -- bot"] {
        let ran = sandbox.play(arguments, "w").exits(2);
        assert_eq!(ran.reports("standard output").out, "");
    }
    assert!(sandbox.names().is_empty());
    sandbox.play("9x9 --save ./-", "w").exits(0);
    assert_eq!(moves_in(&sandbox, "-"), "w");
}

#[cfg(unix)]
#[test]
fn a_typed_or_live_game_is_printed_if_its_folder_has_gone() {
    for (command, first_screen, keys) in [
        ("9x9", "q to quit", "wa\nq\n"),
        ("live 9x9 --step", "Moves", "waq"),
    ] {
        let sandbox = Sandbox::with("folder/other", "");
        let mut pty = sandbox.at_terminal(&format!("{command} --seed 7 --save folder/g"));
        pty.shows(first_screen);
        std::fs::remove_dir_all(sandbox.path("folder")).unwrap();
        pty.press(keys).shows("cannot save to folder/g");
        assert_eq!(pty.exit().exit_code(), 2);

        let screen = pty.text();
        let start = screen.find("9 9\n").expect(&screen);
        let end = screen.find("error:").expect(&screen);
        sandbox.write("copied", &screen[start..end]);
        assert_eq!(
            sandbox.run("copied --quiet").exits(0).out,
            snake("9x9 --seed 7 --quiet", "wa").out
        );
    }
}

#[test]
fn a_script_can_write_no_file() {
    let sandbox = Sandbox::new();
    sandbox
        .play("classic", "w save wasd\na")
        .exits(0)
        .prints("moves: 2,")
        .reports("use --save");
    assert!(!sandbox.path("wasd").exists());
}

#[test]
fn a_replay_into_a_pipe_prints_what_the_game_did() {
    let sandbox = Sandbox::new();
    let played = sandbox
        .play("classic --save game", "wwwww")
        .prints("Game Over!");
    assert_eq!(sandbox.run("replay game").exits(0).out, played.out);
    sandbox.run("replay classic").exits(2).reports("no moves");
}

#[test]
fn replay_takes_a_rule_flag_that_the_saved_game_agrees_with() {
    Sandbox::with("game", SAVED_GAME)
        .run("replay game --edges solid")
        .exits(0);
}
