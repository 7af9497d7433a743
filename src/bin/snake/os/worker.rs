//! Work on another thread, so that the keys still answer meanwhile.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{io, thread};

/// How often a front end should ask a busy worker for messages.
pub const POLL: Duration = Duration::from_millis(10);
/// How many messages a job can get ahead of their reader before it sleeps.
const MESSAGES_AHEAD: usize = 2048;

type Job = Box<dyn FnOnce() + Send>;

/// One thread that runs the latest job. A new job cancels the running one and replaces any that
/// waits, so however fast they come, at most two hold memory.
pub struct Worker<M> {
    waiting: Arc<Mutex<Option<Job>>>,
    /// Wakes the thread, once there is one.
    alarm: Option<SyncSender<()>>,
    inbox: Option<Inbox<M>>,
}

/// Where the latest job's messages arrive.
struct Inbox<M> {
    messages: Receiver<M>,
    /// The job is wanted for as long as this lives.
    _token: Arc<()>,
}

/// Where a job sends its messages.
pub struct Outbox<M> {
    sender: SyncSender<M>,
    token: Weak<()>,
}

impl<M> Default for Worker<M> {
    fn default() -> Self {
        Self {
            waiting: Arc::default(),
            alarm: None,
            inbox: None,
        }
    }
}

impl<M: Send + 'static> Worker<M> {
    /// Runs `job` in place of any earlier one. The first call starts the thread.
    pub fn start(&mut self, job: impl FnOnce(&Outbox<M>) + Send + 'static) -> io::Result<()> {
        let alarm = match &self.alarm {
            Some(alarm) => alarm,
            None => self.alarm.insert(start_thread(Arc::clone(&self.waiting))?),
        };
        let (sender, messages) = mpsc::sync_channel(MESSAGES_AHEAD);
        let token = Arc::new(());
        let outbox = Outbox {
            sender,
            token: Arc::downgrade(&token),
        };
        self.inbox = Some(Inbox {
            messages,
            _token: token,
        });
        if let Ok(mut waiting) = self.waiting.lock() {
            *waiting = Some(Box::new(move || job(&outbox)));
        }
        // If the channel is full, the thread is about to wake anyway.
        let _ = alarm.try_send(());
        Ok(())
    }

    /// Tells the latest job to stop, and drops its messages.
    pub fn cancel(&mut self) {
        self.inbox = None;
    }

    /// Whether the latest job may have more messages.
    pub fn is_busy(&self) -> bool {
        self.inbox.is_some()
    }

    /// The latest job's next message, if it is ready.
    pub fn poll(&mut self) -> Option<M> {
        let message = self.inbox.as_ref()?.messages.try_recv();
        if let Err(TryRecvError::Disconnected) = message {
            self.cancel();
        }
        message.ok()
    }
}

/// Starts a thread that runs the `waiting` job each time that the returned alarm is rung.
fn start_thread(waiting: Arc<Mutex<Option<Job>>>) -> io::Result<SyncSender<()>> {
    let (alarm, rings) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        for () in rings {
            let job = waiting.lock().ok().and_then(|mut waiting| waiting.take());
            if let Some(job) = job {
                job();
            }
        }
    })?;
    Ok(alarm)
}

impl<M> Outbox<M> {
    /// Whether the job should go on.
    pub fn is_wanted(&self) -> bool {
        self.token.strong_count() > 0
    }

    /// Sends `message`, and says whether the job should go on.
    pub fn send(&self, message: M) -> ControlFlow<()> {
        match self.sender.send(message) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}
