//! What the solver tells an author: the win, what does not matter, and the hardest change.

use super::*;

#[test]
fn the_win_is_stepped_through_move_by_move() {
    // The route crosses the cell on which it began.
    let sandbox = Sandbox::with("level", "X X $ _\n$ _ @ _\nfood: fixed\n");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 6").press("s");
    pty.shows("solution: w dsaaa")
        .shows("Move 0 of 6. Next: up.");
    shows_board(&mut pty, &["│████1>v │", "│2 . @ < │"]);
    pty.press(&RIGHT.repeat(3)).shows("Move 3 of 6.");
    shows_board(&mut pty, &["│████. o │", "│2 < < @ │"]);
    pty.press(LEFT).shows("Move 2 of 6.");
    pty.press(UP).shows("Move 1 of 6.");
    pty.press(DOWN).shows("Move 6 of 6. The puzzle is won.");
    pty.press(HOME).shows("Move 0 of 6.");
    pty.press("3").shows("Esc goes back");
    assert!(pty.press("sq").exit().success());
}

#[test]
fn the_steps_show_a_gate_and_an_exit_open() {
    let sandbox = Sandbox::with("level", "X X X X X\n@ $ P G E\n");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 4").press("s");
    shows_board(&mut pty, &["│@ 1>P>G>E │"])
        .shows("1>")
        .shows("P>")
        .shows("G>");
    shows_board(pty.press(RIGHT).press(RIGHT), &["│. o═@pg>E*│"]);
}

#[test]
fn the_route_can_stay_on_and_follow_the_edits() {
    let sandbox = Sandbox::with("level", "@ _ $\n_ _ _\nfood: fixed\n");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2").press(&format!("s\r{RIGHT}3"));
    pty.shows("solution: sddw")
        .resize(NARROW.0, NARROW.1)
        .shows("│> > ^ │");
    // The arrows are not as faint as the dots that they replace.
    let arrow = pty.screen().cell(3, 1).unwrap();
    assert_eq!(arrow.contents(), ">");
    assert_eq!(arrow.fgcolor(), vt100::Color::Default);
}

#[test]
fn a_long_solution_scrolls_with_the_steps() {
    let sandbox = Sandbox::with("level", format!("@{}$\nfood: fixed", "_".repeat(199)));
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 200").press("s").shows("ddd...");
    pty.press(END).shows("solution: ...ddd").shows("o═@ │");
}

#[test]
fn rules_and_pieces_that_the_par_does_not_depend_on_are_named() {
    let sandbox = Sandbox::with("level", "@ _ E\nP G _\ntail: vacates\n");
    edit(&sandbox, "")
        .shows("the par does not depend on `tail`")
        .shows("the gate at row 2, column 2 does not matter")
        .shows("G!");
}

#[test]
fn the_level_is_played_and_the_hardest_change_is_applied_only_if_asked() {
    let sandbox = Sandbox::with("level", "2 3\n1 0 2\n0 0 0\nfood: fixed");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2")
        .press("pdd")
        .shows("You Win! 2 moves, exactly par.")
        .shows("q: edit again")
        .press("q");
    pty.press("h")
        .shows("Enter applies it")
        .press(&format!("{DOWN}\r{CTRL_S}"))
        .shows("Saved, with par 2");
    pty.press("h")
        .shows("Hardest: ")
        .press("\r")
        .shows("(unsaved)")
        .shows("fewest moves 4");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn the_offer_says_what_speaks_against_it() {
    // No change of one cell gives this rule a use.
    let sandbox = Sandbox::with("level", "@ _ $ _\nfood: fixed\ntail: vacates");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2").press("h").shows("Hardest: ");
    pty.shows("With it, `tail` will not matter.");

    let sandbox = Sandbox::with("level", "@ _\n$ $\nfood: fixed");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2").press("h").shows("Hardest: ");
    pty.shows("2 ways.").shows("It raises the ways from 1.");
}

#[test]
fn the_best_change_so_far_is_offered_while_the_search_goes_on() {
    // The first change that is tried is harder, and there are a quarter of a million more.
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "--size 300x300");
    pty.press(&format!("2{RIGHT}{RIGHT}1"))
        .shows("fewest moves 2")
        .press("h");
    pty.shows("Best so far: ").shows("Still searching");
    pty.press("\r").until("another par", |pty| {
        pty.text().contains("fewest moves") && !pty.text().contains("fewest moves 2;")
    });
}
