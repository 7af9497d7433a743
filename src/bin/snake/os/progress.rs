//! A search's time limit, and the line that shows how far it has come.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::deadline::Deadline;
use super::terminal_info::TerminalInfo;
use crate::text::{clipped, width_of};

const FIRST_SHOWN: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);

/// A running search. At a terminal it shows progress after a second, and wipes it when dropped.
#[derive(Debug)]
pub struct ProgressLine {
    deadline: Deadline,
    /// When the line is next drawn, or `None` if standard error is not a terminal.
    due: Cell<Option<Duration>>,
    shown_width: Cell<usize>,
}

impl ProgressLine {
    pub fn start(limit: Duration) -> Self {
        let is_seen = io::stderr().is_terminal();
        Self {
            deadline: Deadline::after(limit),
            due: Cell::new(is_seen.then_some(FIRST_SHOWN)),
            shown_width: Cell::new(0),
        }
    }

    /// Whether there is time left. Shows `state` if the line is due.
    pub fn keep_going(&self, state: impl Display) -> bool {
        let elapsed = self.deadline.elapsed();
        if self.due.get().is_some_and(|due| elapsed >= due) {
            self.due.set(Some(elapsed + REFRESH));
            let line = format!("{} s: {state}", elapsed.as_secs());
            self.draw(&clipped(&line, TerminalInfo::now().width - 1));
        }
        !self.deadline.has_passed()
    }

    /// Clears the line, so that other output can take its place.
    pub fn wipe(&self) {
        if self.shown_width.get() > 0 {
            self.draw("");
        }
    }

    /// The old line is covered with spaces, which even a dumb terminal can do.
    fn draw(&self, line: &str) {
        let spaces = " ".repeat(self.shown_width.replace(width_of(line)));
        let _ = io::stderr().write_all(format!("\r{spaces}\r{line}").as_bytes());
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.wipe();
    }
}
