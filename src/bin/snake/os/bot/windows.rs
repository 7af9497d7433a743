//! A bot's process on Windows: a job object, and a thread for each of its three pipes.
//!
//! Windows cannot poll a pipe. So each pipe's thread does the blocking, and unparks the game's
//! thread when it has made progress.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError, TrySendError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

use super::{PIPE_SIZE, Pipes};

/// The flag of `CreateProcess` that keeps Ctrl-C from the new process.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// No process can leave a job, so on Windows there are no orphans to adopt.
#[derive(Debug)]
pub struct Adoption;

impl Adoption {
    pub fn begin() -> Self {
        Self
    }
}

pub(super) struct Process {
    job: Box<dyn ChildWrapper>,
    input: Option<SyncSender<Vec<u8>>>,
    output: Incoming,
    errors: Incoming,
}

impl Process {
    /// Starts the bot in a job, which Windows ends even if this process is killed.
    pub fn start(command: Command) -> io::Result<Self> {
        let mut job = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP))
            .wrap(KillOnDrop)
            .wrap(JobObject)
            .spawn()?;
        let input = job.stdin().take().ok_or(ErrorKind::BrokenPipe)?;
        let output = job.stdout().take().ok_or(ErrorKind::BrokenPipe)?;
        let errors = job.stderr().take().ok_or(ErrorKind::BrokenPipe)?;
        Ok(Self {
            job,
            input: Some(start_writer(input)?),
            output: Incoming::start(output)?,
            errors: Incoming::start(errors)?,
        })
    }

    /// Waits up to `limit` for one of the `wanted` pipes, and says which of them are ready.
    pub fn wait_for(&mut self, wanted: Pipes, limit: Duration) -> Pipes {
        let ready = self.ready_among(wanted);
        if ready.output || ready.errors {
            return ready;
        }
        thread::park_timeout(limit);
        self.ready_among(wanted)
    }

    fn ready_among(&mut self, wanted: Pipes) -> Pipes {
        Pipes {
            // A write never blocks, so it is always worth a try.
            input: wanted.input,
            output: wanted.output && self.output.is_ready(),
            errors: wanted.errors && self.errors.is_ready(),
        }
    }

    /// Fails with [`ErrorKind::WouldBlock`] while the pipe is full.
    pub fn write_input(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let input = self.input.as_ref().ok_or(ErrorKind::BrokenPipe)?;
        let count = bytes.len().min(PIPE_SIZE);
        match input.try_send(bytes[..count].to_vec()) {
            Ok(()) => Ok(count),
            Err(TrySendError::Full(_)) => Err(ErrorKind::WouldBlock.into()),
            Err(TrySendError::Disconnected(_)) => Err(ErrorKind::BrokenPipe.into()),
        }
    }

    pub fn read_output(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.unread.read(buffer)
    }

    pub fn read_errors(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.errors.unread.read(buffer)
    }

    /// The pipe closes once its thread has written what it was given.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The pipe closes once its thread finds that nobody takes its pieces.
    pub fn close_output(&mut self) {
        self.output.pieces = None;
    }

    /// Whether the bot itself has ended, whatever else in its job still runs.
    pub fn has_exited(&mut self) -> bool {
        !matches!(self.job.inner_mut().try_wait(), Ok(None))
    }

    /// Kills the bot and all that it started, and returns how it ended.
    pub fn kill(&mut self) -> Option<ExitStatus> {
        self.job.start_kill().ok()?;
        self.job.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Starts a thread that writes to `pipe` whatever is sent to it.
fn start_writer(mut pipe: impl Write + Send + 'static) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, pieces) = mpsc::sync_channel::<Vec<u8>>(1);
    let game = thread::current();
    thread::Builder::new().spawn(move || {
        for piece in pieces {
            // The channel has room again.
            game.unpark();
            if pipe.write_all(&piece).is_err() {
                break;
            }
        }
        game.unpark();
    })?;
    Ok(sender)
}

/// What a thread reads from a pipe.
struct Incoming {
    pieces: Option<Receiver<Vec<u8>>>,
    /// The rest of the piece that came last.
    unread: VecDeque<u8>,
}

impl Incoming {
    fn start(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(1);
        let game = thread::current();
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; PIPE_SIZE];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
                game.unpark();
            }
            drop(sender);
            game.unpark();
        })?;
        Ok(Self {
            pieces: Some(pieces),
            unread: VecDeque::new(),
        })
    }

    /// Whether there are unread bytes, or the pipe has ended.
    fn is_ready(&mut self) -> bool {
        if !self.unread.is_empty() {
            return true;
        }
        match self.pieces.as_ref().map(Receiver::try_recv) {
            Some(Ok(piece)) => {
                self.unread = piece.into();
                true
            }
            Some(Err(TryRecvError::Empty)) => false,
            Some(Err(TryRecvError::Disconnected)) | None => true,
        }
    }
}
