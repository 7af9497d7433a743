//! Standard input and output that give way to a signal.
//!
//! A handled signal does not end a blocked read or write, so another thread does the blocking
//! while the game waits for either its result or the signal.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::signals::{self, stopped};

/// Standard input or standard output. After a signal that stops the game, each call fails at once.
pub struct Interruptible {
    /// The bytes to write, or a buffer to read into.
    jobs: Sender<Vec<u8>>,
    results: Receiver<io::Result<Vec<u8>>>,
}

impl Interruptible {
    pub fn stdin() -> io::Result<Self> {
        Self::start(|mut buffer| {
            signals::wait_for_input(None);
            let count = io::stdin().read(&mut buffer)?;
            buffer.truncate(count);
            Ok(buffer)
        })
    }

    pub fn stdout() -> io::Result<Self> {
        Self::start(|bytes| {
            io::stdout().write_all(&bytes)?;
            io::stdout().flush().map(|()| bytes)
        })
    }

    fn start(perform: fn(Vec<u8>) -> io::Result<Vec<u8>>) -> io::Result<Self> {
        let (jobs, pending) = mpsc::channel();
        let (finished, results) = mpsc::channel();
        let signalled = finished.clone();
        signals::on_stop(move || drop(signalled.send(Err(stopped()))))?;
        // The thread is never joined, because it may be blocked for good.
        thread::Builder::new().spawn(move || {
            for job in pending {
                if finished.send(perform(job)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { jobs, results })
    }

    fn wait_for(&mut self, job: Vec<u8>) -> io::Result<Vec<u8>> {
        if signals::caught() {
            return Err(stopped());
        }
        self.jobs.send(job).map_err(|_| stopped())?;
        self.results.recv().unwrap_or_else(|_| Err(stopped()))
    }
}

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_for(buffer.to_vec())?.as_slice().read(buffer)
    }
}

impl Write for Interruptible {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait_for(bytes.to_vec()).map(|written| written.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
