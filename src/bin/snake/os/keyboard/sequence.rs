//! The escape sequences that xterm, rxvt and the Linux console send for keys and the mouse.
//!
//! A sequence here is what follows the ESC. It starts with `[` (CSI) or with `O` (SS3).

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use snake::Direction;

use super::input::{Input, Key};

/// Whether the last byte of `sequence` ends it.
pub fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        [] | [_] => false,
        // Some terminals put numbers after the `O`, to say whether Shift, Alt or Ctrl is held.
        [b'O', .., last] => !matches!(last, b'0'..=b'9' | b';'),
        // The Linux console's function keys start with a second `[`.
        [b'[', b'['] => false,
        // A terminal that lacks the SGR form reports the mouse as `M` and three raw bytes.
        [b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends a key with `$` where Shift is held.
        [.., last] => matches!(last, b'$' | 0x40..),
    }
}

/// What a complete sequence stands for, if it is one that the program has a use for.
pub fn meaning(sequence: &[u8]) -> Option<Input> {
    let sequence = str::from_utf8(sequence).ok()?;
    match sequence.strip_prefix("[<") {
        Some(report) => mouse(report).map(Input::Mouse),
        None if sequence == "[O" => Some(Input::FocusLost),
        None => key(sequence).map(Input::Key),
    }
}

fn key(sequence: &str) -> Option<Key> {
    let (introducer, rest) = sequence.split_at_checked(1)?;
    // The numbers before a final letter only say whether Shift, Alt or Ctrl is held.
    let letter = rest.trim_start_matches(|symbol| matches!(symbol, '0'..='9' | ';'));
    let has_shift = rest.starts_with("1;2");
    Some(match (letter, sequence) {
        // rxvt sends a small letter for an arrow: after `O` with Ctrl, and after `[` with Shift.
        ("A", _) | (_, "Oa") => Key::arrow(Direction::Up, has_shift),
        ("B", _) | (_, "Ob") => Key::arrow(Direction::Down, has_shift),
        ("C", _) | (_, "Oc") => Key::arrow(Direction::Right, has_shift),
        ("D", _) | (_, "Od") => Key::arrow(Direction::Left, has_shift),
        (_, "[a") => Key::ShiftArrow(Direction::Up),
        (_, "[b") => Key::ShiftArrow(Direction::Down),
        (_, "[c") => Key::ShiftArrow(Direction::Right),
        (_, "[d") => Key::ShiftArrow(Direction::Left),
        ("H", _) | (_, "[1~" | "[7~") => Key::Home,
        ("F", _) | (_, "[4~" | "[8~") => Key::End,
        (_, "[3~") => Key::Delete,
        (_, "[5~") => Key::PageUp,
        (_, "[6~") => Key::PageDown,
        (_, "OP" | "[P" | "[11~" | "[[A") => Key::F1,
        _ if introducer == "O" => return keypad(letter),
        _ => return None,
    })
}

/// A key of the keypad in application mode, which another program may have left on.
fn keypad(letter: &str) -> Option<Key> {
    Some(match letter.as_bytes() {
        b"M" => Key::Enter,
        b"I" => Key::Tab,
        b" " => Key::Char(' '),
        b"X" => Key::Char('='),
        // These are `*+,-./` and the digits, each 64 places further on in ASCII.
        [byte @ b'j'..=b'y'] => Key::Char(char::from(byte - 64)),
        _ => return None,
    })
}

/// A report in xterm's SGR form: `button;column;row` and `M`. A release, which ends in `m`, is
/// of no use here.
fn mouse(report: &str) -> Option<MouseEvent> {
    let mut numbers = report.strip_suffix('M')?.split(';');
    let mut number = || numbers.next()?.parse::<u16>().ok();
    let button = number()?;
    let column = number()?;
    let row = number()?;
    // Bits 2 to 4 are Shift, Alt and Ctrl.
    let kind = match button & !0b11100 {
        0 => MouseEventKind::Down(MouseButton::Left),
        2 => MouseEventKind::Down(MouseButton::Right),
        32 => MouseEventKind::Drag(MouseButton::Left),
        34 => MouseEventKind::Drag(MouseButton::Right),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    Some(MouseEvent {
        kind,
        column: column.checked_sub(1)?,
        row: row.checked_sub(1)?,
        modifiers: KeyModifiers::NONE,
    })
}
