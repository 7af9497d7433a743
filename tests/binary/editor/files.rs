//! Opening, encodings, and never losing work.

use std::fs;

use nix::sys::signal::Signal;

use super::*;
use crate::sandbox::snake;

const WINDOWS_1252: &[u8] = b"# d\xe9j\xe0 vu\n1 3\n1 0 2\ntitle: Caf\xe9\n";

#[test]
fn a_new_file_says_that_it_is_new_and_what_to_do_first() {
    let sandbox = Sandbox::new();
    let mut pty = edit(&sandbox, "");
    pty.shows("This is a new level.").shows("paint food with 2");
    assert!(!pty.text().contains("error"), "{}", pty.text());
    assert!(pty.press("q").exit().success());
    assert!(!sandbox.path("level").exists());
}

#[test]
fn a_built_in_level_is_copied_to_a_file_that_is_not_there_yet() {
    let sandbox = Sandbox::new();
    for file in ["19-spectacles.txt", "19-spectacles-2.txt"] {
        let mut pty = sandbox.at_terminal("edit 19");
        pty.shows("a copy of the built-in level")
            .shows(file)
            .shows("fewest moves 26");
        assert!(pty.press(CTRL_S).press("q").exit().success());
        let built_in = include_str!("../../../levels/19-spectacles.txt");
        assert_eq!(sandbox.read(file), built_in);
    }
}

#[test]
fn any_other_name_is_the_name_of_the_new_file() {
    for (arguments, file) in [
        ("5x9", "5x9"),
        ("knot.txt", "knot.txt"),
        ("./knot", "knot"),
        ("knot --size 7x9", "knot"),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal(&format!("edit {arguments}"));
        pty.shows("This is a new level.");
        assert!(pty.press(CTRL_S).press("q").exit().success());
        assert!(sandbox.read(file).starts_with("7 9\n"), "{arguments}");
    }
}

#[test]
fn unsaved_work_is_never_dropped_or_overwritten_unasked() {
    let sandbox = Sandbox::with("level", "1 3\n0 1 2\nfood: fixed\n");
    let mut pty = edit(&sandbox, "");
    pty.press("3q").shows("Save before quitting?").press("x");
    sandbox.write("level", "someone else's");
    pty.press("qy").shows("changed on disk");
    pty.press("nj").shows("j does nothing");
    pty.press(CTRL_S).shows("changed on disk");
    assert_eq!(sandbox.read("level"), "someone else's");
    pty.shows("fewest moves 1")
        .press("y")
        .shows("Saved, with par 1");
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
        pty.press("3").shows("not a level yet");
        pty.press(CTRL_S).shows("Not saved");
        pty.signal(signal).shows("a head was added").exit();
        assert!(pty.text().contains(recovery));
        assert_eq!(sandbox.read(recovery), "# Mine\n1 3\n3 1 2\n");
    }
    edit(&sandbox, "").shows("level.recovered.2 holds work");
    assert_eq!(sandbox.read("level"), "# Mine\n1 3\n1 0 2\n");
}

#[test]
fn any_draft_is_recovered_as_a_level_that_loads() {
    let respawn = format!("Eo{}\r", DOWN.repeat(5));
    for (keys, repair) in [
        ("G", "a plate was added"),
        ("AA", "the edges were set to wrap"),
        ("|", "the length was cleared"),
        (&respawn, "the food was set to fixed"),
    ] {
        let sandbox = Sandbox::with("level", "_ > @ $\nlength: 4\n");
        let mut pty = edit(&sandbox, "");
        pty.press(keys).press(CTRL_C).shows(repair).exit();
        let recovered = sandbox.read("level.recovered");
        assert!(recovered.parse::<snake::Level>().is_ok(), "{recovered}");
    }
}

#[test]
fn ctrl_c_keeps_the_text_that_is_being_typed() {
    for (keys, kept) in [
        ("o\rHalf a tit", "title: Half a tit\n"),
        (&format!("o{UP}\rabout 12"), "\n# par: about 12\n"),
    ] {
        let sandbox = Sandbox::with("level", "1 2\n1 2\n");
        edit(&sandbox, "").press(keys).press(CTRL_C).exit();
        assert_eq!(sandbox.read("level.recovered"), format!("1 2\n1 2\n{kept}"));
    }
}

#[test]
fn a_file_with_a_name_of_252_characters_is_saved_and_recovered() {
    let name = "n".repeat(252);
    let sandbox = Sandbox::with(&name, "1 3\n0 1 2\n");
    let mut pty = sandbox.at_terminal(&format!("edit {name}"));
    pty.shows("Ctrl-S").press(&format!("3{CTRL_S}2{CTRL_C}"));
    assert!(pty.exit().success(), "{}", pty.text());
    assert_eq!(sandbox.read(&name), "1 3\n3 1 2\n");
    let recovery = format!("{}.recovered", &name[..245]);
    assert_eq!(sandbox.read(&recovery), "1 3\n2 1 2\n");
    sandbox
        .at_terminal(&format!("edit {name}"))
        .shows("holds work");
}

#[test]
fn a_file_in_windows_1252_is_kept_as_a_backup_by_its_first_save() {
    let sandbox = Sandbox::with("level", WINDOWS_1252);
    let mut pty = edit(&sandbox, "");
    pty.shows("This file is not UTF-8");
    assert!(!sandbox.path("level.bak").exists());
    pty.press(&format!("o\r crème\r{CTRL_S}"))
        .shows("level.bak");
    save(pty.press("\r!\r"), &sandbox);
    assert_eq!(
        sandbox.read("level"),
        "# d\u{fffd}j\u{fffd} vu\n1 3\n1 0 2\ntitle: Caf\u{fffd} crème!\n"
    );
    assert_eq!(fs::read(sandbox.path("level.bak")).unwrap(), WINDOWS_1252);
    assert!(!sandbox.path("level.bak.2").exists());
}

#[test]
fn a_file_in_utf_16_is_saved_as_utf_8_and_needs_no_backup() {
    let with_par = |par| format!("\u{feff}# Höhle 🐍\r\n@ $\r\nfood: fixed\r\npar: {par}\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = with_par(5).encode_utf16().flat_map(order).collect();
        let sandbox = Sandbox::with("level", bytes);
        let text = saved(edit(&sandbox, "").press(&format!("o{UP}7\r")), &sandbox);
        assert_eq!(text, with_par(7));
        assert!(!sandbox.path("level.bak").exists());
    }
}

#[test]
fn an_empty_file_in_utf_16_becomes_a_level_that_loads() {
    let sandbox = Sandbox::with("level", b"\xff\xfe");
    edit(&sandbox, "").press(&format!("2{CTRL_S}q")).exit();
    sandbox.run("check level").exits(0).prints("winnable");
}

#[test]
fn what_cannot_be_edited_is_refused_and_left_alone() {
    snake("edit new.txt", "")
        .exits(2)
        .reports("needs a terminal");
    snake("edit pack/new.txt", "")
        .exits(2)
        .reports("there is no folder pack");
    for (text, flags, why) in [
        ("1 2\n1 7", "", "level:2:3: error"),
        ("1 2\n1 2", "--size 3x3", "--size is for a new level"),
        ("1 3\n1 0 2\nmoves: d", "", "holds moves"),
    ] {
        let sandbox = Sandbox::with("level", text);
        let mut pty = sandbox.at_terminal(&format!("edit level {flags}"));
        assert_eq!(pty.shows(why).exit().exit_code(), 2);
        assert_eq!(sandbox.read("level"), text);
    }
}
