//! Taking over the terminal, and always putting it back.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::signals;

// These two are global so that the panic hook can reach them.
static IS_RAW: AtomicBool = AtomicBool::new(false);
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, until this is dropped. On a panic the terminal is put back before
/// the message is printed, and the `alarm` that it was taken with is called.
pub struct RawTerminal {
    mode: Mode,
}

/// How much of the terminal is taken.
#[derive(Debug, Clone, Copy)]
enum Mode {
    Keyboard,
    FullScreen { reports_mouse: bool },
}

impl RawTerminal {
    /// Takes the keyboard, and goes to the alternate screen.
    pub fn take_over(
        reports_mouse: bool,
        alarm: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Self::take(Mode::FullScreen { reports_mouse }, alarm)
    }

    /// Takes only the keyboard. What is written stays on the main screen, and a paste comes as
    /// keys, so it may be of any length.
    pub fn take_keyboard(alarm: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        Self::take(Mode::Keyboard, alarm)
    }

    fn take(mode: Mode, alarm: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let print_message = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            put_back();
            print_message(panic);
            alarm();
        }));
        let terminal = Self { mode };
        terminal.retake()?;
        Ok(terminal)
    }

    /// Sets the terminal up, whatever a shell did to it while the game was stopped. In the
    /// background it waits, stopped, for `fg` or a signal that ends the game.
    pub fn retake(&self) -> io::Result<()> {
        if !signals::wait_for_foreground()? {
            return Ok(());
        }
        put_back();
        terminal::enable_raw_mode()?;
        IS_RAW.store(true, Ordering::SeqCst);
        let Mode::FullScreen { reports_mouse } = self.mode else {
            return Ok(());
        };
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        if reports_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // crossterm reads no bracketed paste from a Windows console.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(
            io::stdout(),
            EnableFocusChange,
            EnterAlternateScreen,
            cursor::Hide
        )
    }

    /// Sends one frame in one write. While the terminal is put back, frames are dropped.
    pub fn write(&self, frame: &[u8]) -> io::Result<()> {
        if frame.is_empty() || !IS_FULL_SCREEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(frame)?;
        out.flush()
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        put_back();
    }
}

/// Gives the terminal to the shell and calls `stop`, if there is a shell that could resume the game.
pub fn suspend(stop: fn() -> io::Result<()>) -> io::Result<()> {
    if !signals::has_job_control() {
        return Ok(());
    }
    put_back();
    stop()
}

/// The error of a program that has panicked while it had the terminal.
pub fn panicked() -> io::Error {
    io::Error::other("it met a bug; please report the message above")
}

/// Restores the main screen, the cursor and echo. Errors are ignored: the terminal may be gone.
fn put_back() {
    let was_full_screen = IS_FULL_SCREEN.swap(false, Ordering::SeqCst);
    let was_raw = IS_RAW.swap(false, Ordering::SeqCst);
    if signals::is_in_background() {
        return;
    }
    if was_full_screen {
        let _ = execute!(io::stdout(), ResetColor, cursor::Show, LeaveAlternateScreen);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableFocusChange);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    if was_raw {
        let _ = terminal::disable_raw_mode();
    }
}
