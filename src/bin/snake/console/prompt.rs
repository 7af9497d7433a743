//! The prompt of the typed game: it shows a screen, and lets the player edit a line at its end.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::time::{Duration, Instant};

use crossterm::terminal::{Clear, ClearType};

use super::Failure;
use crate::line_editor::LineEditor;
use crate::os::clipboard::copy_sequence;
use crate::os::events::{Event, Events, Input, Key};
use crate::os::interruptible::Interruptible;
use crate::os::raw_terminal::{self, RawTerminal};
use crate::os::signals;
use crate::os::terminal_info::TerminalInfo;
use crate::text::{clipped, clipped_at_start, in_ascii, printable, width_of};

const BELL: &str = "\x07";

/// Reads lines at a terminal. The terminal is put back when this is closed or dropped.
pub struct Prompt {
    events: Events,
    out: Interruptible,
    /// `None` at a dumb terminal, where the system echoes and edits the line.
    terminal: Option<RawTerminal>,
    /// The last row of the screen, which leads the line.
    label: String,
    line: LineEditor,
    /// Text that has arrived and is not yet in `line`. A paste arrives key by key, and is much
    /// quicker to insert in one piece.
    arrived: String,
    /// Whether `line` may have changed since it was drawn.
    is_edited: bool,
    /// Lines that are complete, and have yet to be read.
    entered: VecDeque<String>,
    has_ended: bool,
    /// The event that ended a pause, and has yet to be handled.
    interruption: Option<Event>,
}

impl Prompt {
    /// Starts to catch signals and to read from the terminal.
    pub fn open() -> io::Result<Self> {
        // Signals are caught before the terminal changes, so that none can leave it changed.
        let events = Events::start()?;
        let out = Interruptible::stdout()?;
        let mut terminal = None;
        if TerminalInfo::now().is_dumb {
            events.read_text()?;
        } else {
            terminal = Some(RawTerminal::take_keyboard(
                events.announcer(Event::Panicked),
            )?);
            events.read_keys_and_interrupts()?;
        }
        Ok(Self {
            events,
            out,
            terminal,
            label: String::new(),
            line: LineEditor::default(),
            arrived: String::new(),
            is_edited: false,
            entered: VecDeque::new(),
            has_ended: false,
            interruption: None,
        })
    }

    /// Shows `screen()` and waits for a line, which comes without its line end. An arrow key on
    /// an empty line is the line `w`, `a`, `s` or `d`. At the end of the input there is no line.
    ///
    /// `screen()` clears the window, and its last row is the prompt, in plain text. It is called
    /// again whenever the window has to be drawn anew.
    ///
    /// # Errors
    ///
    /// Fails if the terminal cannot be written to, or if a signal has asked the game to stop.
    pub fn read_line(&mut self, screen: impl Fn() -> String) -> Result<Option<String>, Failure> {
        self.draw_screen(&screen())?;
        while self.entered.is_empty() && !self.has_ended {
            match self.next_event()? {
                Event::Input(Input::Key(Key::Ctrl('z'))) => {
                    raw_terminal::suspend(signals::suspend_job)?;
                }
                Event::Suspend => raw_terminal::suspend(signals::suspend_now)?,
                Event::Resumed => {
                    match &self.terminal {
                        Some(terminal) => terminal.retake()?,
                        None => _ = signals::wait_for_foreground()?,
                    }
                    self.draw_screen(&screen())?;
                }
                Event::Resized | Event::Input(Input::Key(Key::Ctrl('l'))) => {
                    if self.terminal.is_some() {
                        self.draw_screen(&screen())?;
                    }
                }
                Event::Input(Input::Key(key)) => self.press(key),
                Event::Input(Input::Paste(text)) => self.receive(&text),
                Event::Input(Input::PasteTooLong) => self.write(BELL)?,
                Event::Input(Input::Mouse(_) | Input::FocusLost) => {}
                Event::Stop if signals::caught() => return Err(Failure::Read(signals::stopped())),
                Event::Stop => self.end_input(),
                Event::Panicked => return Err(Failure::Read(raw_terminal::panicked())),
            }
        }
        Ok(self.entered.pop_front())
    }

