//! Taking over the terminal, and always putting it back.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::signals;

/// Whether the terminal is taken over. It is global so that the panic hook can reach it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode and on its alternate screen, until this is dropped.
pub struct RawTerminal {
    reports_mouse: bool,
}

impl RawTerminal {
    /// On a panic the terminal is put back before the message is printed, and `alarm` is called.
    pub fn take_over(
        reports_mouse: bool,
        alarm: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let print_message = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            put_back();
            print_message(panic);
            alarm();
        }));
        let terminal = Self { reports_mouse };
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
        TAKEN.store(true, Ordering::SeqCst);
        if self.reports_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // crossterm reads no bracketed paste from a Windows console.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    /// Sends one frame in one write. While the terminal is put back, frames are dropped.
    pub fn write(&self, frame: &[u8]) -> io::Result<()> {
        if frame.is_empty() || !TAKEN.load(Ordering::SeqCst) {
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

/// Restores the main screen, the cursor and echo. Errors are ignored: the terminal may be gone.
pub fn put_back() {
    if TAKEN.swap(false, Ordering::SeqCst) && !signals::is_in_background() {
        let _ = execute!(io::stdout(), ResetColor, cursor::Show, LeaveAlternateScreen);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}
