//! The decoder, on bytes that are cut and delayed as a slow connection would.

use std::time::Duration;

use snake::Direction::{Left, Right, Up};

use super::Key::{Arrow, Backspace, Char, Ctrl, Delete, End, Enter, Esc, ShiftArrow, Tab};
use super::decoder::Decoder;
use super::{Input, Key};

/// The inputs in `pieces`, each of which is followed by `silence`.
fn decoded_with(silence: Duration, pieces: &[&[u8]]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    for piece in pieces {
        decoder.feed(piece);
        let mut left = silence;
        while let Some(timeout) = decoder.timeout()
            && timeout <= left
        {
            left -= timeout;
            decoder.time_out();
        }
    }
    decoder.take_inputs()
}

/// The inputs in `pieces`, each of which is followed by a short pause.
fn decoded(pieces: &[&[u8]]) -> Vec<Input> {
    decoded_with(Duration::from_millis(300), pieces)
}

#[track_caller]
fn assert_keys(pieces: &[&[u8]], keys: &[Key]) {
    let inputs: Vec<Input> = keys.iter().copied().map(Input::Key).collect();
    assert_eq!(decoded(pieces), inputs);
}

#[test]
fn keys_are_read_as_each_terminal_sends_them() {
    assert_keys(&[b"\x1b[Ad\x1bOD"], &[Arrow(Up), Char('d'), Arrow(Left)]);
    assert_keys(&[b"\x1b[1;5A\x1b[1;2A"], &[Arrow(Up), ShiftArrow(Up)]);
    assert_keys(&[b"\x1b[d\x1b[4~\x1b[3~"], &[ShiftArrow(Left), End, Delete]);
    assert_keys(
        &["é\x08\x13".as_bytes()],
        &[Char('é'), Backspace, Ctrl('s')],
    );
    assert_keys(&[b"\x1b\x1b\x1b"], &[Esc, Esc, Esc]);
}

#[test]
fn the_keypad_is_read_in_application_mode() {
    assert_keys(&[b"\x1bOMwas"], &[Enter, Char('w'), Char('a'), Char('s')]);
    assert_keys(
        &[b"\x1bO2M\x1bOI\x1bO w"],
        &[Enter, Tab, Char(' '), Char('w')],
    );
    for (letter, symbol) in "jklmnopqrstuvwxyX".chars().zip("*+,-./0123456789=".chars()) {
        assert_keys(&[format!("\x1bO{letter}").as_bytes()], &[Char(symbol)]);
    }
}

#[test]
fn rxvts_ctrl_with_an_arrow_is_the_arrow() {
    assert_keys(&[b"\x1bOa\x1bOd"], &[Arrow(Up), Arrow(Left)]);
}

#[test]
fn what_is_unfinished_expires() {
    let much_later = |start, next| decoded_with(Duration::from_secs(2), &[start, next]);
    let starts: [&[u8]; 6] = [
        b"\x1b[",
        b"\x1bO",
        b"\x1b[1;",
        b"\x1b[[",
        b"\x1b[M",
        b"\x1b\x1b[",
    ];
    for start in starts {
        assert_eq!(
            much_later(start, b"d"),
            [Input::Key(Char('d'))],
            "{start:?}"
        );
    }
    assert_eq!(
        much_later(b"\x1b", b"Ok"),
        [Esc, Char('O'), Char('k')].map(Input::Key)
    );
    assert_eq!(much_later(b"\xc3", b"\xa9"), []);
}

#[test]
fn a_paste_does_not_expire() {
    let inputs = decoded_with(Duration::from_secs(60), &[b"\x1b[200~a", b"q\x1b[201~"]);
    assert_eq!(inputs, [Input::Paste("aq".to_owned())]);
}

#[test]
fn alt_with_an_arrow_is_the_arrow_and_alt_with_a_letter_is_nothing() {
    assert_keys(&[b"\x1b\x1b[D"], &[Arrow(Left)]);
    assert_keys(&[b"\x1bq\x1b\xc3\xa9w"], &[Char('w')]);
}

#[test]
fn what_is_unknown_or_broken_takes_no_other_key_with_it() {
    let overlong = format!("\x1b[{}C", "1;".repeat(40));
    let unknown: [&[u8]; 7] = [
        b"\x1b[24~",
        b"\x1b[3$",
        b"\x1b[[B",
        b"\x1b[Mqqq",
        b"\x1b[<0;3;3m",
        b"\xff",
        b"\xe9",
    ];
    for bytes in unknown {
        assert_keys(&[bytes, b"w"], &[Char('w')]);
    }
    assert_keys(&[overlong.as_bytes()], &[Arrow(Right)]);
    for start in [&b"\x1b["[..], b"\x1b[1;", b"\xc3"] {
        assert_keys(&[start, b"\x1b[A"], &[Arrow(Up)]);
        assert_keys(&[start, b"\x03"], &[Ctrl('c')]);
    }
}

#[test]
fn a_pause_anywhere_leaves_no_part_of_a_sequence_to_be_read_as_keys() {
    let whole: [&[u8]; 6] = [
        b"\x1b[C",
        b"\x1bOC",
        b"\x1b\x1b[D",
        b"\x1b[1;5C",
        b"\x1b[<0;12;3M",
        b"\x1b[200~q\x1b[A\r\x1b[201~",
    ];
    for bytes in whole {
        for cut in 1..bytes.len() {
            let (start, rest) = bytes.split_at(cut);
            let mut inputs = decoded(&[start, rest]);
            // An ESC and a pause cannot be told from the Esc key.
            inputs.retain(|input| input.key() != Some(Esc));
            assert_eq!(inputs, decoded(&[bytes]), "{start:?}, then {rest:?}");
            assert_eq!(inputs.len(), 1);
        }
    }
}

#[test]
fn a_terminals_late_answer_is_no_keys() {
    assert_keys(&[b"\x1b]11;rgb:0000/1111/dddd\x07w"], &[Char('w')]);
    assert_keys(&[b"\x1bP>|XTerm(390)\x1b\\w"], &[Char('w')]);
    assert_keys(&[b"\x1b_Gi=1;OK\x1b\\\x1b[A"], &[Arrow(Up)]);
    // Alt with `]`, and then a key.
    assert_keys(&[b"\x1b]", b"w"], &[Char('w')]);
}

#[test]
fn a_bracket_that_is_typed_after_esc_is_a_key() {
    assert_keys(&[b"\x1b", b"[", b"C"], &[Esc, Char('['), Char('C')]);
}

#[test]
fn a_paste_is_one_input_up_to_its_limit() {
    let pasted = |text: &str| decoded(&[format!("\x1b[200~{text}\x1b[201~w").as_bytes()]);
    let then_w = |input| [input, Input::Key(Char('w'))];
    assert_eq!(
        pasted("q\r\né\x03\r"),
        then_w(Input::Paste("q\né\x03\n".to_owned()))
    );
    let longest = "q".repeat(Input::LONGEST_PASTE);
    assert_eq!(pasted(&longest), then_w(Input::Paste(longest.clone())));
    for excess in 1..=8 {
        let text = longest.clone() + &"q".repeat(excess);
        assert_eq!(pasted(&text), then_w(Input::PasteTooLong));
    }
}

#[test]
fn ctrl_c_ends_a_paste_whose_end_never_comes() {
    assert_keys(&[b"\x1b[200~abc", b"q", b"\x03"], &[Ctrl('c')]);
}
