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
    /// The latest job's messages, and a token that it watches to know that it is wanted.
    inbox: Option<(Receiver<M>, Arc<()>)>,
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
    pub fn start(&mut self, job: impl FnOnce(&Outbox<M>) + Send + 'static) -> io::Result<()> {
        let alarm = match &self.alarm {
            Some(alarm) => alarm,
            None => {
                let ((alarm, rings), waiting) = (mpsc::sync_channel(1), Arc::clone(&self.waiting));
                let next_job = move |()| waiting.lock().ok()?.take();
                let work = move || rings.iter().filter_map(next_job).for_each(|job| job());
                thread::Builder::new().spawn(work)?;
                self.alarm.insert(alarm)
            }
        };
        let ((sender, messages), wanted) = (mpsc::sync_channel(MESSAGES_AHEAD), Arc::new(()));
        let token = Arc::downgrade(&wanted);
        self.inbox = Some((messages, wanted));
        if let Ok(mut waiting) = self.waiting.lock() {
            *waiting = Some(Box::new(move || job(&Outbox { sender, token })));
        }
        let _ = alarm.try_send(());
        Ok(())
    }

    pub fn cancel(&mut self) {
        self.inbox = None;
    }

    /// Whether the latest job may have more messages.
    pub fn is_busy(&self) -> bool {
        self.inbox.is_some()
    }

    /// The latest job's next message, if it is ready.
    pub fn poll(&mut self) -> Option<M> {
        let message = self.inbox.as_ref()?.0.try_recv();
        if let Err(TryRecvError::Disconnected) = message {
            self.cancel();
        }
        message.ok()
    }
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
