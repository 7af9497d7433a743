//! Exits, plates, gates and the drawn body.

use super::*;

const OPEN: &str = "_ _ _ _\n_ @ _ X\n_ _ _ $\n";

#[test]
fn pieces_are_painted_and_make_an_arena_a_puzzle() {
    let sandbox = Sandbox::with("level", "@ $ _ X _\n_ _ _ _ _\n$ _ _ X _\n");
    let mut pty = edit(&sandbox, "");
    pty.press(&format!("{DOWN}{END}E"))
        .shows("its food is now fixed");
    pty.press(&format!("{LEFT}G"))
        .shows("Entering a gate kills")
        .shows("a gate needs a plate");
    pty.press(&format!("{DOWN}{LEFT}{LEFT}P"))
        .shows("fewest moves 9");
    assert_eq!(
        saved(&mut pty, &sandbox),
        "@ $ _ X _\n_ _ _ G E\n$ P _ X _\nfood: fixed\npar: 9\n"
    );
}

#[test]
fn pieces_and_the_body_are_shown_with_colour_without_and_in_ascii() {
    let level = "> > v X X X\n$ @ < X X X\n_ _ _ _ G E\nX X _ P X X\n";
    let sandbox = Sandbox::with("level", level);
    let drawn = [
        "│o═══╗ ██████│",
        "│$ @═╝ ██████│",
        "│. . . . G▒E │",
        "│████. P ████│",
    ];
    let in_ascii = [
        "|o===\\ XXXXXX|",
        "|$ @=/ XXXXXX|",
        "|. . . . G#E |",
        "|XXXX. P XXXX|",
    ];
    for (variables, board, has_colour) in [
        ("", drawn, true),
        ("NO_COLOR=1", drawn, false),
        ("SNAKE_ASCII=1", in_ascii, true),
    ] {
        let mut pty = sandbox.at_terminal_with(variables, "edit level");
        shows_board(&mut pty, &board).shows_cells(&[
            "o # # X X X",
            "$ @ # X X X",
            "_ _ _ _ G E",
            "X X _ P X X",
        ]);
        assert_eq!(!pty.colours().is_empty(), has_colour, "{variables}");
    }
}

#[test]
fn an_exit_is_shown_open_where_there_is_no_food() {
    let sandbox = Sandbox::with("level", "_ @ E\n");
    let mut pty = edit(&sandbox, "");
    shows_board(&mut pty, &["│. @ E*│"]);
}

#[test]
fn the_arrows_lead_the_body_and_all_of_it_is_one_step() {
    let lead = format!("b{LEFT}{UP}{RIGHT}{RIGHT}{DOWN}");
    let coiled = "v < < _\n> @ ^ X\n_ _ _ $\n";
    assert_eq!(edited(OPEN, &format!("{lead}\r")), coiled);
    assert_eq!(edited(OPEN, &format!("{lead}\rz")), OPEN);
    // A brush's key ends the leading, and spares the tail.
    assert_eq!(edited(OPEN, &format!("{lead}3")), coiled);
    assert_eq!(
        edited(coiled, &format!("b{UP}{BACKSPACE}\r")),
        "v < _ _\n> @ _ X\n_ _ _ $\n"
    );
}

#[test]
fn the_body_covers_nothing_and_crosses_only_an_edge_that_wraps() {
    let sandbox = Sandbox::with("level", OPEN);
    let mut pty = edit(&sandbox, "");
    pty.press(&format!("b{RIGHT}{RIGHT}"))
        .shows("only on empty cells");
    pty.press(&format!("{UP}{UP}"))
        .shows("only where the edges wrap");

    let text = edited(&format!("{OPEN}edges: wrap\n"), &format!("b{UP}{UP}\r"));
    assert_eq!(text, "_ v _ _\n_ @ _ X\n_ v _ $\nedges: wrap\n");
}

#[test]
fn the_mouse_drags_the_body_out_of_the_head() {
    // The second report skips a cell, and the last one goes back.
    let drag = stroke(LEFT_BUTTON, &[(1, 1), (0, 1), (0, 3), (0, 2)]);
    assert_eq!(edited_small(OPEN, &drag), "_ v < _\n_ @ _ X\n_ _ _ $\n");
    assert_eq!(edited_small(OPEN, &format!("{drag}z")), OPEN);

    let new_head = format!("\t\t\t\t\t{}", stroke(LEFT_BUTTON, &[(2, 0), (0, 0)]));
    assert_eq!(edited_small(OPEN, &new_head), "v _ _ _\nv _ _ X\n@ _ _ $\n");
    let clicks = format!("b{}{}\r", click(1, 0), click(2, 0));
    assert_eq!(edited_small(OPEN, &clicks), "_ _ _ _\n> @ _ X\n^ _ _ $\n");
}

#[test]
fn an_edit_that_cuts_or_stretches_the_body_says_so() {
    let level = "> > > @ $\n";
    let sandbox = Sandbox::with("level", level);
    let mut pty = edit(&sandbox, "");
    pty.press(&format!("{RIGHT}3")).shows("That cut the body.");
    pty.press("zc").shows("That made the body longer.");
    assert_eq!(saved(pty.press("z"), &sandbox), level);
}
