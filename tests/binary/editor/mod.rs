//! `snake edit`, in a pseudo-terminal of 80 by 24.

mod drawing;
mod files;
mod options;
mod packs;
mod par;
mod pasting;
mod picture;
mod pieces;
mod shaping;
mod solution;

use crate::pty::Pty;
use crate::sandbox::Sandbox;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const ESC: &str = "\x1b";
const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";
const CTRL_U: &str = "\x15";
const CTRL_Y: &str = "\x19";
const CTRL_Z: &str = "\x1a";

/// The numbers that a terminal reports for the mouse's buttons.
const LEFT_BUTTON: u16 = 0;
const RIGHT_BUTTON: u16 = 2;
const DRAGGED: u16 = 32;

/// Opens the file `level` in the editor.
fn edit(sandbox: &Sandbox, flags: &str) -> Pty {
    let mut pty = sandbox.at_terminal(&format!("edit level {flags}"));
    pty.shows("Ctrl-S");
    pty
}

/// A window in which the editor shows a board of three to five columns whole, at scale 1.
const NARROW: (u16, u16) = (47, 24);

/// [`edit`] in a window where a [`stroke`] hits its cells.
fn edit_small(sandbox: &Sandbox) -> Pty {
    let mut pty = sandbox.in_window("", "edit level", NARROW);
    pty.shows("Ctrl-S");
    pty
}

/// Leaves the list of options. It waits, because a key right after Esc would be read as Alt and
/// that key.
#[track_caller]
fn close_form(pty: &mut Pty) -> &mut Pty {
    pty.shows("back to the board").press(ESC).shows("? help")
}

/// Saves and ends the editor, from the board or from the list of options.
#[track_caller]
fn save(pty: &mut Pty, sandbox: &Sandbox) {
    assert!(pty.press(CTRL_S).press(CTRL_C).exit().success());
    assert!(!sandbox.path("level.recovered").exists(), "not saved");
}

/// Saves, and gives the text of the file `level`.
#[track_caller]
fn saved(pty: &mut Pty, sandbox: &Sandbox) -> String {
    save(pty, sandbox);
    sandbox.read("level")
}

/// The text of a file after the editor has been given `keys`.
#[track_caller]
fn edited(text: &str, keys: &str) -> String {
    let sandbox = Sandbox::with("level", text);
    saved(edit(&sandbox, "").press(keys), &sandbox)
}

/// [`edited`] for `keys` that hold a [`stroke`].
#[track_caller]
fn edited_small(text: &str, keys: &str) -> String {
    let sandbox = Sandbox::with("level", text);
    saved(edit_small(&sandbox).press(keys), &sandbox)
}

/// What a terminal sends for a paste of `text`.
fn paste(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r"))
}

/// What a terminal sends as `button` goes down on the first of `cells` and is dragged over the
/// rest. Each is a row and a column of a board at scale 1.
fn stroke(button: u16, cells: &[(u16, u16)]) -> String {
    let mut reports = String::new();
    for (index, (row, col)) in cells.iter().enumerate() {
        let button = if index == 0 { button } else { button + DRAGGED };
        reports += &format!("\x1b[<{button};{};{}M", 2 * col + 2, row + 3);
    }
    reports
}

fn click(row: u16, col: u16) -> String {
    stroke(LEFT_BUTTON, &[(row, col)])
}

/// Waits for these whole lines of the board at scale 1, in a window that is just wide enough.
#[track_caller]
fn shows_board<'a>(pty: &'a mut Pty, lines: &[&str]) -> &'a mut Pty {
    const BESIDE_THE_BOARD: u16 = 34;
    let width = lines[0].chars().count() as u16 + BESIDE_THE_BOARD;
    pty.shows_in_window((width.max(NARROW.0), NARROW.1), lines)
}
