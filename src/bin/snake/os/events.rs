//! Keys and signals in one queue, so that a full-screen program sleeps until either comes.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

pub use super::keyboard::{Input, Key};
use super::{keyboard, signals};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Resized,
    /// A signal asks the program to end, or the terminal is closed.
    Stop,
    Suspend,
    Resumed,
    Panicked,
}

pub struct Events {
    sender: Sender<Event>,
    queue: Receiver<Event>,
}

impl Events {
    /// Starts to catch signals.
    pub fn start() -> io::Result<Self> {
        let (sender, queue) = mpsc::channel();
        let events = Self { sender, queue };
        signals::on_stop(events.announcer(Event::Stop))?;
        signals::on_suspend(events.announcer(Event::Suspend))?;
        signals::on_resize(events.announcer(Event::Resized))?;
        signals::on_resume(events.announcer(Event::Resumed))?;
        Ok(events)
    }

    /// A function that queues `event` from any thread.
    pub fn announcer(&self, event: Event) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(event.clone()))
    }

    /// Starts to read keys. The thread is never joined, because no signal wakes it.
    pub fn read_keys(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let resized = self.announcer(Event::Resized);
        let stop = self.announcer(Event::Stop);
        let forward = move || {
            keyboard::read(|input| drop(sender.send(Event::Input(input))), resized);
            stop();
        };
        thread::Builder::new().spawn(forward).map(drop)
    }

    /// The next event, or `None` at `deadline`.
    pub fn wait_until(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else {
            return self.queue.recv().ok();
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.queue.recv_timeout(time_left).ok()
    }
}
