//! The full-screen game.

use std::time::Duration;

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox, snake};

/// Fails if the screen changes over several ticks. The board must be on it, or this cannot fail.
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
        "3 5\n1 2 0 0 3\n0 0 0 0 2\n0 0 0 0 0\nfood: fixed\nlength: 5\ntitle: A room",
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
    pty.shows_cells(&["o # # _ X", "_ # # _ $", "_ @ _ _ _"])
        .resize(80, 11);
    pty.shows("arrows    steer     ┌──────────┐ A room\n")
        .shows("z         undo      │o═══╗ . ██│\n")
        .shows("y         redo      │. ╔═╝ . $ │ Score   1\n")
        .shows("Tab       hint      │. @ . . . │ Length  6\n")
        .shows("?         keys      └──────────┘ Moves   5\n");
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
            .starts_with("Game Over!\ncause: edge, score: 1, length: 2, moves: 5\n")
    );
    assert!(sandbox.read("game").ends_with("moves: wwwww\n"));
}

#[test]
fn space_stops_the_clock_and_starts_it_again() {
    let sandbox = Sandbox::with(
        "ring",
        "2 9\n100000000\n000000002\nfood: fixed\nedges: wrap",
    );
    let mut pty = sandbox.at_terminal("live ring --tick 10");
    stands_still(pty.shows("to start").press("d ").shows("Paused"));
    pty.press(" ")
        .until("the pause to end", |pty| !pty.text().contains("Paused"));
}

#[test]
fn the_key_list_stops_the_clock() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("live 1x15 --food fixed --tick 100");
    // A snake that ran on behind the list would reach the food or the edge in this time.
    pty.shows("to start")
        .press("d?")
        .shows("so do WASD and hjkl")
        .listen(Duration::from_millis(1200));
    pty.press("\x1b").shows("Length").whole_frame();
    assert!(pty.text().contains("Paused"), "{}", pty.text());
}

#[test]
fn a_window_too_small_to_play_in_stops_the_clock() {
    let sandbox = Sandbox::new();
    let arguments = "live 9x9 --edges wrap --goal 9 --auto --tick 1";
    let command: Vec<&str> = [SNAKE].into_iter().chain(arguments.split(' ')).collect();
    let mut pty = Pty::start(&command, &sandbox.path(""), (20, 6));
    pty.shows("too small").listen(Duration::from_millis(300));
    pty.resize(40, 20)
        .shows(&format!("└{}┘", "╌".repeat(18)))
        .whole_frame();
    assert!(
        pty.text().contains("Score 0 of 9  Length"),
        "{}",
        pty.text()
    );
    assert!(pty.text().contains("Paused"), "{}", pty.text());
}

#[test]
fn a_level_that_asks_for_few_moves_counts_them_in_real_time() {
    let sandbox = Sandbox::new();
    sandbox
        .at_terminal("live sprint --tick 60000")
        .shows("Moves   0")
        .press("w")
        .shows("Moves   1");
    let mut pty = sandbox.at_terminal("live classic");
    assert!(!pty.shows("to start").text().contains("Moves"));
}

#[test]
fn the_line_on_leaving_describes_the_board_on_the_screen() {
    let sandbox = Sandbox::with("level", "1 4\n1 2 0 2\nfood: fixed\npar: 3");
    for flags in ["", "--save game"] {
        let mut pty = sandbox.at_terminal(&format!("live level {flags}"));
        pty.shows("Moves").press("dw").shows("Game Over!");
        assert!(!pty.whole_frame().text().contains("Best"));
        assert!(pty.press("rq").exit().success());
        assert_eq!(pty.text().trim(), "score: 0, length: 1, moves: 0");
    }
    assert!(sandbox.read("game").ends_with("moves: dw\n"));
}

#[test]
fn the_first_hint_is_the_authors_and_is_not_help() {
    let level = "1 4\n1 0 0 2\nfood: fixed\npar: 3\nhint: Look east.";
    let sandbox = Sandbox::with("level", level);
    let mut pty = sandbox.at_terminal("live level");
    assert!(!pty.shows("One key").text().contains("Look east"));
    pty.press("\t").shows("hint: Look east. (Another hint");
    pty.press("d").shows("Moves   1").whole_frame();
    assert!(pty.text().contains("hint: Look east.\n"), "{}", pty.text());
    pty.press("dd").shows("You Win!");
    sandbox.run("levels level").prints("* solved in par");
    pty.press("r\t").shows("hint: right (d)");
}

