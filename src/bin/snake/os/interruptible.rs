//! Standard input and output that give way to a signal.
//!
//! A handled signal does not end a blocked read or write, so another thread does the blocking
//! while the game waits for either its result or the signal.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::os::signals;

enum Job {
    Read { most: usize },
    Write(Vec<u8>),
}

/// Both streams. After a signal, each of their calls fails at once.
pub struct Interruptible {
    jobs: Sender<Job>,
    results: Receiver<io::Result<Vec<u8>>>,
}

impl Interruptible {
    pub fn start() -> io::Result<Self> {
        let (jobs, pending) = mpsc::channel();
        let (finished, results) = mpsc::channel();
        let signalled = finished.clone();
        signals::on_stop(move || drop(signalled.send(Err(stopped()))))?;
        // Never joined: it may be blocked for good.
        thread::Builder::new().spawn(move || {
            pending
                .iter()
                .try_for_each(|job| finished.send(perform(job)))
        })?;
        Ok(Self { jobs, results })
    }

    fn wait_for(&self, job: Job) -> io::Result<Vec<u8>> {
        if signals::caught() || self.jobs.send(job).is_err() {
            return Err(stopped());
        }
        self.results.recv().unwrap_or_else(|_| Err(stopped()))
    }
}

fn stopped() -> io::Error {
    io::Error::other("stopped by a signal")
}

fn perform(job: Job) -> io::Result<Vec<u8>> {
    match job {
        Job::Read { most } => {
            let mut bytes = vec![0; most];
            let count = io::stdin().read(&mut bytes)?;
            bytes.truncate(count);
            Ok(bytes)
        }
        Job::Write(bytes) => {
            io::stdout().write_all(&bytes)?;
            io::stdout().flush().map(|()| Vec::new())
        }
    }
}

impl Read for &Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_for(Job::Read { most: buffer.len() })?
            .as_slice()
            .read(buffer)
    }
}

impl Write for &Interruptible {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait_for(Job::Write(bytes.to_vec()))
            .map(|_| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
