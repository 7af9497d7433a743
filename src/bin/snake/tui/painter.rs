//! From one frame to the next in the bytes that differ.
//!
//! ratatui's `Terminal` is not used, because it flushes more than once a frame, and writes even
//! when nothing has changed.

use std::io;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::glyphs::in_ascii;
use crate::os::terminal_info::TerminalInfo;

#[derive(Debug)]
pub struct Painter {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    is_ascii: bool,
}

impl Painter {
    pub fn new(is_ascii: bool) -> Self {
        Self {
            shown: None,
            is_ascii,
        }
    }

    /// Makes the next update draw everything.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that make the terminal show what `draw` draws.
    pub fn update(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        let terminal = TerminalInfo::now();
        // The last column stays unused, because some terminals scroll after a character there.
        let area = Rect::new(0, 0, terminal.width as u16 - 1, terminal.height as u16);
        let mut frame = Buffer::empty(area);
        draw(&mut frame);
        let is_ascii = self.is_ascii || terminal.is_ascii;
        for cell in &mut frame.content {
            if !terminal.colour {
                cell.fg = Color::Reset;
            }
            if is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(in_ascii(cell.symbol()));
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
