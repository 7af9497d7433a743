//! From the bytes that a Unix terminal sends to keys, mouse events and pastes.
//!
//! A slow connection can cut the bytes anywhere. However they are cut, no part of an escape
//! sequence or of a paste may come out as a key, because every key is a command.

use std::mem;
use std::time::Duration;

use super::input::{Input, Key};
use super::sequence;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
/// The silence after which an ESC byte counts as the Esc key, and not as the start of a sequence.
const PAUSE: Duration = Duration::from_millis(100);
/// The silence after which the rest of a sequence is no longer expected. There may be no rest,
/// because Alt with `[` or `O` sends the same bytes as the start of one.
const LONG_PAUSE: Duration = Duration::from_secs(1);
/// Longer than any sequence that a key or the mouse sends.
const LONGEST_SEQUENCE: usize = 32;
/// The sequence that opens a bracketed paste, and the bytes that close it.
const PASTE_START: &[u8] = b"[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    inputs: Vec<Input>,
}

/// What the bytes so far have left unfinished.
#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    /// The first bytes of a character in UTF-8.
    Character(Vec<u8>),
    /// An ESC, which is the Esc key or the start of a sequence.
    Escape,
    /// Two ESCs, which are the Esc key twice or the start of a sequence with Alt held.
    TwoEscapes,
    /// A lone ESC was taken for the Esc key, but the rest of a sequence may still follow it.
    AfterEsc,
    /// A `[` or an `O` came next. It was typed if a pause follows, and else belongs to that ESC.
    Introducer(u8),
    /// What has followed the ESC of a sequence, from its `[` or `O` on.
    Sequence(Vec<u8>),
    /// A terminal's answer to another program's question, such as `ESC ] 11;rgb:… BEL`. A pause
    /// ends it, because Alt with `]`, `P` or `_` starts in the same way.
    ControlString,
    Paste(Paste),
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let state = mem::take(&mut self.state);
            self.state = self.step(state, byte);
        }
    }

    /// How long a silence would settle something, if any would.
    pub fn timeout(&self) -> Option<Duration> {
        match &self.state {
            State::Idle => None,
            State::Paste(paste) => (!paste.has_stalled).then_some(PAUSE),
            State::Escape | State::TwoEscapes | State::Introducer(_) | State::ControlString => {
                Some(PAUSE)
            }
            State::AfterEsc | State::Sequence(_) | State::Character(_) => Some(LONG_PAUSE),
        }
    }

    /// Takes note that no byte has come for as long as [`Self::timeout`].
    pub fn time_out(&mut self) {
        match self.state {
            State::Escape => {
                self.press(Key::Esc);
                self.state = State::AfterEsc;
            }
            State::TwoEscapes => {
                self.press(Key::Esc);
                self.press(Key::Esc);
                self.state = State::AfterEsc;
            }
            State::Introducer(byte) => self.state = self.step(State::Idle, byte),
            State::Paste(ref mut paste) => paste.has_stalled = true,
            _ => self.state = State::Idle,
        }
    }

    /// The inputs that have been completed since the last call.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        mem::take(&mut self.inputs)
    }

    /// The state that `byte` leads to from `state`.
    fn step(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            // This is the way out of a paste whose end never comes.
            (State::Paste(paste), CTRL_C) if paste.has_stalled => self.step(State::Idle, byte),
            (State::Paste(paste), _) => self.extend_paste(paste, byte),

            (State::Escape, ESC) => State::TwoEscapes,
            (State::Escape | State::TwoEscapes, b'[' | b'O') => State::Sequence(vec![byte]),
            (State::TwoEscapes, _) => {
                self.press(Key::Esc);
                self.step(State::Escape, byte)
            }
            // The other end of a control string, `ESC \`, is dropped as if it were Alt with `\`.
            (State::Escape, b']' | b'P' | b'_') => State::ControlString,
            (State::ControlString, b' '..) => State::ControlString,
            (State::ControlString, BELL) => State::Idle,
            // Alt with a character means nothing. It is how macOS sends Option with an arrow.
            (State::Escape, b' '..) => State::Idle,
            (State::AfterEsc, b'[' | b'O') => State::Introducer(byte),
            (State::Introducer(first), _) => self.step(State::Sequence(vec![first]), byte),
            (State::Sequence(start), b' '..) => self.extend_sequence(start, byte),
            (State::Character(start), 0x80..0xc0) => self.extend_character(start, byte),

            // Any other byte starts afresh, and what was unfinished is dropped.
            (_, ESC) => State::Escape,
            (_, _) => self.extend_character(Vec::new(), byte),
        }
    }

    fn extend_character(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.push(byte);
        match str::from_utf8(&bytes) {
            Ok(text) => text.chars().for_each(|symbol| self.press(key_of(symbol))),
            Err(error) if error.error_len().is_none() => return State::Character(bytes),
            Err(_) => {}
        }
        State::Idle
    }

    fn extend_sequence(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.truncate(LONGEST_SEQUENCE);
        bytes.push(byte);
        if !sequence::is_complete(&bytes) {
            return State::Sequence(bytes);
        }
        if bytes == PASTE_START {
            return State::Paste(Paste::default());
        }
        if let Some(input) = sequence::meaning(&bytes) {
            self.inputs.push(input);
        }
        State::Idle
    }

    fn extend_paste(&mut self, mut paste: Paste, byte: u8) -> State {
        paste.push(byte);
        let Some(text) = paste.bytes.strip_suffix(PASTE_END) else {
            return State::Paste(paste);
        };
        if paste.is_too_long {
            self.inputs.push(Input::PasteTooLong);
        } else {
            // Most terminals send each line end as the Enter key does.
            let text = String::from_utf8_lossy(text);
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            self.inputs.push(Input::Paste(text));
        }
        State::Idle
    }

    fn press(&mut self, key: Key) {
        self.inputs.push(Input::Key(key));
    }
}

/// A paste that is still arriving.
#[derive(Debug, Default)]
struct Paste {
    bytes: Vec<u8>,
    is_too_long: bool,
    /// Whether there has been a pause since its last byte.
    has_stalled: bool,
}

impl Paste {
    fn push(&mut self, byte: u8) {
        if self.bytes.len() == Input::LONGEST_PASTE + PASTE_END.len() {
            // The last few bytes stay, because they may be the start of `PASTE_END`.
            self.bytes.drain(..Input::LONGEST_PASTE);
            self.is_too_long = true;
        }
        self.bytes.push(byte);
        self.has_stalled = false;
    }
}

fn key_of(symbol: char) -> Key {
    match symbol {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x7f' | '\x08' => Key::Backspace,
        // Ctrl clears the two high bits of a letter.
        ..' ' => Key::Ctrl(char::from(symbol as u8 | 0x60)),
        _ => Key::Char(symbol),
    }
}
