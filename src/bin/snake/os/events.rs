//! Keys and signals in one queue, so that a program at a terminal sleeps until either comes.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

pub use super::keyboard::{Input, Key};
use super::text_stream::TextStream;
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

    /// Starts to read keys.
    pub fn read_keys(&self) -> io::Result<()> {
        let resized = self.announcer(Event::Resized);
        self.start_reader(|deliver| keyboard::read(deliver, resized))
    }

    /// Starts to read keys, except that Ctrl-C is a signal. It then stops a program that is too
    /// busy to look at its queue, as during the search for a hint.
    pub fn read_keys_and_interrupts(&self) -> io::Result<()> {
        let resized = self.announcer(Event::Resized);
        self.start_reader(|deliver| {
            let deliver_or_interrupt = |input| match input {
                Input::Key(Key::Ctrl('c')) => signals::interrupt_job(),
                _ => deliver(input),
            };
            keyboard::read(deliver_or_interrupt, resized);
        })
    }

    /// Starts to read from a terminal that is not in raw mode. It hands over text and not keys,
    /// so each piece comes as a paste.
    pub fn read_text(&self) -> io::Result<()> {
        self.start_reader(|deliver| {
            let mut input = TextStream::new(io::stdin());
            let mut piece = String::new();
            signals::wait_for_input(None);
            while let Ok(true) = input.read_piece(&mut piece) {
                deliver(Input::Paste(piece.clone()));
                signals::wait_for_input(None);
            }
        })
    }

    /// Queues the inputs that `read` delivers, and a stop when it returns. Its thread is never
    /// joined, because no signal wakes it.
    fn start_reader(&self, read: impl FnOnce(&dyn Fn(Input)) + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        let stop = self.announcer(Event::Stop);
        let forward = move || {
            read(&|input| drop(sender.send(Event::Input(input))));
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
