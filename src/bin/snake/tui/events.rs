//! Keys and signals in one queue, so that the game sleeps until either comes.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::event;

use super::keys::Key;
use crate::os::signals;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Resized,
    /// A signal asks the game to end, or the terminal is closed.
    Stop,
    Suspend,
    Resumed,
}

pub struct Events {
    sender: Sender<io::Result<Event>>,
    queue: Receiver<io::Result<Event>>,
}

impl Events {
    /// Starts to catch signals.
    pub fn start() -> io::Result<Self> {
        let (sender, queue) = mpsc::channel();
        let announce = |event| {
            let sender = sender.clone();
            move || drop(sender.send(Ok(event)))
        };
        signals::on_stop(announce(Event::Stop))?;
        signals::on_hangup(announce(Event::Stop))?;
        signals::on_suspend(announce(Event::Suspend))?;
        // crossterm listens only from its first read on, and would miss a resize before that.
        signals::on_resize(announce(Event::Resized))?;
        signals::on_resume(announce(Event::Resumed))?;
        Ok(Self { sender, queue })
    }

    /// Starts to read keys. The thread is never joined: no signal wakes it, and on a closed
    /// terminal crossterm's read never returns.
    pub fn read_keys(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let events = std::iter::repeat_with(event::read).filter_map(|read| match read {
            Ok(event::Event::Key(key)) => Key::pressed(key).map(|key| Ok(Event::Key(key))),
            Ok(event::Event::Resize(..)) if cfg!(not(unix)) => Some(Ok(Event::Resized)),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        });
        let forward = move || { events }.try_for_each(|event| sender.send(event));
        thread::Builder::new().spawn(forward).map(drop)
    }

    /// A function that stops the game when another thread panics.
    pub fn panic_alarm(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(Err(panicked())))
    }

    /// The next event, or `None` at `deadline`.
    pub fn wait_until(&self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        match deadline {
            Some(deadline) => self
                .queue
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.queue.recv().ok(),
        }
        .transpose()
    }
}

pub fn panicked() -> io::Error {
    io::Error::other("it met a bug; please report the message above")
}
