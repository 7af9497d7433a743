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
score: 1   moves: 1
Eat both foods. Moving onto the tail kills.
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
        .shows("\n`pause` is not a move")
        .shows("moves: 1\n");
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
        .shows("moves: 50\n")
        .shows(PROMPT);
    let top = format!(
        "100x200\n(rows 1-18 of 100, columns 81-120 of 200)\n{}@ _",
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

#[test]
fn the_screen_tells_the_rules_the_growth_the_note_and_the_tail() {
    let rules = "food: fixed\ngoal: 2\nedges: wrap\ntail: vacates\nlength: 4";
    let level =
        format!("2 6\n1 0 0 0 0 0\n2 2 2 0 0 0\n{rules}\nnote: Think \x1b first.\nnote: Then act.");
    let sandbox = Sandbox::with("level", level);
    let mut pty = sandbox.at_terminal("level");
    pty.shows("Eat any 2 of the 3 foods. The edges wrap. The head may enter")
        .shows("3 cells more as it moves, to length 4.");
    pty.shows("\nThink \\u{1b} first. Then act.\n")
        .press("dd\n")
        .shows("o-#-@ _")
        .shows("o: tail")
        .shows("1 cell more");
}

#[test]
fn every_built_in_level_opens_whole_in_80_by_24_with_its_rules() {
    let sandbox = Sandbox::new();
    for line in sandbox.run("levels").out.lines() {
        let name = line.split(' ').next().unwrap();
        let text = sandbox.at_terminal(name).shows(PROMPT).text();
        assert!(
            text.contains("\nEat ") || text.contains("\nReach "),
            "{text}"
        );
        assert!(text.contains(" the tail "), "{text}");
        assert!(!text.contains("(rows"), "{text}");
        assert_eq!(
            text.contains("seed: "),
            !line.contains(" puzzle "),
            "{text}"
        );
    }
    let mut tall = sandbox.at_terminal("19x9");
    assert!(
        tall.shows("$ food  @ head")
            .shows(PROMPT)
            .text()
            .starts_with("19x9\n")
    );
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
fn new_draws_another_seed_and_a_second_save_makes_no_backup() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("9x9 --seed 4000000000");
    pty.press("w save game\nnew\na save game\nq\n").exit();
    let game = sandbox.read("game");
    assert!(
        game.ends_with("moves: a\n") && !game.contains("4000000000"),
        "{game}"
    );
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
fn a_long_path_leaves_the_files_name_in_the_heading() {
    let path = format!("{}/cave.txt", "far/".repeat(30));
    let sandbox = Sandbox::with(&path, "1 3\n1 0 2\nmoves: d");
    for command in ["", "replay"] {
        sandbox
            .at_terminal(&format!("{command} {path}"))
            .shows("cave.txt");
    }
}