    /// Shows `screen` for `time`, and says whether that passed without a key or a signal.
    pub fn pause_on(&mut self, screen: &str, time: Duration) -> io::Result<bool> {
        if self.interruption.is_none() {
            self.draw_screen(screen)?;
            self.interruption = self.events.wait_until(Some(Instant::now() + time));
        }
        Ok(self.interruption.is_none())
    }

    /// Asks the terminal to copy `text`. A dumb one would print the request.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match self.terminal {
            Some(_) => self.write(&copy_sequence(text)),
            None => Ok(()),
        }
    }

    /// Puts the terminal back, and leaves `last_screen` on it.
    pub fn close(mut self, last_screen: &str) -> Result<(), Failure> {
        self.terminal = None;
        Ok(self.write(last_screen)?)
    }

    /// Waits for an event. The line is drawn only when none is waiting, and not for each key of
    /// a paste.
    fn next_event(&mut self) -> io::Result<Event> {
        let waiting = self.interruption.take();
        if let Some(event) = waiting.or_else(|| self.events.wait_until(Some(Instant::now()))) {
            return Ok(event);
        }
        if self.is_edited && self.terminal.is_some() && !signals::is_in_background() {
            let row = self.row();
            self.write(&row)?;
        }
        Ok(self.events.wait_until(None).unwrap_or(Event::Stop))
    }

    fn press(&mut self, key: Key) {
        self.is_edited = true;
        let is_empty = self.line.text().is_empty() && self.arrived.is_empty();
        match key {
            Key::Char(letter) => self.arrived.push(letter),
            Key::Tab => self.arrived.push(' '),
            Key::Enter => self.enter(),
            Key::Arrow(direction) if is_empty => {
                self.entered.push_back(direction.letter().to_string())
            }
            Key::Ctrl('d') if is_empty => self.has_ended = true,
            _ => {
                self.insert_arrived();
                self.line.press(key);
            }
        }
    }

    /// Takes in text, in which each line end counts as Enter.
    fn receive(&mut self, text: &str) {
        self.is_edited = true;
        for symbol in text.chars() {
            match symbol {
                '\n' => self.enter(),
                // A Windows console ends a line with both characters.
                '\r' => {}
                _ => self.arrived.push(symbol),
            }
        }
    }

    fn insert_arrived(&mut self) {
        self.line.insert(&mem::take(&mut self.arrived));
    }

    fn enter(&mut self) {
        let line = if self.terminal.is_some() {
            self.insert_arrived();
            self.line.take()
        } else {
            // The line is kept as it came, because the codes of arrow keys in it are moves.
            mem::take(&mut self.arrived)
        };
        self.entered.push_back(line);
    }

    /// A dumb terminal hands over a last line that Ctrl-D has ended. Any other has been closed,
    /// and a line that its player never entered is not played.
    fn end_input(&mut self) {
        if self.terminal.is_none() && !self.arrived.is_empty() {
            self.enter();
        }
        self.has_ended = true;
    }

    fn draw_screen(&mut self, screen: &str) -> io::Result<()> {
        if self.terminal.is_none() {
            return self.write(screen);
        }
        let last_row = screen.rfind('\n').map_or(0, |line_end| line_end + 1);
        let (above, label) = screen.split_at(last_row);
        self.label = label.to_owned();
        // In raw mode a line feed does not go back to the first column.
        let text = above.replace('\n', "\r\n") + &self.row();
        self.write(&text)
    }

    /// The codes that draw the label and the line on the cursor's row. What is too long for the
    /// row scrolls sideways, so that it never pushes the board out of the window.
    fn row(&mut self) -> String {
        self.insert_arrived();
        self.is_edited = false;
        // Terminals differ in where the cursor goes after a character in the last column.
        let width = TerminalInfo::now().width - 1;
        let (before, after) = self.line.around_cursor();
        let before = printable(&format!("{}{before}", self.label));
        // The text after the cursor gets the room that is left, and at least a third of the row.
        let room_after = width.saturating_sub(width_of(&before)).max(width / 3);
        let after = clipped(after, room_after);
        let before = clipped_at_start(&before, width.saturating_sub(width_of(&after)));
        // Writing the start again places the cursor, however wide the terminal takes it to be.
        let clear = Clear(ClearType::UntilNewLine);
        format!("\r{before}{after}{clear}\r{before}")
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        if TerminalInfo::now().is_ascii {
            self.out.write_all(in_ascii(text).as_bytes())
        } else {
            self.out.write_all(text.as_bytes())
        }
    }
}
