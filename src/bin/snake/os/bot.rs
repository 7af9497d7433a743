//! A bot's process, with pipes that it cannot block and a time limit on each move.
//!
//! One thread polls all three pipes. Threads for them would add two context switches to each move.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::deadline::Deadline;
use super::orphans::Tag;

/// How far a bot may fall behind in reading before it is sent no more.
const MOST_UNSENT: usize = 8 << 20;
/// How much of the end of standard error is kept.
const MOST_ERRORS: usize = 2000;
/// How long a bot has to end by itself once its game is over.
const GRACE: Duration = Duration::from_millis(250);
/// How often a wait checks whether the run is cancelled.
const SLICE: Duration = Duration::from_millis(50);

/// Reading it gives the bot's output. It fails with [`ErrorKind::TimedOut`] at the deadline.
pub struct Bot<'a> {
    child: Child,
    /// `None` once the bot is killed.
    tag: Option<Tag>,
    /// What the bot's standard input has had no room for yet.
    unsent: VecDeque<u8>,
    errors: VecDeque<u8>,
    deadline: Deadline,
    /// What was written in time is still read after the deadline, but only once.
    is_overdue: bool,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// What is known of a bot after its game.
#[derive(Debug)]
pub struct Remains {
    /// How it ended, unless it had to be killed.
    pub status: Option<ExitStatus>,
    /// The end of its standard error.
    pub errors: String,
}

impl<'a> Bot<'a> {
    /// Starts `program` with no shell, in a process group of its own.
    pub fn start(
        program: &OsString,
        arguments: &[OsString],
        is_cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> io::Result<Self> {
        let (mut command, tag) = (Command::new(program), Tag::new());
        command.args(arguments).process_group(0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        tag.put_on(&mut command);
        let bot = Self {
            child: command.spawn()?,
            tag: Some(tag),
            unsent: VecDeque::new(),
            errors: VecDeque::new(),
            deadline: Deadline::after(Duration::ZERO),
            is_overdue: false,
            is_cancelled,
        };
        bot.child
            .stdin
            .iter()
            .try_for_each(|pipe| rustix::io::ioctl_fionbio(pipe, true))?;
        Ok(bot)
    }

    /// Gives the bot `time` from now for its next move.
    pub fn allow(&mut self, time: Duration) {
        (self.deadline, self.is_overdue) = (Deadline::after(time), false);
    }

    /// Queues what `write` writes for the bot. A bot that is far behind gets `time` to catch up,
    /// and after that it is taken not to read.
    pub fn send(
        &mut self,
        time: Duration,
        write: impl FnOnce(&mut VecDeque<u8>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.unsent.len() > MOST_UNSENT {
            let deadline = Deadline::after(time);
            while self.unsent.len() > MOST_UNSENT / 2 && !deadline.has_passed() {
                self.exchange(false, deadline)?;
            }
            if self.unsent.len() > MOST_UNSENT {
                (self.child.stdin, self.unsent) = Default::default();
            }
        }
        self.child
            .stdin
            .as_ref()
            .map_or(Ok(()), |_| write(&mut self.unsent))
    }

    /// Delivers the last lines, closes the bot's input, and gives it a moment to end by itself.
    pub fn finish(&mut self) -> Remains {
        let deadline = Deadline::after(GRACE);
        while !deadline.has_passed() && (self.child.stderr.is_some() || !self.has_exited()) {
            self.write_unsent();
            if self.unsent.is_empty() {
                self.child.stdin = None;
            }
            match self.exchange(true, Deadline::after(Duration::from_millis(1))) {
                // A move after the end is harmless, but a flood of them should cost no time.
                Ok(true) if !matches!(self.read_output(&mut [0; 4096]), Ok(1..4096)) => {
                    self.child.stdout = None
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        let has_exited = self.has_exited();
        let status = self.kill().filter(|_| has_exited);
        let errors = String::from_utf8_lossy(self.errors.make_contiguous()).into();
        Remains { status, errors }
    }

    /// Waits a little for any pipe, serves standard input and standard error, and says whether
    /// there is output to read.
    fn exchange(&mut self, wants_output: bool, deadline: Deadline) -> io::Result<bool> {
        if (self.is_cancelled)() {
            return Err(io::Error::other("the run was stopped"));
        }
        self.write_unsent();
        let Child {
            stdin,
            stdout,
            stderr,
            ..
        } = &self.child;
        let pipes = [
            (
                stdout.as_ref().filter(|_| wants_output).map(AsFd::as_fd),
                PollFlags::IN,
            ),
            (stderr.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (
                stdin
                    .as_ref()
                    .filter(|_| !self.unsent.is_empty())
                    .map(AsFd::as_fd),
                PollFlags::OUT,
            ),
        ];
        let watched = pipes
            .iter()
            .filter_map(|&(pipe, flags)| Some(PollFd::from_borrowed_fd(pipe?, flags)));
        let mut watched = Vec::from_iter(watched);
        let limit = Timespec::try_from(deadline.left().min(SLICE)).ok();
        while poll(&mut watched, limit.as_ref()) == Err(rustix::io::Errno::INTR) {}
        let mut is_ready = watched.iter().map(|pipe| !pipe.revents().is_empty());
        let [has_output, has_errors, _] =
            pipes.map(|(pipe, _)| pipe.is_some() && is_ready.next() == Some(true));
        if has_errors {
            self.read_errors();
        }
        Ok(has_output)
    }

    fn write_unsent(&mut self) {
        while let Some(input) = self
            .child
            .stdin
            .as_mut()
            .filter(|_| !self.unsent.is_empty())
        {
            match input.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    break;
                }
                Err(_) => (self.child.stdin, self.unsent) = Default::default(),
            }
        }
    }

    fn read_output(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.child
            .stdout
            .as_mut()
            .map_or(Ok(0), |pipe| pipe.read(buffer))
    }

    fn read_errors(&mut self) {
        let mut buffer = [0; 1 << 16];
        match self
            .child
            .stderr
            .as_mut()
            .map(|pipe| pipe.read(&mut buffer))
        {
            Some(Ok(count @ 1..)) => self
                .errors
                .extend(&buffer[count.saturating_sub(MOST_ERRORS)..count]),
            _ => self.child.stderr = None,
        }
        self.errors
            .drain(..self.errors.len().saturating_sub(MOST_ERRORS));
    }

    /// The bot is left a zombie, so that its process group's number cannot go to another.
    fn has_exited(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(
            waitid(WaitId::Pid(Pid::from_child(&self.child)), options),
            Ok(None)
        )
    }

    /// Kills the bot and all that it started. It does so only the first time.
    fn kill(&mut self) -> Option<ExitStatus> {
        let (tag, group) = (self.tag.take()?, Pid::from_child(&self.child));
        let _ = kill_process_group(group, Signal::KILL);
        // The bot may have left its own group.
        let status = self.child.kill().and_then(|()| self.child.wait());
        tag.kill_orphans(group);
        status.ok()
    }
}

impl Read for Bot<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.is_overdue {
            self.is_overdue = self.deadline.has_passed();
            if self.exchange(true, self.deadline)? {
                return self.read_output(buffer);
            }
        }
        // A bot that has ended may have left a child that holds its output open.
        if self.has_exited() {
            Ok(0)
        } else {
            Err(ErrorKind::TimedOut.into())
        }
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}
