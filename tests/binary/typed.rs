//! The words of the turn-based game at a terminal.

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox};

pub const PROMPT: &str = "press Enter (? for help, q to quit) >";

#[test]
fn death_drops_the_rest_of_the_line_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("classic --food fixed --seed 1");
    pty.press("ddw restart\n")
        .shows("Game Over!\nThe snake hit the edge. The fatal move was right (d).")
        .shows("moves: 2\n");
    pty.press("a\n")
        .shows("cannot move")
        .press("undo\n")
        .shows("moves: 1\n")
        .shows(PROMPT);
    pty.press("restart wwwaaa\n").shows("You Win!").press("\n");
    assert!(pty.exit().success());
    assert!(pty.text().contains("_ _ @-#-#-o _\n"));
    assert!(
        pty.text()
            .trim_end()
            .ends_with("You Win!\nscore: 3, length: 4, moves: 6")
    );
}

#[test]
fn an_undo_works_on_the_line_that_ended_the_game() {
    for (line, moves) in [("ddz", "d"), ("ddzw", "dw"), ("ddaa undo w", "dw")] {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal("classic --food fixed --save game");
        pty.press(&format!("{line}\n"))
            .shows("ended the game, and was taken back");
        assert!(pty.press("q\n").exit().success());
        let game = sandbox.read("game");
        assert!(
            game.contains(&format!("moves: {moves}\n")),
            "{line}: {game}"
        );
    }
}

#[test]
fn a_person_gets_a_fresh_seed_of_at_most_nine_digits() {
    let seed_of_a_game = || -> u64 {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal("");
        assert!(pty.shows(PROMPT).press("q\n").exit().success());
        let text = pty.text();
        let (_, seed) = text.rsplit_once("seed: ").unwrap();
        seed.trim().parse().unwrap()
    };
    let first = seed_of_a_game();
    let second = seed_of_a_game();
    assert_ne!(first, second);
    assert!(first.max(second) < 1_000_000_000);
}

#[test]
fn the_typed_save_takes_the_rest_of_the_line_and_spares_other_files() {
    let sandbox = Sandbox::with("notes", "mine");
    let mut pty = sandbox.at_terminal("classic");
    pty.press("w save My Game #1.txt\n")
        .shows("saved to My Game #1.txt");
    pty.press("save notes\n")
        .shows("not a saved game")
        .press("save\n")
        .shows("needs a file name");
    assert!(sandbox.read("My Game #1.txt").ends_with("moves: w\n"));
    assert_eq!(sandbox.read("notes"), "mine");
}

#[test]
fn a_long_search_shows_progress_and_wipes_it() {
    let sandbox = Sandbox::new();
    // The search ends when its reader does, which is when the test presses Enter.
    let reader =
        "exec 3<&0; cat <&3 > /dev/null & stty -echo < /dev/tty; read _ < /dev/tty; kill $!";
    let script = format!("'{SNAKE}' solve 500x500 | {{ {reader}; }}");
    let mut pty = Pty::start(&["sh", "-c", &script], &sandbox.path(""), (80, 24));
    assert!(pty.shows(" s: length ").press("\n").exit().success());
    assert_eq!(pty.text().trim(), "");
}

#[test]
fn redo_follows_undo_and_restart_until_another_move() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9 --food fixed --save game");
    pty.press("wwa z restart redo redo redo\n")
        .shows("moves: 3\n");
    pty.press("redo\n").shows("no move to redo");
    pty.press("zz d redo\n")
        .shows("moves: 2\n")
        .shows("no move to redo");
    pty.press("z redo\nq\n").exit();
    assert!(sandbox.read("game").ends_with("moves: wd\n"));
}

#[test]
fn new_draws_another_seed() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9 --seed 4000000000");
    pty.press("w\nnew\na save game\nq\n").exit();
    let game = sandbox.read("game");
    assert!(game.ends_with("moves: a\n"), "{game}");
    assert!(!game.contains("4000000000"), "{game}");
}

#[test]
fn saving_a_game_again_makes_no_backup_and_saving_another_does() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9");
    pty.press("w save game\na save game\nq\n").exit();
    assert!(sandbox.read("game").ends_with("moves: wa\n"));
    assert!(!sandbox.path("game.bak").exists());
    sandbox
        .at_terminal("9x9")
        .press("d save game\n")
        .shows("kept as game.bak");
}

