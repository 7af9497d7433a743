//! From one frame to the next in the bytes that differ.
//!
//! ratatui's `Terminal` is not used, because it flushes more than once a frame, and writes even
//! when nothing has changed.

use std::io;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::os::terminal_info::TerminalInfo;

/// What the terminal shows. By default that is unknown, so the next update draws everything.
#[derive(Debug, Default)]
pub struct Screen {
    shown: Option<Buffer>,
}

impl Screen {
    /// The bytes that make the terminal show what `draw` draws.
    pub fn update(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        let terminal = TerminalInfo::now();
        // The last column stays unused, because some terminals scroll after a character there.
        let area = Rect::new(0, 0, terminal.width as u16 - 1, terminal.height as u16);
        let mut frame = Buffer::empty(area);
        draw(&mut frame);
        if !terminal.colour {
            frame
                .content
                .iter_mut()
                .for_each(|cell| cell.fg = Color::Reset);
        }

        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        let shown = match self.shown.take().filter(|shown| shown.area == area) {
            Some(shown) => shown,
            None => backend.clear().map(|()| Buffer::empty(area))?,
        };
        if shown != frame {
            backend.draw(shown.diff_iter(&frame))?;
        }
        self.shown = Some(frame);
        Ok(bytes)
    }
}
