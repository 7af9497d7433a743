//! The form for the texts and the rules.

use snake::{Edges, Level};

use super::*;

const ARENA: &str = "1 3\n1 0 2\n";

#[test]
fn rows_columns_and_options_are_changed_and_all_of_it_is_undone_and_redone() {
    let before = "# Mine\r\n@ _ $\r\nX _ _\r\nSome prose.\r\nfood = fixed # why not\r\npar = 2\r\n";
    let sandbox = Sandbox::with("level", before);
    let mut pty = edit(&sandbox, "");
    pty.press("R|C1rc").shows("4x4");
    pty.press(&format!("o\rMy  é{LEFT}{BACKSPACE}\r"))
        .press(&format!("{DOWN}{DOWN}\rA note.\r"))
        .press(&format!("{}\r", DOWN.repeat(5)))
        .press(&format!("{DOWN}\rx\r"))
        .shows("bad value `x`");
    close_form(pty.press(&format!("{CTRL_U}1\r")))
        .shows("fewest moves 3")
        .press(CTRL_S)
        .shows("Saved");
    let after = sandbox.read("level");
    let level: Level = after.parse().unwrap();
    assert_eq!(level.title(), Some("My é"));
    assert_eq!(level.note(), Some("A note."));
    assert_eq!(level.rules().edges, Edges::Wrap);
    assert_eq!(level.rules().goal, Some(1));
    assert_eq!(level.par(), Some(3));
    for kept in ["# Mine\r\n", "Some prose.\r\n", "fixed # why not\r\n"] {
        assert!(after.contains(kept), "{after}");
    }

    pty.press(&"z".repeat(11))
        .shows("no more steps")
        .shows("fewest moves 2");
    pty.press(CTRL_S).shows("Saved, with par 2");
    assert_eq!(sandbox.read("level"), before);
    pty.press(&"y".repeat(10)).shows("fewest moves 3");
    assert_eq!(saved(&mut pty, &sandbox), after);
}

#[test]
fn the_hint_and_the_chapter_are_explained_and_edited() {
    let sandbox = Sandbox::with("level", ARENA);
    let mut pty = edit(&sandbox, "");
    pty.press(&format!("o{}", DOWN.repeat(3)))
        .shows("first asks for help");
    pty.press("\rGo right.\t").shows("opens a chapter");
    assert_eq!(
        saved(pty.press("\rFirst steps\r"), &sandbox),
        format!("{ARENA}chapter: First steps\nhint: Go right.\n")
    );
}

#[test]
fn text_that_is_typed_without_enter_goes_into_the_option() {
    for title in ["Corner - 3 rooms", "quiet - 3 rooms", "one - 3 rooms"] {
        let text = edited(ARENA, &format!("o{title}\r"));
        assert_eq!(text, format!("{ARENA}title: {title}\n"));
    }
}

#[test]
fn a_word_that_is_typed_on_a_choice_runs_no_command() {
    assert_eq!(edited(ARENA, &format!("o{}not", DOWN.repeat(7))), ARENA);
}

#[test]
fn a_note_keeps_its_lines_when_it_is_amended() {
    let level = format!("{ARENA}note: One.\nnote: Two\n");
    let text = edited(&level, &format!("o{DOWN}{DOWN}\r.\r"));
    assert_eq!(text, format!("{ARENA}note: One.\nnote: Two.\n"));
}

#[test]
fn ctrl_z_undoes_on_the_board_in_a_field_and_in_a_trial() {
    assert_eq!(edited(ARENA, &format!("{RIGHT}3{CTRL_Z}")), ARENA);
    assert_eq!(edited(ARENA, &format!("oOops{CTRL_Z}")), ARENA);
    let redone = edited(ARENA, &format!("oKept{CTRL_Z}{CTRL_Y}"));
    assert_eq!(redone, format!("{ARENA}title: Kept\n"));

    let sandbox = Sandbox::with("level", "@ _ $\nfood: fixed");
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2")
        .press(&format!("pdw{CTRL_Z}d"))
        .shows("You Win!");
}

#[test]
fn a_trial_gives_the_hint_as_a_player_gets_it() {
    let sandbox = Sandbox::with("level", "@ _ $\nfood: fixed\nhint: Straight on.");
    edit(&sandbox, "").press("p\t").shows("Straight on.");
}
