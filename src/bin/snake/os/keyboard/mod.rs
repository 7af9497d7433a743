//! Reading keys, the mouse and pastes from the terminal.
//!
//! On Unix the bytes are decoded here, because crossterm's reader will not do. It stalls after a
//! paste of more than 1,024 bytes, it never notices a closed terminal, and it takes an arrow key
//! for Esc where the key's first byte arrives alone, as it can over ssh.

mod decoder;
mod input;
mod sequence;
#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::time::Duration;

use crossterm::event::Event as ConsoleEvent;

use self::decoder::Decoder;
pub use self::input::{Input, Key};
use super::signals;

const CTRL_D: u8 = 0x04;

/// Hands each input to `deliver`, until the terminal is closed. `resized` is called where a new
/// size of the window comes with the keys, as it does on Windows.
pub fn read(deliver: impl Fn(Input), resized: impl Fn()) {
    if cfg!(unix) {
        read_bytes(deliver);
    } else {
        read_console(deliver, resized);
    }
}

fn read_bytes(deliver: impl Fn(Input)) {
    // A buffer this large keeps `Stdin` from holding bytes back in its own.
    let mut buffer = vec![0; 1 << 16];
    let mut decoder = Decoder::default();
    let mut is_typed_ahead = signals::wait_for_input(Some(Duration::ZERO));
    loop {
        if signals::wait_for_input(decoder.timeout()) {
            match io::stdin().read(&mut buffer) {
                Ok(count @ 1..) => {
                    let bytes = &mut buffer[..count];
                    if is_typed_ahead {
                        restore_ctrl_d(bytes);
                        is_typed_ahead = false;
                    }
                    decoder.feed(bytes);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        } else {
            decoder.time_out();
        }
        decoder.take_inputs().into_iter().for_each(&deliver);
    }
}

/// Linux keeps a Ctrl-D that is typed before raw mode begins as a zero byte.
fn restore_ctrl_d(bytes: &mut [u8]) {
    for byte in bytes {
        if *byte == 0 {
            *byte = CTRL_D;
        }
    }
}

fn read_console(deliver: impl Fn(Input), resized: impl Fn()) {
    while let Ok(event) = crossterm::event::read() {
        if let ConsoleEvent::Resize(..) = event {
            resized();
        } else if let Some(input) = Input::from_crossterm(&event) {
            deliver(input);
        }
    }
}
