//! The event loop that every full-screen program runs in.

use std::io;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::buffer::Buffer;
use snake::playthrough::Playthrough;

use super::painter::Painter;
use crate::os::events::{Event, Events, Input, Key};
use crate::os::raw_terminal::{self, RawTerminal, panicked};
use crate::os::signals;
use crate::os::streams::print;
use crate::os::terminal_info::{TerminalInfo, at_terminal};
use crate::outcome::Outcome;
use crate::player::saving;
use crate::text::printable;

/// How long a burst of keys may hold up the next frame.
const LONGEST_BURST: Duration = Duration::from_millis(50);
const BELL: u8 = 0x07;

/// What a screen that has no use for text says to a paste.
pub const PASTE_REFUSED: &str = "Pasted text is ignored here.";

/// What a game or the menu says to `input` that it has no use for, if anything. Under a Russian
/// layout, for one, that is every letter.
pub fn notice_of_unused(input: &Input) -> Option<String> {
    match input {
        Input::Paste(_) | Input::PasteTooLong => Some(PASTE_REFUSED.to_owned()),
        Input::Key(Key::Char(letter)) => Some(format!(
            "That key ({}) does nothing here. Use the arrows, or choose letters with --keys.",
            printable(&letter.to_string())
        )),
        Input::Key(_) | Input::Mouse(_) | Input::FocusLost => None,
    }
}

/// A full-screen program.
pub trait App {
    const USES_MOUSE: bool = false;

    fn draw(&mut self, frame: &mut Buffer);

    /// The line to show in place of all else, so that it can be copied, if there is one.
    fn shared_line(&self) -> Option<&str> {
        None
    }

    /// Acts on a key, the mouse or a paste. `Break` quits.
    fn handle_input(&mut self, input: &Input, now: Instant) -> ControlFlow<()>;

    /// Whether Ctrl-Z is a key like any other. If not, it suspends the program.
    fn takes_ctrl_z(&self) -> bool {
        false
    }

    /// Does what is due by `now`.
    fn tick(&mut self, now: Instant);

    /// When [`Self::tick`] next has something to do, if ever.
    fn wake_at(&self) -> Option<Instant>;

    /// Stops the clock, because the player is about to lose sight of the screen.
    fn pause(&mut self);

    /// Whether to ring the bell. Each ring is reported once.
    fn take_bell(&mut self) -> bool {
        false
    }
}

/// Whether there is a terminal that can show a full-screen program.
pub fn is_possible() -> bool {
    at_terminal() && !TerminalInfo::now().is_dumb
}

/// Takes over the terminal until the player quits. Whatever happens, even a panic, the terminal
/// is put back and the caller gets its turn to save.
pub fn run<A: App>(app: &mut A, is_ascii: bool) -> Result<()> {
    let guarded = || {
        // Signals are caught before the terminal changes, so that none can leave it changed.
        let events = Events::start()?;
        let terminal = RawTerminal::take_over(A::USES_MOUSE, events.announcer(Event::Panicked))?;
        events.read_keys()?;
        event_loop(app, &events, &terminal, Painter::new(is_ascii))
    };
    let stopped = panic::catch_unwind(AssertUnwindSafe(guarded));
    stopped
        .unwrap_or_else(|_| Err(panicked()))
        .context("the full-screen mode stopped")
}

/// Saves a game that [`run`] has shown, and prints its closing lines, however it stopped.
pub fn close(mut play: Playthrough, stopped: Result<()>, save: Option<&Path>) -> Result<Outcome> {
    let saved = saving::finish(&mut play, save);
    if !signals::caught() {
        stopped?;
        print(play.view().closing_lines())?;
    }
    Ok(saved)
}

fn event_loop(
    app: &mut impl App,
    events: &Events,
    terminal: &RawTerminal,
    mut painter: Painter,
) -> io::Result<()> {
    loop {
        let mut bytes = match app.shared_line() {
            Some(line) => painter.share(line),
            None => painter.update(|frame| app.draw(frame))?,
        };
        if app.take_bell() {
            bytes.push(BELL);
        }
        terminal.write(&bytes)?;

        let mut next = events.wait_until(app.wake_at());
        let now = Instant::now();
        while let Some(event) = next {
            match event {
                Event::Stop | Event::Input(Input::Key(Key::Ctrl('c'))) => return Ok(()),
                Event::Panicked => return Err(panicked()),
                Event::Resized | Event::Input(Input::Key(Key::Ctrl('l'))) => painter.forget(),
                Event::Input(Input::Key(Key::Ctrl('z'))) if !app.takes_ctrl_z() => {
                    suspend(app, signals::suspend_job)?;
                }
                Event::Suspend => suspend(app, signals::suspend_now)?,
                Event::Resumed => {
                    app.pause();
                    terminal.retake()?;
                    painter.forget();
                }
                Event::Input(input) => {
                    if app.handle_input(&input, now).is_break() {
                        return Ok(());
                    }
                }
            }
            if now.elapsed() >= LONGEST_BURST {
                break;
            }
            next = events.wait_until(Some(now));
        }
        app.tick(now);
    }
}

/// Pauses, and gives the terminal to the shell if there is one that could resume the game.
fn suspend(app: &mut impl App, stop: fn() -> io::Result<()>) -> io::Result<()> {
    app.pause();
    raw_terminal::suspend(stop)
}
