//! Painting with keys and with the mouse.

use std::time::Duration;

use super::*;

#[test]
fn a_new_puzzle_is_drawn_judged_and_saved_with_its_par() {
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "--size 2x3");
    pty.press(&format!("1{RIGHT}3{RIGHT}2"))
        .shows("winnable, fewest moves 4; easy, 1 way");
    pty.press(&format!("{DOWN}3"))
        .shows("unwinnable")
        .shows("$!")
        .shows("walled off");
    pty.press("z").shows("fewest moves 4");
    assert_eq!(
        saved(&mut pty, &sandbox),
        "2 3\n1 3 2\n0 0 0\nfood: fixed\npar: 4\n"
    );
    assert!(pty.is_put_back());
}

#[test]
fn the_mouse_paints_and_erases_and_a_drag_is_one_step() {
    let level = "2 5\n00000\n10002\n";
    let sandbox = Sandbox::with("level", level);
    let mut pty = edit_small(&sandbox);
    let reports_mouse =
        |pty: &Pty| pty.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    assert!(reports_mouse(&pty));
    pty.press(&stroke(LEFT_BUTTON, &[(0, 0), (0, 4)]))
        .press(&stroke(RIGHT_BUTTON, &[(0, 2)]))
        .press(&click(17, 30))
        .press(CTRL_S)
        .shows("Saved");
    assert_eq!(sandbox.read("level"), "2 5\n33033\n10002\n");
    assert_eq!(saved(pty.press("zz"), &sandbox), level);
    assert!(!reports_mouse(&pty));
}

#[test]
fn the_mouse_hits_its_cell_up_to_each_corner_at_every_scale() {
    for scale in 1..=7 {
        let sandbox = Sandbox::with("level", "3 4\n0000\n0000\n1002\n");
        let mut pty = sandbox.in_window("", "edit level", (8 * scale + 37, 40));
        let (left, top) = pty.shows_scale(3, scale.into()).board(3).origin;
        // A terminal counts its columns and lines from 1.
        let report = |button: u16, column: u16, line: u16| {
            let x = left as u16 + column + 1;
            let y = top as u16 + line + 1;
            format!("\x1b[<{button};{x};{y}M")
        };
        for column in [2 * scale, 4 * scale - 1] {
            for line in [scale, 2 * scale - 1] {
                pty.press(&report(LEFT_BUTTON, column, line))
                    .shows_cells(&["_ _ _ _", "_ X _ _", "@ _ _ $"])
                    .press(&report(RIGHT_BUTTON, column, line))
                    .shows_cells(&["_ _ _ _", "_ _ _ _", "@ _ _ $"]);
            }
        }
        // The last click is on the border, just past the last cell.
        pty.press(&report(LEFT_BUTTON, 0, 0))
            .press(&report(LEFT_BUTTON + DRAGGED, 8 * scale - 1, scale - 1))
            .press(&report(LEFT_BUTTON, 8 * scale, scale));
        assert_eq!(saved(&mut pty, &sandbox), "3 4\n3333\n0000\n1002\n");
    }
}

#[test]
fn a_drag_that_leaves_the_board_paints_nothing_on_its_way_back() {
    let keys = stroke(LEFT_BUTTON, &[(0, 0), (0, 9), (0, 4)]);
    assert_eq!(
        edited_small("2 5\n00000\n10002\n", &keys),
        "2 5\n30003\n10002\n"
    );
}

#[test]
fn picking_a_brush_for_the_mouse_paints_nothing() {
    let level = "2 3\n000\n100\n";
    let food_in_palette = "\x1b[<0;19;4M";
    for pick in ["2", "\t\t\t\t\t\t", food_in_palette] {
        let keys = format!("{}{pick}{}", click(0, 0), click(0, 2));
        assert_eq!(edited_small(level, &keys), "2 3\n302\n100\n", "{pick:?}");
    }
    // An arrow brings the cursor back into use.
    let keys = format!("{}{RIGHT}2", click(0, 0));
    assert_eq!(edited_small(level, &keys), "2 3\n320\n100\n");
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let sandbox = Sandbox::new();
    edit(&sandbox, "--size 300x300")
        .press(&DOWN.repeat(299))
        .press(&END.repeat(20))
        .press("2")
        .shows("row 300, column 300")
        .shows("$ │");
}

#[test]
fn the_rest_of_a_broken_sequence_is_no_command() {
    let level = "1 4\n1 0 0 0\n";
    let sandbox = Sandbox::with("level", level);
    let mut pty = edit(&sandbox, "");
    // Alt-Left in urxvt, and then Right in two parts, cut at each place.
    pty.press(RIGHT).shows("column 2");
    pty.press("\x1b\x1b[D").shows("column 1");
    for (start, rest, column) in [("\x1b[", "C", "column 2"), (ESC, "[C", "column 3")] {
        pty.press(start).listen(Duration::from_millis(200));
        pty.press(rest).shows(column);
    }
    assert_eq!(saved(&mut pty, &sandbox), level);
}

#[test]
fn the_help_and_the_panel_fit_the_screen() {
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "");
    pty.shows("? help").shows("save; q quits");
    pty.press("j").shows("j does nothing here");
    pty.press("?")
        .shows("Shift-arrows")
        .shows("never shuts on the body.");
    // The key that closes the help does nothing else.
    pty.press("3").shows("level (new)");
}

#[test]
fn every_page_survives_a_small_window() {
    let sandbox = Sandbox::with("level", "@ $ P\n_ G E\nnote: 蛇蛇蛇");
    for keys in ["", "b", "s", "?", "h", "3q", &format!("o{UP}"), "o\r"] {
        let mut pty = edit(&sandbox, "");
        pty.shows("fewest moves").press(keys);
        for (width, height) in [(45, 12), (20, 5), (2, 1), (200, 60)] {
            pty.resize(width, height).listen(Duration::from_millis(30));
        }
        assert!(pty.press(CTRL_C).exit().success(), "{}", pty.text());
    }
}