#[test]
fn a_hint_says_what_to_type() {
    let sandbox = Sandbox::with("trap", "2 5\n2 1 0 0 2\n3 3 0 0 0\nfood: fixed");
    sandbox
        .at_terminal("trap")
        .press("aa\nhint\n")
        .shows("after 2 undos it can be won: type zz\n");
    sandbox
        .at_terminal("live trap --step")
        .shows("Moves")
        .press("aa\t")
        .shows("press z 2 times");
}

#[test]
fn the_screen_is_drawn_again_after_fg() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&["sh", "-i"], &sandbox.path(""), (80, 24));
    pty.press(&format!("'{SNAKE}' 9x9\n"))
        .shows(PROMPT)
        .press("\x1a")
        .shows("Stopped");
    pty.press("fg\n")
        .until("a new screen", |pty| !pty.text().contains("Stopped"));
    pty.shows(PROMPT).press("w\n").shows("moves: 1 ");
}

#[test]
fn retyping_an_undone_move_keeps_the_rest_to_redo() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9 --food fixed --save game");
    pty.press("wad undo undo a redo\nq\n").exit();
    assert!(sandbox.read("game").contains("moves: wad\n"));
}

#[test]
fn r_and_y_restart_and_redo_at_a_terminal_and_not_in_a_script() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9 --food fixed");
    pty.press("wwa\n").shows("moves: 3\n");
    pty.press("r\n").shows("moves: 0\n");
    pty.press("Y\n").shows("moves: 1\n");
    pty.press("yy\n").shows("moves: 3\n");
    sandbox
        .play("9x9 --food fixed --quiet", "ww r y")
        .prints("moves: 2,")
        .reports("`r` is not a move")
        .reports("`y` is not a move");
}

#[test]
fn enter_after_a_death_takes_the_move_back_in_a_puzzle_and_ends_an_arena() {
    let sandbox = Sandbox::with("level", "1 4\n0 1 0 2");
    let mut puzzle = sandbox.at_terminal("level --food fixed");
    puzzle.press("aa\n").shows("Enter to take that move back");
    puzzle.press("\n").shows("moves: 1\n").shows(PROMPT);
    puzzle.press("ddd\n").shows("You Win!");

    let mut arena = sandbox.at_terminal("level");
    arena.press("aa\n").shows("Enter to quit");
    assert!(arena.press("\n").exit().success());
    assert!(arena.text().contains("cause: edge"));
}

#[test]
fn the_first_hint_is_the_authors_and_is_no_help() {
    let level = "1 3\n1 0 2\nfood: fixed\nhint: Look \x1b to\nhint: the right.";
    let sandbox = Sandbox::with("level", level);
    let mut pty = sandbox.at_terminal("level");
    assert!(!pty.shows(PROMPT).text().contains("Look"));
    pty.press("hint\n")
        .shows("hint: Look \\u{1b} to the right.");
    pty.press("?\n").shows("take back").shows("hint: Look");
    pty.press("dd\n").shows("You Win!");
    sandbox.run("levels level").prints("+ solved");

    let helped = Sandbox::with("level", level);
    let mut pty = helped.at_terminal("level");
    pty.press("hint\nhint\n").shows("hint: right (d)");
    pty.press("dd\n").shows("Solved with help!");

    let piped = sandbox.play("level", "hint").prints("hint: right (d)");
    assert!(!piped.out.contains("Look"));
}

#[test]
fn after_a_restart_every_front_end_saves_the_last_game_with_a_move() {
    let sandbox = Sandbox::new();
    sandbox.play("9x9 --food fixed --save piped", "wwaa restart");
    let mut typed = sandbox.at_terminal("9x9 --food fixed --save typed");
    typed.press("wwaa restart\nq\n").exit();
    assert!(typed.text().contains("length: 1, moves: 0"));
    let mut live = sandbox.at_terminal("live 9x9 --food fixed --step --save live");
    live.shows("Moves").press("wwaarq").exit();
    for file in ["piped", "typed", "live"] {
        assert!(sandbox.read(file).contains("moves: wwaa\n"), "{file}");
    }
}
