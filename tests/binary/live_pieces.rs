//! Exits, plates, gates and the body on the full screen.

use crate::sandbox::Sandbox;

/// The snake wins with `dsasdwddd`.
const GATED: &str = "@ $ _ X _\n_ _ _ G E\n$ P _ X _\npar: 9";

#[test]
fn each_piece_shows_whether_it_is_open_and_whether_the_snake_is_on_it() {
    let sandbox = Sandbox::with("level", GATED);
    for variables in ["", "NO_COLOR=1"] {
        let mut pty = sandbox.at_terminal_with(variables, "live level");
        pty.shows_small(&["│@ $ . ██. │", "│. . . G▒E │", "│$ P . ██. │"]);
        pty.shows("Plates  0 of 1")
            .shows("Gate    shut")
            .shows("Exit    shut")
            .shows("P plate  G▒ gate (g* open)  E exit (E* open)  p g e under the snake")
            .shows("then enter the exit.")
            .shows("Entering a gate kills")
            .shows("tail kills.");

        pty.press("dsasdwd").shows("Moves   7");
        pty.shows_small(&["│. . . ██. │", "│. ╔═@ g*E*│", "│. op. ██. │"]);
        pty.shows("Plates  1 of 1")
            .shows("Gate    open")
            .shows("Exit    open");

        pty.press("dd").shows("You Win!");
        pty.shows_small(&["│. . . ██. │", "│. . o══g@e│", "│. P . ██. │"]);
    }
}

#[test]
fn ascii_tells_the_pieces_and_the_turns_of_the_body_apart() {
    let sandbox = Sandbox::with("level", "> > v G\n^ @ < P\n^ < < E");
    let mut pty = sandbox.at_terminal("live level --ascii");
    pty.shows_small(&[r"|/===\ G#|", r"|| @=/ P |", r"|\===o E*|"]);
    assert!(pty.shows("G# gate").bytes.is_ascii());
}

#[test]
fn a_tail_that_can_be_entered_is_drawn_and_described_differently() {
    let sandbox = Sandbox::with("level", "> v $\n@ < _\nfood: fixed");
    let mut pty = sandbox.at_terminal("live level --step");
    pty.shows_small(&["│o═╗ $ │", "│@═╝ . │"])
        .shows("o tail")
        .shows("Moving onto the tail kills.")
        .press("w")
        .shows("bit its own tail");

    let mut pty = sandbox.at_terminal("live level --step --tail vacates");
    pty.shows_cells(&["~ # $", "@ # _"])
        .shows_small(&["│~═╗ $ │", "│@═╝ . │"])
        .shows("~ tail")
        .shows("may enter the cell that the tail is leaving")
        .press("w")
        .shows_small(&["│@ ~ $ │", "│╚═╝ . │"]);

    // While the snake grows, its tail leaves no cell.
    sandbox
        .at_terminal("live level --step --tail vacates --length 6")
        .shows_small(&["│o═╗ $ │", "│@═╝ . │"]);
}

#[test]
fn a_death_at_a_gate_counts_the_plates_and_enter_takes_it_back() {
    let sandbox = Sandbox::with("level", "@ P G E\n_ P P _");
    let mut pty = sandbox.at_terminal("live level --step");
    pty.shows("Moves")
        .press("dd")
        .shows("with 2 of 3 plates uncovered")
        .shows_cells(&["_ x>p G E*", "_ P P _"])
        .shows_small(&["│. >pG▒E*│", "│. P P . │"]);
    pty.press("\r")
        .shows_small(&["│. @pG▒E*│", "│. P P . │"])
        .shows("Moves   1");
}

#[test]
fn a_score_past_the_goal_stands_alone() {
    let sandbox = Sandbox::with("level", "@ $ $ E\ngoal: 1");
    let mut pty = sandbox.at_terminal("live level --step");
    pty.shows("Moves").press("d").shows("Score   1 of 1\n");
    pty.press("d").shows("Score   2\n");
}

#[test]
fn the_first_key_cannot_turn_a_drawn_snake_into_its_neck() {
    let sandbox = Sandbox::with("level", "> > @ _ _ _\n_ _ _ _ _ _");
    for flags in ["", "--step"] {
        let mut pty = sandbox.at_terminal(&format!("live level {flags}"));
        pty.shows_small(&["│o═══@", "│"])
            .press("a")
            .shows("cannot turn back");
    }
}

#[test]
fn a_replay_and_the_solver_show_the_pieces_too() {
    let sandbox = Sandbox::with("level", GATED);
    sandbox.play("level --save game", "dsasdwddd");
    for command in ["replay game --tick 1", "live level --auto --tick 1"] {
        let mut pty = sandbox.at_terminal(command);
        pty.shows("You Win!")
            .shows_cells(&["_ _ _ X _", "_ _ o #g @e", "_ P _ X _"])
            .shows("Entering a gate kills");
    }
}

#[test]
fn every_level_of_the_campaign_fits_80_by_24_with_its_rules_and_its_note() {
    let sandbox = Sandbox::new();
    let count = sandbox.run("levels campaign").out.lines().count();
    assert!(count > 0);
    let mut pty = sandbox.at_terminal("live campaign");
    for _ in 0..count {
        // Until the menu is drawn whole, the last lines are still those of the game before.
        pty.shows("[Campaign]").whole_frame();
        pty.press("\r").shows("lists the keys.");
        let text = pty.whole_frame().text();
        assert!(text.contains("q         quit"), "{text}");
        assert!(!text.contains("shows the rest"), "{text}");
        pty.press("ms");
    }
}
