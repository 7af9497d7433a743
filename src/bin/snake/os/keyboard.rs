//! The bytes that a Unix terminal sends, as keys and mouse events.
//!
//! crossterm's own reader will not do there. It stalls after a paste of more than 1,024 bytes, it
//! never notices a closed terminal, and it takes an arrow key for Esc where the key's first byte
//! arrives alone, as it can over ssh.

use std::io::{self, Read};
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::signals;

/// How long an ESC byte waits for the rest of a sequence before it counts as the Esc key.
const ESCAPE_WAIT: Duration = Duration::from_millis(100);
/// Longer than any sequence that a key or the mouse sends.
const LONGEST_SEQUENCE: usize = 32;

/// Hands each event to `deliver`, until it returns `false` or the terminal is closed.
pub fn read_events(mut deliver: impl FnMut(Event) -> bool) {
    if cfg!(not(unix)) {
        while crossterm::event::read().is_ok_and(&mut deliver) {}
        return;
    }
    // A buffer this large keeps `Stdin` from holding bytes back in its own.
    let (mut buffer, mut pending) = (vec![0; 1 << 16], Vec::new());
    loop {
        let mut events = Vec::new();
        if signals::wait_for_input((!pending.is_empty()).then_some(ESCAPE_WAIT)) {
            match io::stdin().read(&mut buffer) {
                Ok(count @ 1..) => decode(&buffer[..count], &mut pending, &mut events),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        } else if std::mem::take(&mut pending) == b"\x1b" {
            events.push(key(KeyCode::Esc));
        }
        if !events.into_iter().all(&mut deliver) {
            return;
        }
    }
}

/// Adds the events that `bytes` complete. `pending` holds the start of an unfinished one.
fn decode(bytes: &[u8], pending: &mut Vec<u8>, events: &mut Vec<Event>) {
    for &byte in bytes {
        // An ESC before anything but a sequence is the Esc key twice, or Alt, which means nothing.
        if pending == b"\x1b" && !matches!(byte, b'[' | b'O') {
            events.extend((byte == 0x1b).then(|| key(KeyCode::Esc)));
            pending.clear();
        }
        pending.push(byte);
        let event = match pending[..] {
            [0x1b] | [0x1b, _] | [0x1b, b'[', b'['] => continue,
            // A terminal that lacks the SGR form reports the mouse in three raw bytes, which are no keys.
            [0x1b, b'[', b'M', ..] if pending.len() < 6 => continue,
            [0x1b, _, .., 0x20..0x40] if pending.len() < LONGEST_SEQUENCE => continue,
            [0x1b, _, ref sequence @ ..] => str::from_utf8(sequence).ok().and_then(escape_sequence),
            _ => match str::from_utf8(pending) {
                Err(error) if error.error_len().is_none() => continue,
                text => text
                    .ok()
                    .and_then(|text| text.chars().next())
                    .map(character),
            },
        };
        events.extend(event);
        pending.clear();
    }
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn character(symbol: char) -> Event {
    match symbol {
        '\r' | '\n' => key(KeyCode::Enter),
        '\t' => key(KeyCode::Tab),
        '\x7f' | '\x08' => key(KeyCode::Backspace),
        ..' ' => {
            let letter = KeyCode::Char(char::from(symbol as u8 | 0x60));
            Event::Key(KeyEvent::new(letter, KeyModifiers::CONTROL))
        }
        _ => key(KeyCode::Char(symbol)),
    }
}

/// What follows `ESC [` or `ESC O`, as xterm, rxvt and the Linux console send it.
fn escape_sequence(sequence: &str) -> Option<Event> {
    // The numbers before a final letter only say whether Shift, Alt or Ctrl is held.
    let letter = sequence.trim_start_matches(|symbol| matches!(symbol, '0'..='9' | ';'));
    Some(key(match (letter, sequence) {
        ("A", _) => KeyCode::Up,
        ("B", _) => KeyCode::Down,
        ("C", _) => KeyCode::Right,
        ("D", _) => KeyCode::Left,
        ("H", _) | (_, "1~" | "7~") => KeyCode::Home,
        ("F", _) | (_, "4~" | "8~") => KeyCode::End,
        (_, "3~") => KeyCode::Delete,
        (_, "5~") => KeyCode::PageUp,
        (_, "6~") => KeyCode::PageDown,
        (_, "P" | "11~" | "[A") => KeyCode::F(1),
        _ => return mouse(sequence.strip_prefix('<')?).map(Event::Mouse),
    }))
}

/// A report in xterm's SGR form: `button;column;row` and `M`, or `m` for a release.
fn mouse(report: &str) -> Option<MouseEvent> {
    let numbers = report
        .strip_suffix('M')?
        .split(';')
        .map(|number| number.parse().ok());
    let [code, column, row]: [u16; 3] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    // Bits 2 to 4 are Shift, Alt and Ctrl.
    let kind = match code & !0b11100 {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_the_same_wherever_the_bytes_are_cut() {
        use KeyCode::{Backspace, Char, End, Esc, Left, Up};
        let bytes = b"\x1b[Ad\x1bOD\x1b[1;5A\x1b[24~\xc3\xa9\xff\x08\x1bw\x1b\x1b[4~";
        let keys = [
            Up,
            Char('d'),
            Left,
            Up,
            Char('é'),
            Backspace,
            Char('w'),
            Esc,
            End,
        ];
        for piece_length in 1..=bytes.len() {
            let (mut pending, mut events) = (Vec::new(), Vec::new());
            for piece in bytes.chunks(piece_length) {
                decode(piece, &mut pending, &mut events);
            }
            assert_eq!(events, keys.map(key));
        }
    }
}
