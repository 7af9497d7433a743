//! A panic, which no input can cause, provoked in a copy of this test program at a terminal.

#[path = "../../../../tests/binary/pty.rs"]
#[allow(dead_code, reason = "the tests of the binary use the rest")]
mod pty;

use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::buffer::Buffer;

use super::app::{App, run};
use crate::os::events::Input;

/// The variable that tells the copy which thread is to panic.
const WHERE: &str = "SNAKE_TEST_PANIC_ON";

/// A program that panics as soon as it is drawn.
struct Panicking {
    is_on_main_thread: bool,
}

impl App for Panicking {
    fn draw(&mut self, _: &mut Buffer) {
        if self.is_on_main_thread {
            panic!("provoked");
        }
        std::thread::spawn(|| panic!("provoked"));
    }

    fn handle_input(&mut self, _: &Input, _: Instant) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn tick(&mut self, _: Instant) {}

    fn wake_at(&self) -> Option<Instant> {
        None
    }

    fn pause(&mut self) {}
}

#[test]
fn a_panic_on_any_thread_puts_the_terminal_back_and_returns() {
    if let Ok(thread) = std::env::var(WHERE) {
        let mut app = Panicking {
            is_on_main_thread: thread == "main",
        };
        assert!(run(&mut app, false).is_err());
        return;
    }
    let this_program = std::env::current_exe().unwrap();
    for thread in ["main", "worker"] {
        let setting = format!("{WHERE}={thread}");
        let command = [
            "env",
            &setting,
            "RUST_BACKTRACE=0",
            this_program.to_str().unwrap(),
            "--nocapture",
            "a_panic_on_any_thread",
        ];
        let mut pty = pty::Pty::start(&command, &std::env::temp_dir(), (100, 40));
        assert!(pty.exit().success(), "{}", pty.text());
        assert!(
            pty.bytes.windows(8).any(|bytes| bytes == b"\x1b[?1049h"),
            "it never took the terminal"
        );
        assert!(
            pty.is_put_back() && pty.text().contains("provoked"),
            "{}",
            pty.text()
        );
    }
}
