//! The full-screen game and the replay.

use std::time::Duration;

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox, snake};

/// Fails if the screen changes over several ticks. A slow machine can only make it pass.
#[track_caller]
fn stands_still(pty: &mut Pty) {
    let before = pty.whole_frame().text();
    pty.listen(Duration::from_millis(200));
    assert_eq!(pty.whole_frame().text(), before);
}

#[test]
fn without_a_terminal_it_points_to_the_piped_game() {
    snake("live classic", "").exits(2).reports("| snake LEVEL");
}

#[test]
fn the_screen_has_a_border_a_joined_snake_and_a_panel() {
    let sandbox = Sandbox::with(
        "room",
        "3 5\n1 2 0 0 3\n0 0 0 0 2\n0 0 0 0 0\nfood: fixed\nlength: 5\nseed: 4\ntitle: A room",
    );
    let mut pty = Pty::start(
        &["env", "NO_COLOR=1", SNAKE, "live", "room", "--step"],
        &sandbox.path(""),
        (34, 7),
    );
    pty.shows("Window too small")
        .resize(80, 24)
        .shows("Moves   0")
        .press("l\x1b[CjaS")
        .shows("Moves   5")
        .whole_frame();
    let text = pty.text();
    let margin = text.lines().find_map(|line| line.find('┌')).unwrap();
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| &line[margin..])
        .take(6)
        .collect();
    assert_eq!(
        lines,
        [
            "┌──────────┐ A room",
            "│o═══╗   ██│",
            "│  ╔═╝   $ │ Score   1",
            "│  @       │ Best    none",
            "└──────────┘ Length  6",
            "             Moves   5",
        ]
    );
    assert!(pty.colours().is_empty(), "colour despite NO_COLOR");
}

#[test]
fn a_real_time_game_waits_runs_rings_and_is_saved_move_for_move() {
    let sandbox = Sandbox::new();
    let mut pty =
        sandbox.at_terminal("live classic --food fixed --seed 3 --tick 20 --bell --save game");
    pty.shows("to start").whole_frame();
    assert_eq!(pty.listen(Duration::from_millis(200)), 0);
    pty.press("\x1b[A")
        .shows("Game Over! The snake hit the edge. The fatal move was up (w).")
        .shows("^");
    assert!(pty.press("q").exit().success());
    assert_eq!(pty.bytes.iter().filter(|&&byte| byte == 7).count(), 2);
    assert!(
        pty.text()
            .starts_with("Game Over!\ncause: edge, score: 1, length: 2, moves: 5, seed: 3\n")
    );
    assert!(sandbox.read("game").ends_with("moves: wwwww\n"));
}

#[test]
fn a_pause_the_key_list_and_a_small_window_each_stop_the_clock() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 9x9 --edges wrap --food fixed --tick 10");
    stands_still(pty.shows("to start").press("d ").shows("Paused"));
    stands_still(pty.press(" ?").shows("so do WASD and hjkl"));
    pty.press("\x1b")
        .shows("Paused")
        .press(" ")
        .until("the pause to end", |pty| !pty.text().contains("Paused"));
    stands_still(pty.resize(20, 6).shows("too small"));
    pty.resize(40, 20)
        .shows("Score 0  Best none")
        .shows("Paused")
        .shows(&format!("└{}┘", "╌".repeat(18)));
}

#[test]
fn a_large_board_scrolls_with_the_head_and_points_to_the_food() {
    let sandbox = Sandbox::with("wide", format!("1 300\n1{}2\nfood: fixed", "0".repeat(298)));
    let mut pty = sandbox.at_terminal("live wide --step");
    pty.shows("│@ ")
        .shows(" $\n")
        .press(&"d".repeat(150))
        .shows("Moves   150")
        .shows(" @ ")
        .shows("\n╎ ");
    pty.press(&"d".repeat(148)).shows("@ $ │");
}

#[test]
fn the_menu_opens_a_puzzle_key_by_key_and_a_win_offers_the_next() {
    let sandbox = Sandbox::with(
        "pack/a.txt",
        "1 3\n1 0 2\nfood: fixed\npar: 2\ntitle: First",
    );
    sandbox.write("pack/b.txt", "1 3\n2 0 1\nfood: fixed\ntitle: Second");
    let mut pty = sandbox.at_terminal("live pack");
    pty.shows("First   1x3  par 2")
        .press("\r")
        .shows("One key is one move");
    pty.press("\t")
        .shows("hint: right (d)")
        .press("d")
        .shows("Moves   1")
        .press("z")
        .shows("Moves   0");
    pty.press("rdd")
        .shows("You Win! 2 moves, exactly par.")
        .shows("n: next (Second)");
    pty.press("n")
        .shows("Second")
        .shows("│$   @ │")
        .press("m")
        .shows("par 2   * solved in par  best: 2 moves")
        .shows("> Second");
}

#[test]
fn the_menu_sets_the_size_the_difficulty_and_who_plays() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live");
    pty.shows("First Bite")
        .press("waaa")
        .shows("< 10x10 >")
        .press("wd")
        .shows("< hard >")
        .press("s\r")
        .shows("Speed   12.0/s");
    pty.shows(&format!("┌{}┐", "─".repeat(20)))
        .press("m\t")
        .shows("< watch >")
        .press("\r")
        .shows("The autopilot is playing");
}

