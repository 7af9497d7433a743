//! The full-screen front end: keys, a clock and a screen over the same engine.

mod app;
mod events;
mod keys;
mod menu;
mod pace;
mod round;
mod steering;
mod terminal;
#[cfg(all(test, unix))]
mod tests;
mod view;
mod worker;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use crate::os::{self, signals};
use crate::playthrough::{Entry, Playthrough};
use app::App;
use events::{Event, Events};
use keys::Key;
pub use pace::Difficulty;
use terminal::Terminal;
use view::{Canvas, Painter};

/// What moves the snake while a person steers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Control {
    #[default]
    RealTime,
    KeyByKey,
}

/// How games are played.
#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    /// A fixed pace, in place of the difficulty's rising one.
    pub tick: Option<Duration>,
    pub difficulty: Difficulty,
    pub control: Control,
    /// Whether the autopilot starts at the controls.
    pub watch: bool,
    pub bell: bool,
}

/// What the menu offers.
#[derive(Debug, Default)]
pub struct Catalog {
    pub levels: Vec<Entry>,
    pub open_boards: Vec<Entry>,
}

/// The first screen.
#[derive(Debug)]
pub enum Opening {
    /// With any notice to show on it.
    Menu(Option<String>),
    Level(Entry),
    Replay(Entry),
}

/// Takes over the terminal until the player quits. Whatever happens, even a panic, the terminal
/// is put back and the last game with moves is handed over, so that it can be saved.
pub fn run(
    catalog: Catalog,
    opening: Opening,
    settings: Settings,
) -> (Option<Playthrough>, io::Result<()>) {
    let mut app = App::new(catalog, opening, settings, Instant::now());
    let stopped = guarded(|events, terminal| event_loop(&mut app, events, terminal));
    (app.finish(), stopped)
}

fn guarded(body: impl FnOnce(&Events, &Terminal) -> io::Result<()>) -> io::Result<()> {
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let events = Events::start()?;
    let terminal = Terminal::take_over(events.panic_alarm())?;
    events.read_keys()?;
    panic::catch_unwind(AssertUnwindSafe(|| body(&events, &terminal)))
        .unwrap_or_else(|_| Err(events::panicked()))
}

fn event_loop(app: &mut App, events: &Events, terminal: &Terminal) -> io::Result<()> {
    let mut painter = Painter::new(os::colour_allowed());
    loop {
        let (width, height) = os::window_size();
        let mut canvas = Canvas::new(width, height);
        app.draw(&mut canvas);
        let bell = if app.take_bell() { "\x07" } else { "" };
        terminal.write(&(painter.paint(canvas) + bell))?;

        let event = events.wait_until(app.wake_at())?;
        let now = Instant::now();
        match event {
            Some(Event::Stop | Event::Key(Key::Quit)) => return Ok(()),
            Some(Event::Key(Key::Escape)) if !app.is_listing_keys() => return Ok(()),
            Some(Event::Resized | Event::Key(Key::Redraw)) => painter.forget_screen(),
            Some(Event::Key(Key::Suspend)) => suspend(app, signals::suspend_job)?,
            Some(Event::Suspend) => suspend(app, signals::suspend_now)?,
            Some(Event::Resumed) => {
                app.pause();
                terminal.retake()?;
                painter.forget_screen();
            }
            Some(Event::Key(key)) => app.press(key, now),
            None => {}
        }
        app.tick(now);
    }
}

/// Pauses, and gives the terminal to the shell if there is one that could resume the game.
fn suspend(app: &mut App, stop: fn() -> io::Result<()>) -> io::Result<()> {
    app.pause();
    if !signals::has_job_control() {
        return Ok(());
    }
    terminal::put_back();
    stop()
}
