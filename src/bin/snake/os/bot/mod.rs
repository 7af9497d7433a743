//! A bot's process, with pipes that it cannot block and a time limit on each move.
//!
//! This file holds the limits. Each platform supplies a `Process`, which starts and kills the bot
//! and moves bytes without blocking. Windows needs a thread for each pipe. Unix polls all three
//! from the game's thread, which spares each move a switch of threads and keeps what the bot
//! writes to standard error in step with its moves.

#[cfg(unix)]
mod orphans;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub use system::Adoption;
use system::Process;

use super::deadline::Deadline;

/// How far a bot may fall behind in reading before it is sent no more.
const MOST_UNSENT: usize = 8 << 20;
/// How long a bot has to end by itself once its game is over.
const GRACE: Duration = Duration::from_millis(250);
/// How often a wait checks whether the run is cancelled.
const SLICE: Duration = Duration::from_millis(50);
/// As much as a pipe holds, so that one read empties it.
const PIPE_SIZE: usize = 64 << 10;

/// A running bot, which is killed when this is dropped.
///
/// Reading it gives the bot's output, and fails with [`ErrorKind::TimedOut`] at the deadline.
pub struct Bot<'a> {
    process: Process,
    /// What the bot's standard input has had no room for yet.
    unsent: VecDeque<u8>,
    /// The pipes that are still in use.
    open: Pipes,
    deadline: Deadline,
    /// What was written in time is still read after the deadline, but only once.
    is_overdue: bool,
    on_errors: ErrorSink<'a>,
    is_cancelled: &'a dyn Fn() -> bool,
}

type ErrorSink<'a> = Box<dyn FnMut(&[u8]) + 'a>;

/// A choice among the bot's standard input, standard output and standard error.
#[derive(Debug, Clone, Copy)]
struct Pipes {
    input: bool,
    output: bool,
    errors: bool,
}

impl<'a> Bot<'a> {
    /// Starts `command`. Its standard error goes to `on_errors` piece by piece, during the calls
    /// of the other methods. On Unix, what the bot wrote there before a move arrives before it.
    pub fn spawn(
        mut command: Command,
        on_errors: impl FnMut(&[u8]) + 'a,
        is_cancelled: &'a dyn Fn() -> bool,
    ) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Ok(Self {
            process: Process::start(command)?,
            unsent: VecDeque::new(),
            open: Pipes {
                input: true,
                output: true,
                errors: true,
            },
            deadline: Deadline::after(Duration::ZERO),
            is_overdue: false,
            on_errors: Box::new(on_errors),
            is_cancelled,
        })
    }

    /// Gives the bot `time` from now for its next move.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Deadline::after(time);
        self.is_overdue = false;
    }

    /// Queues what `write` writes for the bot. A bot that is far behind gets `time` to catch up.
    /// If it does not, its input is closed.
    pub fn send(
        &mut self,
        time: Duration,
        write: impl FnOnce(&mut VecDeque<u8>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.unsent.len() > MOST_UNSENT {
            let deadline = Deadline::after(time);
            while self.unsent.len() > MOST_UNSENT / 2 && !deadline.has_passed() {
                self.exchange(false, deadline.left())?;
            }
            if self.unsent.len() > MOST_UNSENT {
                self.close_input();
            }
        }
        if self.open.input {
            write(&mut self.unsent)?;
        }
        Ok(())
    }

    /// Delivers the last lines, closes the bot's input, gives it a moment to end by itself, and
    /// kills whatever is left. Returns how the bot ended, unless it had to be killed.
    pub fn shut_down(&mut self) -> Option<ExitStatus> {
        let deadline = Deadline::after(GRACE);
        while !deadline.has_passed() && (self.open.errors || !self.process.has_exited()) {
            self.write_unsent();
            if self.unsent.is_empty() {
                self.close_input();
            }
            // No pipe announces the exit, so each wait is short.
            match self.exchange(self.open.output, Duration::from_millis(1)) {
                Ok(true) => self.discard_output(),
                Ok(false) => {}
                Err(_) => break,
            }
        }
        let has_exited = self.process.has_exited();
        let status = self.process.kill();
        if has_exited { status } else { None }
    }

    /// Waits up to `limit` for any pipe, serves standard input and standard error, and says
    /// whether there is output to read.
    fn exchange(&mut self, wants_output: bool, limit: Duration) -> io::Result<bool> {
        if (self.is_cancelled)() {
            return Err(io::Error::other("the run was stopped"));
        }
        self.write_unsent();
        let wanted = Pipes {
            input: !self.unsent.is_empty(),
            output: wants_output,
            errors: self.open.errors,
        };
        let ready = self.process.wait_for(wanted, limit.min(SLICE));
        if ready.errors {
            self.pass_on_errors();
        }
        Ok(ready.output)
    }

    fn write_unsent(&mut self) {
        while !self.unsent.is_empty() {
            match self.process.write_input(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => self.close_input(),
            }
        }
    }

    fn close_input(&mut self) {
        self.process.close_input();
        self.open.input = false;
        self.unsent = VecDeque::new();
    }

    /// A few moves after the end of the game are harmless. A flood of them closes the pipe, which
    /// ends most such bots sooner than [`GRACE`] would.
    fn discard_output(&mut self) {
        const FLOOD: usize = 4096;
        if !matches!(self.process.read_output(&mut [0; FLOOD]), Ok(1..FLOOD)) {
            self.process.close_output();
            self.open.output = false;
        }
    }

    fn pass_on_errors(&mut self) {
        let mut buffer = [0; PIPE_SIZE];
        match self.process.read_errors(&mut buffer) {
            Ok(count @ 1..) => (self.on_errors)(&buffer[..count]),
            _ => self.open.errors = false,
        }
    }
}

impl Read for Bot<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.is_overdue {
            self.is_overdue = self.deadline.has_passed();
            if self.exchange(true, self.deadline.left())? {
                return self.process.read_output(buffer);
            }
        }
        // A bot that has ended may have left a child that holds its output open.
        if self.process.has_exited() {
            Ok(0)
        } else {
            Err(ErrorKind::TimedOut.into())
        }
    }
}
