//! Signals and job control on Unix.

use std::sync::OnceLock;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

static CAUGHT: OnceLock<i32> = OnceLock::new();

/// Calls `notify` from another thread on Ctrl-C, a kill or a closed terminal.
pub fn on_stop(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    on_each(&[SIGINT, SIGQUIT, SIGTERM, SIGHUP], move |signal| {
        CAUGHT.get_or_init(|| signal);
        notify();
    })
}

/// Calls `notify` from another thread when the process is asked to suspend itself.
pub fn on_suspend(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    on_each(&[SIGTSTP], move |_| notify())
}

/// Calls `notify` from another thread when the process runs again after it was stopped.
pub fn on_resume(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    on_each(&[SIGCONT], move |_| notify())
}

/// Calls `notify` from another thread when the window changes size.
pub fn on_resize(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    on_each(&[SIGWINCH], move |_| notify())
}

/// Calls `notify` from another thread when the terminal is closed, as no SIGHUP comes where
/// the shell outlives it.
pub fn on_hangup(notify: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let wait = move || {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            notify();
        }
    };
    thread::Builder::new().spawn(wait).map(drop)
}

fn on_each(signals: &[i32], mut notify: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::Builder::new()
        .spawn(move || signals.forever().for_each(&mut notify))
        .map(drop)
}

/// Whether a shell could resume the process. None can under `xterm -e` or `ssh -t`, where
/// the process is in the group that leads the terminal's session.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Whether another job has the terminal, so that changing its modes would stop this process.
pub fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != process::getpgrp())
}

/// Stops the whole job, wrapper scripts too, as Ctrl-Z does outside raw mode. A SIGTSTP would
/// stop a wrapper first, and a quick `fg` could then come before this process has stopped.
pub fn suspend_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}

/// Stops the process, and returns once it is resumed.
pub fn suspend_now() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}

/// Whether a signal has asked the game to stop.
pub fn caught() -> bool {
    CAUGHT.get().is_some()
}

/// Ends the process by the signal that it caught, which is how a shell knows to end a loop.
pub fn die_if_caught() {
    if let Some(&signal) = CAUGHT.get() {
        let _ = emulate_default_handler(signal);
    }
}