#[test]
fn a_story_that_does_not_fit_says_where_the_rest_is() {
    let note = "note: On and on it goes.\n".repeat(44);
    let sandbox = Sandbox::with("level", format!("1 3\n1 0 2\n{note}note: The end."));
    let mut pty = sandbox.at_terminal("live level");
    assert!(!pty.shows("(? shows the rest)").text().contains("The end."));
    pty.press("?").shows("The end.");
}

#[test]
fn the_key_list_leaves_a_small_window_room_for_the_rules_and_the_note() {
    let sandbox = Sandbox::with("level", "@ P G E\nnote: The end.");
    let command = [SNAKE, "live", "level", "--step"];
    for size in [(44, 16), (80, 11)] {
        let mut pty = Pty::start(&command, &sandbox.path(""), size);
        pty.shows("lists the").press("?").shows("goes back.");
        pty.whole_frame().shows("z: undo").shows("The end.");
    }
}

#[test]
fn a_window_that_was_narrow_is_laid_out_like_any_other() {
    let sandbox = Sandbox::with("level", "@ P G E");
    let mut fresh = sandbox.at_terminal("live level");
    let screen = fresh.shows("lists the keys.").whole_frame().text();
    let mut pty = Pty::start(&[SNAKE, "live", "level"], &sandbox.path(""), (20, 6));
    pty.shows("too small").resize(80, 24);
    assert_eq!(pty.shows("lists the keys.").whole_frame().text(), screen);
}

#[test]
fn the_panel_cuts_off_no_figure() {
    let sandbox = Sandbox::with(
        "level",
        "@ P G E\npar: 3\ntitle: A title that takes two lines",
    );
    sandbox
        .at_terminal("live level --tick 500")
        .shows("Exit    open");
    let seed = u64::MAX.to_string();
    sandbox
        .at_terminal(&format!("live classic --seed {seed}"))
        .shows(&seed);
    sandbox.play(
        "1x9 --edges wrap --food fixed --save game",
        "d".repeat(12_345),
    );
    sandbox
        .at_terminal("replay game")
        .shows("Moves")
        .press("\x1b[F")
        .shows("12345 of 12345");
}

#[test]
fn a_large_board_points_to_no_food_that_was_eaten() {
    let row = format!("2120002{}", "0".repeat(93));
    let sandbox = Sandbox::with("wide", format!("1 100\n{row}\nfood: fixed"));
    let mut pty = sandbox.at_terminal("live wide --step");
    pty.shows("│$ @ $ ").press("a").shows("│@═o $ ");
    // Both keys come before the next frame, so the score is never drawn as 0.
    pty.press("zd").shows("│$ o═@ ");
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
        .shows("\n╎. ");
    pty.press(&"d".repeat(148)).shows("@ $ │");
}

#[test]
fn the_autopilot_and_the_solver_win_and_set_no_best() {
    let sandbox = Sandbox::new();
    for level in ["6x6", "03-not-the-nearest"] {
        let mut pty = sandbox.at_terminal(&format!("live {level} --auto --tick 1"));
        assert!(
            pty.shows("Length")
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
        .shows_cells(&["o # @ _ _ $"])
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
            .shows_small(&[r"|. o=\ XX|", "|. @=/ $ |"])
            .press("?")
            .shows("so do zqsd and WASD");
        pty.press(" m").shows("SNAKE");
        assert!(pty.bytes.is_ascii());
    }
    snake("live --keys aab", "")
        .exits(2)
        .reports("four different keys");
    let mut pty = sandbox.at_terminal_with("SNAKE_KEYS=aab", "live");
    assert_eq!(pty.exit().exit_code(), 2);
    pty.shows("'aab' for SNAKE_KEYS");
    sandbox
        .at_terminal_with("SNAKE_KEYS=aab", "live --keys zqsd")
        .shows("[Campaign]");
}
