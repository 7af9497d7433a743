//! Mirroring, turning and shifting the board, and the comments on its rows.

use super::*;

const LEVEL: &str = "> @ _\n^ X $\n";

#[test]
fn the_board_is_mirrored_turned_and_shifted_with_the_body() {
    let shift_right = "\x1b[1;2C";
    for (keys, shaped) in [
        ("m", "_ @ <\n$ X ^\n"),
        ("M", "v X $\n> @ _\n"),
        ("t", "> v\nX @\n$ _\n"),
        ("T", "_ $\n@ X\n^ <\n"),
        (shift_right, "_ > @\n$ ^ X\n"),
        ("D", "_ > @\n$ ^ X\n"),
    ] {
        assert_eq!(edited(LEVEL, keys), shaped, "{keys:?}");
        assert_eq!(edited(LEVEL, &format!("{keys}z")), LEVEL, "{keys:?}");
    }
}

#[test]
fn a_shift_that_puts_the_body_across_a_solid_edge_says_so() {
    let sandbox = Sandbox::with("level", LEVEL);
    let mut pty = edit(&sandbox, "");
    pty.press("A").shows("the body crosses an edge");
    assert_eq!(saved(pty.press("A"), &sandbox), "_ > @\n$ ^ X\n");
}

#[test]
fn a_comment_stays_with_its_row() {
    let level = "3 2\n0 0 # top\n0 0 # middle\n1 2 # bottom\n";
    for (keys, rows) in [
        ("R", "4 2\n0 0\n0 0 # top\n0 0 # middle\n1 2 # bottom\n"),
        ("r", "4 2\n0 0 # top\n0 0\n0 0 # middle\n1 2 # bottom\n"),
        ("-", "2 2\n# top\n0 0 # middle\n1 2 # bottom\n"),
        ("M", "3 2\n1 2 # bottom\n0 0 # middle\n0 0 # top\n"),
        ("S", "3 2\n1 2 # bottom\n0 0 # top\n0 0 # middle\n"),
        ("tt", "3 2\n2 1 # bottom\n0 0 # middle\n0 0 # top\n"),
        (&format!("-{CTRL_S}z"), level),
    ] {
        assert_eq!(edited(level, keys), rows, "{keys:?}");
    }
}
