//! Ctrl-C and Ctrl-Break on Windows. It has no job control, so the rest does nothing here.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The exit code of a program that Ctrl-C has ended.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

type Listener = Box<dyn Fn() + Send>;

static CAUGHT: AtomicBool = AtomicBool::new(false);
/// `ctrlc` takes only one handler, so that handler calls all of these.
static LISTENERS: Mutex<Vec<Listener>> = Mutex::new(Vec::new());

/// Calls `notify` from another thread on Ctrl-C or Ctrl-Break.
pub fn on_stop(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut listeners = listeners();
    if listeners.is_empty() {
        ctrlc::set_handler(interrupt_job).map_err(io::Error::other)?;
    }
    listeners.push(Box::new(notify));
    Ok(())
}

/// Asks the game to stop, as Ctrl-C does outside raw mode.
pub fn interrupt_job() {
    CAUGHT.store(true, Ordering::SeqCst);
    for notify in listeners().iter() {
        notify();
    }
}

fn listeners() -> MutexGuard<'static, Vec<Listener>> {
    LISTENERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether Ctrl-C has asked the game to stop.
pub fn caught() -> bool {
    CAUGHT.load(Ordering::SeqCst)
}

/// Exits as Ctrl-C would have, which is how a batch file knows to stop.
pub fn die_if_caught() {
    if caught() {
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    }
}

/// A new size arrives among the keys.
pub fn on_resize(_notify: impl Fn()) -> io::Result<()> {
    Ok(())
}

pub fn on_suspend(_notify: impl Fn()) -> io::Result<()> {
    Ok(())
}

pub fn on_resume(_notify: impl Fn()) -> io::Result<()> {
    Ok(())
}

/// No other job can have the console, so the read itself may do the waiting.
pub fn wait_for_input(_limit: Option<Duration>) -> bool {
    true
}

pub fn wait_for_foreground() -> io::Result<bool> {
    Ok(true)
}

pub fn has_job_control() -> bool {
    false
}

pub fn is_in_background() -> bool {
    false
}

pub fn suspend_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn suspend_now() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
