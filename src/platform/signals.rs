//! Signals that ask the game to stop, turned into events so that it can save first.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::OnceLock;
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    static CAUGHT: OnceLock<i32> = OnceLock::new();

    /// Calls `notify` from another thread on Ctrl-C, a kill or a closed terminal.
    pub fn on_stop(notify: impl Fn() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP])?;
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                CAUGHT.get_or_init(|| signal);
                notify();
            }
        })?;
        Ok(())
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
}

/// Without Unix signals there is nothing to catch.
#[cfg(not(unix))]
mod elsewhere {
    pub fn on_stop(_notify: impl Fn() + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn caught() -> bool {
        false
    }

    pub fn die_if_caught() {}
}
