//! Pasted text is never run as commands.

use super::*;

const LEVEL: &str = "2 3\n1 0 2\n0 0 0\ntitle: Mine\n";
const PROSE: &str = "Go round.\nDo not rush - the corner can wait.\n";

#[test]
fn a_paste_goes_into_the_open_field() {
    let into_note = format!("o{DOWN}{DOWN}\r{}\r", paste(PROSE));
    assert_eq!(
        edited(LEVEL, &into_note),
        format!("{LEVEL}note: Go round.\nnote: Do not rush - the corner can wait.\n")
    );
    // A title has one line, and no option takes a control character.
    let into_title = format!("o\r{}\r", paste(":\ta\x07\nb\x1b[2J"));
    assert!(edited(LEVEL, &into_title).ends_with("title: Mine: a b[2J\n"));
}

#[test]
fn pastes_into_a_note_keep_the_line_ends_between_them() {
    let pastes = [paste("One.\n"), paste("Two."), paste("\nThree.")].concat();
    assert_eq!(
        edited(LEVEL, &format!("o{DOWN}{DOWN}\r{pastes}\r")),
        format!("{LEVEL}note: One.\nnote: Two.\nnote: Three.\n")
    );
}

#[test]
fn a_paste_that_changes_the_rules_says_so() {
    for (text, message) in [
        ("@ _ E\n", "so the food is now fixed"),
        ("@ _ $\nedges: wrap\n", "with its own rules and par"),
    ] {
        let sandbox = Sandbox::with("level", LEVEL);
        edit(&sandbox, "").press(&paste(text)).shows(message);
    }
}

#[test]
fn a_paste_shows_the_loaders_warnings() {
    let sandbox = Sandbox::with("level", LEVEL);
    edit(&sandbox, "")
        .press(&paste("@ _ $\negdes: wrap\nHave fun\n"))
        .shows("2 warnings. Line 2: unknown option `egdes`");
}

#[test]
fn a_pasted_board_replaces_the_drawing_as_one_step() {
    let board = paste("> @ _ _\n_ X X $\n_ _ _ _\n");
    assert_eq!(
        edited(LEVEL, &board),
        "3 4\n> 1 0 0\n0 3 3 2\n0 0 0 0\ntitle: Mine\n"
    );
    assert_eq!(edited(LEVEL, &format!("{board}z")), LEVEL);
}

#[test]
fn a_pasted_level_brings_its_options_but_not_its_moves() {
    let level = paste("1 4\n1 0 2 0\nnote: Theirs.\nfood: fixed\npar: 9\nmoves: d\n");
    assert_eq!(
        edited(LEVEL, &level),
        "1 4\n1 0 2 0\ntitle: Mine\nnote: Theirs.\nfood: fixed\npar: 9\n"
    );
    assert_eq!(edited(LEVEL, &format!("{level}{CTRL_Z}")), LEVEL);
}

#[test]
fn any_other_paste_is_refused_in_a_line() {
    let huge = "q".repeat(2 << 20);
    for (keys, text, reason) in [
        ("", PROSE, "The paste is ignored: it is no board."),
        ("b", "q", "The paste is ignored: it is no board."),
        ("", "1 2\n1 7", "The paste is ignored: line 2:"),
        ("", &huge, "The paste is ignored: it is larger than 1 MiB."),
        ("", LEVEL, "the one that is there already"),
        ("o", PROSE, "no field is open"),
        ("o", "100", "no field is open"),
        ("p", "qq", "Pasted text is ignored here."),
    ] {
        let sandbox = Sandbox::with("level", LEVEL);
        let mut pty = edit(&sandbox, "");
        pty.press(keys).press(&paste(text)).shows(reason);
        assert!(pty.press(CTRL_C).exit().success());
        assert!(!sandbox.path("level.recovered").exists(), "{reason}");
    }
}

#[test]
fn a_paste_answers_no_question() {
    let sandbox = Sandbox::with("level", LEVEL);
    let mut pty = edit(&sandbox, "");
    pty.press(&format!("{DOWN}3q"))
        .press(&paste("n"))
        .shows("Pasted text is ignored here.")
        .shows("Save before quitting?");
}
