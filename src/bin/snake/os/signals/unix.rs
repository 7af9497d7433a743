//! Signals and job control on Unix.

use std::os::fd::AsFd;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io, thread};

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::time::TimeVal;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The first signal that asked the game to stop.
static CAUGHT: OnceLock<i32> = OnceLock::new();

const A_MOMENT: Duration = Duration::from_millis(50);

/// Calls `notify` from another thread on Ctrl-C, a kill or a closed terminal.
pub fn on_stop(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = vec![SIGINT, SIGQUIT, SIGTERM, SIGHUP];
    signals.retain(|&signal| !is_ignored(signal));
    on_each(&signals, move |signal| {
        CAUGHT.get_or_init(|| signal);
        notify();
    })
}

/// Whether the process was started with `signal` ignored, as `nohup` does with SIGHUP. Only
/// Linux tells that without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| (mask >> (signal - 1)) & 1 == 1)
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

fn on_each(signals: &[i32], mut notify: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::Builder::new()
        .spawn(move || signals.forever().for_each(&mut notify))
        .map(drop)
}

/// Waits until standard input has something to read or is closed, or else returns `false` after
/// `limit`. It waits on while another job has the terminal, because a read would then stop the
/// process before it could save.
pub fn wait_for_input(limit: Option<Duration>) -> bool {
    let input = io::stdin();
    // The types of the two numbers differ between systems.
    let mut limit = limit.map(|time| TimeVal::new(time.as_secs() as _, time.subsec_micros() as _));
    loop {
        let mut readable = FdSet::new();
        readable.insert(input.as_fd());
        // On macOS `poll` does not work on `/dev/tty`, which standard input is after `< /dev/tty`.
        match select(None, &mut readable, None, None, &mut limit) {
            Ok(0) => return false,
            Err(Errno::EINTR) => {}
            _ if is_in_background() => thread::sleep(A_MOMENT),
            _ => return true,
        }
    }
}

/// Stays stopped until `fg` gives the terminal back, or else returns `false` after a signal that
/// ends the game.
pub fn wait_for_foreground() -> io::Result<bool> {
    while is_in_background() {
        // `kill %1` resumes a job in order to end it, and its SIGTERM needs a moment to be seen.
        thread::sleep(A_MOMENT);
        if caught() {
            return Ok(false);
        } else if is_in_background() {
            suspend_now()?;
        }
    }
    Ok(true)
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

/// Interrupts the whole job, wrapper scripts too, as Ctrl-C does outside raw mode.
pub fn interrupt_job() {
    // This cannot fail, because the group holds this process, which may always signal itself.
    let _ = process::kill_current_process_group(process::Signal::INT);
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
    let Some(&signal) = CAUGHT.get() else { return };
    // Process 1, as in a container, cannot die by a signal, so it exits with the shell's code.
    if !process::getpid().is_init() {
        let _ = emulate_default_handler(signal);
    }
    std::process::exit(128 + signal);
}