#[test]
fn the_autopilot_and_the_solver_win_and_set_no_best() {
    let sandbox = Sandbox::new();
    for level in ["6x6", "03-not-the-nearest"] {
        let mut pty = sandbox.at_terminal(&format!("live {level} --auto --tick 1"));
        assert!(
            pty.shows("Score")
                .press("wasdxz+\r")
                .shows("You Win!")
                .press("q")
                .exit()
                .success()
        );
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn tab_hands_control_over_and_back() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 20x20 --auto --tick 5");
    stands_still(
        pty.shows("The autopilot is playing")
            .press("\t")
            .shows("Press an arrow key"),
    );
    pty.press("\t++++++++++++++++++++++++++++++")
        .shows("You Win!");
}

#[test]
fn neither_a_restart_nor_the_menu_loses_the_game_to_be_saved() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 9x9 --step --save game");
    pty.shows("Moves   0")
        .press("wm")
        .shows("m: back")
        .press("ma")
        .shows("Moves   2");
    assert!(
        pty.press("r")
            .shows("Moves   0")
            .press("m\r")
            .shows("Par     9")
            .press("q")
            .exit()
            .success()
    );
    assert!(sandbox.read("game").ends_with("moves: wa\n"));
}

#[test]
fn a_level_from_a_folder_shows_its_warning() {
    let sandbox = Sandbox::with("pack/a.txt", "1 3\n1 0 2\nfod: fixed");
    sandbox
        .at_terminal("live pack")
        .shows("a.txt")
        .press("\r")
        .shows("unknown option `fod`");
}

#[test]
fn a_replay_pauses_and_steps_both_ways() {
    let sandbox = Sandbox::new();
    sandbox.play("classic --food fixed --save game", "wwwaaa");
    let mut pty = sandbox.at_terminal("replay game --tick 10");
    pty.shows("You Win!")
        .shows("Moves   6 of 6")
        .press("\x1b[D\x1b[D")
        .shows("Moves   4 of 6")
        .shows("Paused");
    pty.press("\x1b[C")
        .shows("Moves   5 of 6")
        .press("+")
        .shows("Speed   125/s")
        .press(" ")
        .shows("You Win!");
    pty.press("\x1b[H")
        .shows("Moves   0 of 6")
        .press("\x1b[F")
        .shows("Moves   6 of 6");
    assert!(pty.press("q").exit().success());
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_replay_shows_the_fatal_move() {
    let sandbox = Sandbox::new();
    sandbox.play("1x3 --food fixed --save game", "dd");
    sandbox
        .at_terminal("replay game")
        .shows("> │")
        .shows("The fatal move was right (d).");
}

#[test]
fn a_level_with_a_par_opens_key_by_key_with_its_rules_and_its_note() {
    let level = "1 6\n1 0 0 0 0 2\nfood: fixed\nlength: 3\npar: 5\nnote: Just walk.";
    let sandbox = Sandbox::with("level", level);
    let mut pty = sandbox.at_terminal("live level");
    pty.shows("One key is one move")
        .shows("Eat the food.")
        .shows("2 cells more")
        .shows("Just walk.");
    pty.press("dda")
        .shows("cannot turn back")
        .press("ryy")
        .shows("o═══@")
        .shows("Moves   2");
    assert!(!pty.text().contains("Seed"));
    for flag in ["--tick 500", "--difficulty easy"] {
        sandbox
            .at_terminal(&format!("live level {flag}"))
            .shows("to start")
            .press("dp")
            .shows("Paused");
    }
}

#[test]
fn enter_after_an_arena_starts_it_with_a_fresh_seed() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 1x9 --step --seed 4000000000");
    pty.shows("Seed    4000000000")
        .press("w")
        .shows("Enter: new game  r: again  m: menu");
    assert!(
        !pty.press("\r")
            .shows("One key")
            .whole_frame()
            .text()
            .contains("4000000000")
    );
}

#[test]
fn ascii_draws_nothing_else_and_chosen_keys_win() {
    let sandbox = Sandbox::with(
        "level",
        "2 4\n1 0 0 3\n0 0 0 2\nlength: 4\nfood: fixed\ntitle: 蛇 é",
    );
    for (variables, flags) in [
        ("", "--ascii --keys zqsd"),
        ("SNAKE_ASCII=1 SNAKE_KEYS=ZQSD", ""),
    ] {
        let mut pty = sandbox.at_terminal_with(variables, &format!("live level --step {flags}"));
        pty.shows("Backspace undo")
            .shows("Ctrl-C    quit")
            .press("ddsqz")
            .shows("Moves   5");
        pty.press("\x7f")
            .shows(r"|  o=\ XX|")
            .press("?")
            .shows("so do zqsd and WASD");
        pty.press(" m").shows("SNAKE");
        assert!(pty.bytes.is_ascii());
    }
    snake("live --keys aab", "")
        .exits(2)
        .reports("four different keys");
}
