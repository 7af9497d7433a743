//! A search's time limit, and the line that shows how far it has come.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::terminal::{Clear, ClearType};
use snake::solver;

use crate::os::deadline::Deadline;
use crate::os::printable::clipped;
use crate::os::window_size;

const FIRST_SHOWN: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);

/// Reads the value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}

/// A running search. At a terminal it shows progress after a second, and wipes it when dropped.
#[derive(Debug)]
pub struct Progress {
    deadline: Deadline,
    /// When the line is next drawn; never, where standard error is no terminal.
    due: Duration,
    is_shown: bool,
}

impl Progress {
    pub fn start(limit: Duration) -> Self {
        let due = if io::stderr().is_terminal() {
            FIRST_SHOWN
        } else {
            Duration::MAX
        };
        Self {
            deadline: Deadline::after(limit),
            due,
            is_shown: false,
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.has_passed()
    }

    /// Whether there is time left. Shows `state` if the line is due.
    pub fn keep_going(&mut self, state: impl FnOnce() -> String) -> bool {
        let elapsed = self.deadline.elapsed();
        if elapsed >= self.due {
            (self.due, self.is_shown) = (elapsed + REFRESH, true);
            draw(&clipped(
                &format!("{} s: {}", elapsed.as_secs(), state()),
                window_size().0 - 1,
            ));
        }
        !self.is_out_of_time()
    }

    /// [`Self::keep_going`] for the puzzle solver.
    pub fn keep_solving(&mut self, search: &solver::Progress) -> bool {
        self.keep_going(|| {
            let best = search
                .best
                .map_or("no win yet".to_owned(), |moves| format!("a win in {moves}"));
            format!(
                "{best}, none below {}, {} positions tried",
                search.lower_bound, search.searched
            )
        })
    }

    /// Clears the line, so that other output can take its place.
    pub fn wipe(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            draw("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}

fn draw(line: &str) {
    let _ =
        io::stderr().write_all(format!("\r{}{line}", Clear(ClearType::UntilNewLine)).as_bytes());
}
