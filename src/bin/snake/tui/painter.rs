//! From one frame to the next in the bytes that differ.
//!
//! ratatui's `Terminal` is not used, because it flushes more than once a frame, and writes even
//! when nothing has changed.

use std::{io, mem};

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::board::in_ascii;
use crate::os::clipboard::{SHARE_CAPTION, copy_sequence};
use crate::os::terminal_info::TerminalInfo;
use crate::text;

#[derive(Debug)]
pub struct Painter {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    /// Whether the screen shows a line that has been sent to the clipboard.
    is_sharing: bool,
    is_ascii: bool,
}

impl Painter {
    pub fn new(is_ascii: bool) -> Self {
        Self {
            shown: None,
            is_sharing: false,
            is_ascii,
        }
    }

    /// Makes the next update draw everything.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that show `line` alone, and the first time also copy it. The terminal wraps it,
    /// and not ratatui, so that a selection of it has no line breaks.
    pub fn share(&mut self, line: &str) -> Vec<u8> {
        self.forget();
        let mut text = format!("{SHARE_CAPTION}\r\nAny key goes back.\r\n\r\n{line}");
        if self.is_ascii || TerminalInfo::now().is_ascii {
            text = text::in_ascii(&text);
        }
        if !mem::replace(&mut self.is_sharing, true) {
            text += &copy_sequence(line);
        }
        format!("{}{}{text}", MoveTo(0, 0), Clear(ClearType::All)).into_bytes()
    }

    /// The bytes that make the terminal show what `draw` draws.
    pub fn update(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.is_sharing = false;
        let terminal = TerminalInfo::now();
        // The last column stays unused, because some terminals scroll after a character there.
        let area = Rect::new(0, 0, terminal.width as u16 - 1, terminal.height as u16);
        let mut frame = Buffer::empty(area);
        draw(&mut frame);
        let is_ascii = self.is_ascii || terminal.is_ascii;
        for cell in &mut frame.content {
            if is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(in_ascii(cell));
            }
            if !terminal.colour {
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
        }

        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        let shown = match self.shown.take() {
            Some(shown) if shown.area == area => shown,
            _ => {
                backend.clear()?;
                Buffer::empty(area)
            }
        };
        if shown != frame {
            backend.draw(shown.diff_iter(&frame))?;
        }
        self.shown = Some(frame);
        Ok(bytes)
    }
}
