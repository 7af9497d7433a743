//! `snake edit`.

use nix::sys::signal::Signal;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, snake};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const SAVE: &str = "\x13";

fn edit(sandbox: &Sandbox, flags: &str) -> Pty {
    let mut pty = sandbox.at_terminal(&format!("edit level {flags}"));
    pty.shows("Ctrl-S");
    pty
}

#[test]
fn a_new_puzzle_is_drawn_judged_and_saved_with_its_par() {
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "--size 2x3");
    pty.shows("there is no food")
        .press(&format!("1{RIGHT}3{RIGHT}2"));
    pty.shows("winnable, fewest moves 4; easy, 1 way")
        .press("s")
        .shows("│> > ^ │")
        .shows("moves: sddw");
    pty.press(&format!("{DOWN}3"))
        .shows("unwinnable")
        .shows("$!")
        .shows("walled off");
    assert!(pty.press(&format!("z{SAVE}q")).exit().success() && pty.is_put_back());
    assert_eq!(
        sandbox.read("level"),
        "2 3\n1 3 2\n0 0 0\nfood: fixed\npar: 4\n"
    );
}

#[test]
fn rows_columns_and_options_are_changed_and_all_of_it_is_undone_and_redone() {
    let before = "# Mine\r\n@ _ $\r\nX _ _\r\nSome prose.\r\nfood = fixed # why not\r\npar = 2\r\n";
    let sandbox = Sandbox::with("level", before);
    let mut pty = edit(&sandbox, "");
    pty.press("R|C1rc").shows("4x4");
    pty.press(&format!(
        "o\rMy  é\x1b[D\x7f\r{DOWN}{DOWN}\rA note.\r{DOWN}{DOWN}{DOWN}\r{DOWN}\rx\r"
    ))
    .shows("bad value `x`");
    pty.press("\x151\ro").press(SAVE).shows("Saved");
    let after = sandbox.read("level");
    let level: snake::Level = after.parse().unwrap();
    assert_eq!(
        (level.title(), level.note()),
        (Some("My é"), Some("A note."))
    );
    assert_eq!(
        (level.rules().edges, level.rules().goal, level.par()),
        (snake::Edges::Wrap, Some(1), Some(3))
    );
    assert!(
        ["# Mine\r\n", "Some prose.\r\n", "fixed # why not\r\n"]
            .iter()
            .all(|kept| after.contains(kept))
    );

    pty.press(&"z".repeat(11))
        .shows("no more steps")
        .press(SAVE)
        .shows("Saved, with par 2");
    assert_eq!(
        sandbox.read("level").parse::<snake::Level>(),
        before.parse()
    );
    pty.press(&"y".repeat(10))
        .press(SAVE)
        .shows("Saved, with par 3");
    assert_eq!(sandbox.read("level").parse(), Ok(level));
}

#[test]
fn the_mouse_paints_and_erases_and_a_drag_is_one_step() {
    let sandbox = Sandbox::with("level", "2 5\n00000\n10002\nfood: fixed\n");
    let mut pty = edit(&sandbox, "");
    assert_ne!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    let drag = "\x1b[<0;2;3M\x1b[<32;11;3M\x1b[<0;11;3m";
    pty.press(drag)
        .press("\x1b[<2;6;3M\x1b[<0;70;20M")
        .press(SAVE)
        .shows("Saved");
    assert!(sandbox.read("level").starts_with("2 5\n33033\n10002\n"));
    pty.press(&format!("zz{SAVE}q")).exit();
    assert!(sandbox.read("level").starts_with("2 5\n00000\n10002\n"));
    assert_eq!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
}

#[test]
fn the_level_is_played_and_the_hardest_change_is_applied_only_if_asked() {
    let sandbox = Sandbox::with("level", "2 3\n1 0 2\n0 0 0\nfood: fixed");
    let mut pty = edit(&sandbox, "");
    pty.press("pdd")
        .shows("You Win! 2 moves, exactly par.")
        .shows("q: edit again")
        .press("q");
    pty.press("h")
        .shows("Enter applies it")
        .press(DOWN)
        .press("\r")
        .press(SAVE)
        .shows("Saved, with par 2");
    pty.press("h")
        .shows("Enter applies it")
        .press("\r")
        .shows("(unsaved)")
        .shows("fewest moves 4");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "--size 300x300");
    pty.press(&DOWN.repeat(299))
        .press(&"\x1b[F".repeat(20))
        .press("2")
        .shows("row 300, column 300")
        .shows("$ │");
}

#[test]
fn unsaved_work_is_never_dropped_or_overwritten_unasked() {
    let level = "1 3\n0 1 2\nfood: fixed\n";
    let sandbox = Sandbox::with("level", level);
    let mut pty = edit(&sandbox, "");
    pty.press("3q").shows("Save before quitting?").press("x");
    sandbox.write("level", "someone else's");
    pty.press("qy")
        .shows("changed on disk")
        .press("n")
        .press(SAVE)
        .shows("changed on disk");
    assert_eq!(sandbox.read("level"), "someone else's");
    pty.press("y").shows("Saved, with par 1");
    assert!(pty.press("0qn").exit().success());
    assert_eq!(sandbox.read("level"), "1 3\n3 1 2\nfood: fixed\npar: 1\n");
    assert!(!sandbox.path("level.recovered").exists());
}

#[test]
fn a_signal_keeps_the_work_in_a_recovery_file_even_without_a_head() {
    let sandbox = Sandbox::with("level", "# Mine\n1 3\n1 0 2\n");
    for (signal, recovery) in [
        (Signal::SIGHUP, "level.recovered"),
        (Signal::SIGTERM, "level.recovered.2"),
    ] {
        let mut pty = edit(&sandbox, "");
        pty.press("3")
            .shows("not a level yet")
            .press(SAVE)
            .shows("Not saved")
            .signal(signal)
            .shows(recovery)
            .exit();
        assert_eq!(sandbox.read(recovery), "# Mine\n1 3\n3 1 2\n");
    }
    edit(&sandbox, "").shows("level.recovered.2 holds work");
    assert_eq!(sandbox.read("level"), "# Mine\n1 3\n1 0 2\n");
}

#[test]
fn what_cannot_be_edited_is_refused_and_left_alone() {
    snake("edit new.txt", "")
        .exits(2)
        .reports("needs a terminal");
    for (text, flags, why) in [
        ("1 2\n1 7", "", "level:2:3: error"),
        ("1 2\n1 2", "--size 3x3", "--size is for a new level"),
        ("1 3\n1 0 2\nmoves: d", "", "holds moves"),
    ] {
        let sandbox = Sandbox::with("level", text);
        let mut pty = sandbox.at_terminal(&format!("edit level {flags}"));
        assert_eq!(
            (pty.shows(why).exit().exit_code(), &*sandbox.read("level")),
            (2, text)
        );
    }
}
