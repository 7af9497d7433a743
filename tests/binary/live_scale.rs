//! A board that is drawn as large as the window allows.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::pty::Pty;
use crate::sandbox::Sandbox;

const FIVE_BY_SIX: &str = "\
X _ _ _ _ E
X _ _ X G X
X $ _ P _ X
> > @ X _ X
X X _ _ _ X
";

/// The snake wins with `dsasdwddd`.
const GATED: &str = "@ $ _ X _\n_ _ _ G E\n$ P _ X _\npar: 9";

/// A wide window in which a board of three rows, with a short story, has this `scale`.
fn window_for(scale: usize) -> (u16, u16) {
    (200, 3 * scale as u16 + 8)
}

#[test]
fn a_small_puzzle_takes_half_the_height_or_more_on_every_screen() {
    let sandbox = Sandbox::with("level", FIVE_BY_SIX);
    sandbox.play("level --save game", "w");
    for arguments in ["live level --step", "replay game", "edit level"] {
        for (width, height) in [(80, 24), (120, 40)] {
            let scale = sandbox
                .in_window("", arguments, (width, height))
                .board(5)
                .scale;
            let lines = 5 * scale;
            assert!(2 * lines >= height.into(), "{arguments}: {lines} lines");
        }
    }
}

#[test]
fn the_scale_follows_the_window() {
    let sandbox = Sandbox::with("level", FIVE_BY_SIX);
    let mut pty = sandbox.at_terminal("live level --step");
    for (width, height, scale) in [(120, 40, 6), (80, 14, 1), (80, 24, 3), (40, 60, 3)] {
        pty.resize(width, height).shows_scale(5, scale);
    }
}

#[test]
fn the_keys_give_way_to_the_board_and_the_figures_stay() {
    let sandbox = Sandbox::with("level", "2 9\n100000002\n333333333");
    let mut pty = sandbox.at_terminal("live level --step --food fixed");
    assert_eq!(pty.board(2).scale, 3);
    pty.shows("Moves   0").shows("?         keys");
}

#[test]
fn the_board_holds_still_through_a_hint_a_death_and_the_win() {
    let hint = "Go round by the food in the corner. ".repeat(5);
    let sandbox = Sandbox::with("level", format!("{GATED}\nhint: {hint}"));
    let mut pty = sandbox.at_terminal("live level");
    let place = |pty: &mut Pty| {
        let board = pty.board(3);
        (board.origin, board.scale)
    };
    let at_first = place(pty.shows("One key"));
    for (keys, words) in [
        ("\t", "(Another hint"),
        ("w", "Game Over!"),
        ("zdsasdwddd", "You Win!"),
    ] {
        assert_eq!(place(pty.press(keys).shows(words)), at_first, "{words}");
    }
}

#[test]
fn every_piece_shows_under_the_snake_at_every_scale_without_colour_and_in_ascii() {
    for variables in ["NO_COLOR=1", "NO_COLOR=1 SNAKE_ASCII=1", "SNAKE_ASCII=1"] {
        for scale in 1..=7 {
            let sandbox = Sandbox::with("level", GATED);
            let mut pty = sandbox.in_window(variables, "live level", window_for(scale));
            pty.shows_scale(3, scale)
                .shows_cells(&["@ $ _ X _", "_ _ _ G E", "$ P _ X _"])
                .press("dsasd")
                .shows_cells(&["_ _ _ X _", "o _ _ g* E*", "# @p _ X _"])
                .press("wd")
                .shows_cells(&["_ _ _ X _", "_ # @ g* E*", "_ op _ X _"])
                .press("dd")
                .shows_cells(&["_ _ _ X _", "_ _ o #g @e", "_ P _ X _"]);
            assert_eq!(pty.bytes.is_ascii(), variables.contains("ASCII"));
            assert_eq!(pty.colours().is_empty(), variables.contains("NO_COLOR"));
        }
    }
}

#[test]
fn the_head_faces_its_way_at_every_scale() {
    let sandbox = Sandbox::with("level", "_ _ _\n_ @ _\n_ _ _\nfood: fixed");
    for scale in 2..=7 {
        let mut pty = sandbox.in_window("NO_COLOR=1", "live level --step", window_for(scale));
        pty.shows_scale(3, scale);
        let mut heads = BTreeSet::new();
        // The snake has no neck, so nothing but the head can show the way.
        for (moves, keys) in (1..).zip(["sw", "ws", "ad", "da"]) {
            pty.press(keys).shows(&format!("Moves   {}", 2 * moves));
            heads.insert(pty.board(3).sprite(1, 1));
        }
        assert_eq!(heads.len(), 4, "{heads:#?}");
    }
}

#[test]
fn coils_that_lie_side_by_side_do_not_touch() {
    let sandbox = Sandbox::with("level", "> v @\n^ v ^\n^ > ^\nfood: fixed");
    for scale in 2..=7 {
        let mut pty = sandbox.in_window("NO_COLOR=1", "live level --step", window_for(scale));
        let board = pty.shows_scale(3, scale).board(3);
        for col in 0..3 {
            for line in board.sprite(1, col) {
                let has_gaps = line.starts_with(' ') && line.ends_with(' ');
                assert!(has_gaps && line.contains('█'), "{}", pty.text());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_size_of_window_stops_a_game_or_the_editor(
        command in select(vec!["live level --step", "edit level"]),
        level in select(vec!["@ E", "4 1\n1\nP\nG\nE", GATED, FIVE_BY_SIX]),
        sizes in vec((2..160_u16, 1..60_u16), 12),
    ) {
        let sandbox = Sandbox::with("level", level);
        let mut pty = sandbox.at_terminal(command);
        pty.shows("@");
        for (width, height) in sizes {
            // A frame for a new size begins by clearing the screen.
            pty.bytes.clear();
            pty.resize(width, height).press("\x1b[C").until("a new frame", |pty| {
                pty.bytes.windows(4).any(|bytes| bytes == b"\x1b[2J")
            });
        }
        prop_assert!(pty.press("\x03").exit().success(), "{}", pty.text());
    }
}
