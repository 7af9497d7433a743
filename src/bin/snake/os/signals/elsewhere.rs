//! Where there are no Unix signals, nothing is caught and nothing can be suspended.

use std::io;
use std::time::Duration;

pub fn on_stop(_notify: impl FnOnce()) -> io::Result<()> {
    Ok(())
}

pub use {on_stop as on_resize, on_stop as on_resume, on_stop as on_suspend};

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

pub use suspend_job as suspend_now;

pub fn caught() -> bool {
    false
}

pub fn die_if_caught() {}
