//! The event loop that every full-screen program runs in.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, iter};

use anyhow::{Context, Result};
use clap::builder::FalseyValueParser;
use crossterm::event::Event as Input;
use ratatui::buffer::Buffer;

use super::keys::{Keymap, key_name};
use super::painter::Painter;
use crate::os::events::{Event, Events};
use crate::os::raw_terminal::{self, RawTerminal};
use crate::os::signals;
use crate::os::streams::print;
use crate::os::terminal_info::{TerminalInfo, at_terminal};
use crate::outcome::Outcome;
use crate::playthrough::Playthrough;

/// How long a burst of keys, such as a paste, may hold up the next frame.
const LONGEST_BURST: Duration = Duration::from_millis(50);

/// The flags of every command that takes the full screen.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct ScreenFlags {
    /// Draw with ASCII alone
    #[arg(long, env = "SNAKE_ASCII", value_parser = FalseyValueParser::new(), hide_env_values = true)]
    pub ascii: bool,
    /// Four more keys for up, left, down and right, such as zqsd
    #[arg(
        long,
        env = "SNAKE_KEYS",
        value_name = "LETTERS",
        default_value = "",
        hide_default_value = true,
        hide_env_values = true
    )]
    pub keys: Keymap,
}

pub trait App {
    const USES_MOUSE: bool = false;

    fn draw(&mut self, frame: &mut Buffer);

    /// Acts on a key or the mouse. `Break` quits.
    fn handle(&mut self, input: &Input, now: Instant) -> ControlFlow<()>;

    /// Does what is due by `now`.
    fn tick(&mut self, now: Instant);

    /// When [`Self::tick`] next has something to do, if ever.
    fn wake_at(&self) -> Option<Instant>;

    fn pause(&mut self);

    /// Whether the bell is due, which it then no longer is.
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
    let saved = play
        .finish(save)
        .map_or_else(Outcome::report, |()| Outcome::Done);
    if !signals::caught() {
        stopped?;
        print(play.closing_lines())?;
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
        let mut bytes = painter.update(|frame| app.draw(frame))?;
        bytes.extend(app.take_bell().then_some(b'\x07'));
        terminal.write(&bytes)?;

        let first = events.wait_until(app.wake_at());
        let now = Instant::now();
        let queued = || (now.elapsed() < LONGEST_BURST).then(|| events.wait_until(Some(now)))?;
        for event in first.into_iter().chain(iter::from_fn(queued)) {
            let key = match &event {
                Event::Input(input) => key_name(input),
                _ => None,
            };
            match (key.as_deref(), event) {
                (Some("Ctrl-C"), _) | (_, Event::Stop) => return Ok(()),
                (_, Event::Panicked) => return Err(panicked()),
                (Some("Ctrl-L"), _) | (_, Event::Resized) => painter.forget(),
                (Some("Ctrl-Z"), _) => suspend(app, signals::suspend_job)?,
                (_, Event::Suspend) => suspend(app, signals::suspend_now)?,
                (_, Event::Resumed) => {
                    app.pause();
                    terminal.retake()?;
                    painter.forget();
                }
                (_, Event::Input(input)) if app.handle(&input, now).is_break() => return Ok(()),
                (_, Event::Input(_)) => {}
            }
        }
        app.tick(now);
    }
}

/// Pauses, and gives the terminal to the shell if there is one that could resume the game.
fn suspend(app: &mut impl App, stop: fn() -> io::Result<()>) -> io::Result<()> {
    app.pause();
    if !signals::has_job_control() {
        return Ok(());
    }
    raw_terminal::put_back();
    stop()
}

fn panicked() -> io::Error {
    io::Error::other("it met a bug; please report the message above")
}
