//! A bot's process on Unix: a process group, and three pipes that the game's own thread polls.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::Pipes;
pub use super::orphans::Adoption;
use super::orphans::Tag;

pub(super) struct Process {
    child: Child,
    /// `None` once the bot is killed.
    tag: Option<Tag>,
}

impl Process {
    /// Starts the bot in a process group of its own, which Ctrl-C does not reach.
    pub fn start(mut command: Command) -> io::Result<Self> {
        let tag = Tag::new();
        tag.put_on(&mut command);
        let process = Self {
            child: command.process_group(0).spawn()?,
            tag: Some(tag),
        };
        if let Some(input) = &process.child.stdin {
            ioctl_fionbio(input, true)?;
        }
        Ok(process)
    }

    /// Waits up to `limit` for one of the `wanted` pipes, and says which of them are ready.
    pub fn wait_for(&mut self, wanted: Pipes, limit: Duration) -> Pipes {
        let child = &self.child;
        let mut watched = Vec::new();
        // `poll` looks at the pipes in this order. So if it sees a move, it also sees what the bot
        // wrote to standard error before that move.
        let output = watch(&mut watched, wanted.output, &child.stdout, PollFlags::IN);
        let errors = watch(&mut watched, wanted.errors, &child.stderr, PollFlags::IN);
        let input = watch(&mut watched, wanted.input, &child.stdin, PollFlags::OUT);

        let limit = Timespec::try_from(limit).ok();
        while poll(&mut watched, limit.as_ref()) == Err(Errno::INTR) {}

        let is_ready = |index: usize| !watched[index].revents().is_empty();
        Pipes {
            input: input.is_some_and(is_ready),
            output: output.is_some_and(is_ready),
            errors: errors.is_some_and(is_ready),
        }
    }

    /// Fails with [`ErrorKind::WouldBlock`] while the pipe is full.
    pub fn write_input(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let pipe = self.child.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        pipe.write(bytes)
    }

    pub fn read_output(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pipe = self.child.stdout.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        pipe.read(buffer)
    }

    pub fn read_errors(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pipe = self.child.stderr.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        pipe.read(buffer)
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub fn close_output(&mut self) {
        self.child.stdout = None;
    }

    /// This leaves the bot a zombie, so that the number of its process group is not given to
    /// another group before [`Self::kill`] uses it.
    pub fn has_exited(&mut self) -> bool {
        let bot = WaitId::Pid(Pid::from_child(&self.child));
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(bot, options), Ok(None))
    }

    /// Kills the bot and all that it started, and returns how it ended. A second call does nothing.
    pub fn kill(&mut self) -> Option<ExitStatus> {
        let tag = self.tag.take()?;
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        // The bot may have left its own group.
        let status = self.child.kill().and_then(|()| self.child.wait());
        tag.kill_orphans(group);
        status.ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Adds `pipe` to `watched` if it is wanted and open, and returns its index there.
fn watch<'a>(
    watched: &mut Vec<PollFd<'a>>,
    is_wanted: bool,
    pipe: &'a Option<impl AsFd>,
    flags: PollFlags,
) -> Option<usize> {
    if !is_wanted {
        return None;
    }
    watched.push(PollFd::new(pipe.as_ref()?, flags));
    Some(watched.len() - 1)
}
