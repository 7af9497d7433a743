//! The turn-based game at a terminal.

use crate::pty::Pty;
use crate::sandbox::{SNAKE, Sandbox};

const PROMPT: &str = "press Enter (? for help, q to quit) >";

#[test]
fn each_line_redraws_the_board_with_the_legend_and_the_prompt() {
    let sandbox = Sandbox::with(
        "room.txt",
        "2 3\n1 2 3\n0 0 2\nfood: fixed\nseed: 4\ntitle: A \x1b[31mroom\ntial: solid",
    );
    let mut pty = sandbox.at_terminal("room.txt");
    pty.shows("room.txt:7:1: warning: unknown option `tial`")
        .shows(PROMPT)
        .press("\x1b[C\n")
        .shows("score: 1")
        .shows(PROMPT);
    let expected = r"room.txt: A \u{1b}[31mroom
# @ X
_ _ $
score: 1   moves: 1   seed: 4
direction: W(up) A(left) S(down) D(right)
$: food
@: snake head
#: snake tail
X: wall
Type moves and press Enter (? for help, q to quit) >";
    assert_eq!(pty.text().trim_end(), expected);
    assert_ne!(
        pty.screen().cell(1, 2).unwrap().fgcolor(),
        vt100::Color::Default
    );
    pty.press("?\n")
        .shows("take back a move")
        .press("pause\n")
        .shows("`pause` is not a move")
        .shows("moves: 1 ");
}

#[test]
fn many_warnings_leave_the_board_in_view() {
    let sandbox = Sandbox::with(
        "level",
        format!("1 3\n1 0 2\nfood: fixed\n{}", "Some prose.\n".repeat(30)),
    );
    let mut pty = sandbox.at_terminal("level");
    pty.shows("`snake check` shows 28 more warnings")
        .shows(PROMPT);
    assert!(pty.text().starts_with("level\n@ _ $\n"));
}

#[test]
fn death_drops_the_rest_of_the_line_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("classic --food fixed --seed 1");
    pty.press("ddzz restart\n")
        .shows("Game Over!\nThe snake hit the edge.")
        .shows("moves: 2 ");
    pty.press("a\n")
        .shows("cannot move")
        .press("undo\n")
        .shows("moves: 1 ")
        .shows(PROMPT);
    pty.press("restart wwwaaa\n").shows("You Win!").press("\n");
    assert!(pty.exit().success());
    assert!(pty.text().contains("_ _ @ # # # _\n"));
    assert!(
        pty.text()
            .trim_end()
            .ends_with("You Win!\nscore: 3, length: 4, moves: 6, seed: 1")
    );
}

#[test]
fn a_person_gets_a_fresh_seed_of_at_most_nine_digits() {
    let seeds = [(); 2].map(|()| {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal("");
        assert!(pty.shows(PROMPT).press("q\n").exit().success());
        pty.text()
            .trim_end()
            .rsplit(' ')
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    });
    assert!(seeds[0] != seeds[1] && seeds.iter().all(|&seed| seed < 1_000_000_000));
}

#[test]
fn a_large_board_shows_the_part_around_the_head() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("100x200 --food fixed");
    pty.shows(PROMPT)
        .press(&format!("{}\n", "w".repeat(50)))
        .shows("moves: 50 ")
        .shows(PROMPT);
    let top = format!(
        "100x200\n(rows 1-16 of 100, columns 81-120 of 200)\n{}@ _",
        "_ ".repeat(20)
    );
    assert!(pty.text().starts_with(&top), "{}", pty.text());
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
