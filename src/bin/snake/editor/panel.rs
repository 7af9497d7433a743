//! The panel beside the board: the brushes and the keys, or else the form for the options.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::brush::Brush;
use super::state::{Editor, Focus};
use crate::tui::style;

pub const WIDTH: u16 = 32;
pub const HEIGHT: u16 = PALETTE_ROWS + BOARD_KEYS.len() as u16;

/// The palette has two columns of this many tools.
const PALETTE_ROWS: u16 = 4;
const TOOL_WIDTH: u16 = WIDTH / 2;

type Keys = &'static [(&'static str, &'static str)];

const BOARD_KEYS: Keys = &[
    ("arrows", "move the cursor"),
    ("mouse", "left paints, right erases"),
    ("r c", "add a row, column"),
    ("- |", "remove the row, column"),
    ("m t", "mirror, turn the board"),
    ("Shift", "and an arrow: shift it"),
    ("o", "title, note, hint, rules"),
    ("z y", "undo, redo"),
    ("s", "step through the solution"),
    ("h", "offer the hardest change"),
    ("p", "play"),
    ("[ ] +", "previous, next, new level"),
    ("Ctrl-S", "save; q quits"),
];

const BODY_KEYS: Keys = &[
    ("", ""),
    ("arrows", "lead the tail on, or back"),
    ("mouse", "click or drag to lead it"),
    ("Enter", "done"),
];

const WALKTHROUGH_KEYS: Keys = &[
    ("Right", "the next move"),
    ("Left", "a move back"),
    ("Down", "on to the next meal"),
    ("Up", "back to the last meal"),
    ("Home", "the start"),
    ("End", "the win"),
    ("Enter", "edit, with the route on"),
    ("Esc", "edit"),
];

const FORM_KEYS: Keys = &[
    ("", ""),
    ("Enter", "change it"),
    ("Delete", "clear it"),
    ("Ctrl-Z", "undo"),
    ("Esc", "back to the board"),
];

const FIELD_KEYS: Keys = &[
    ("", ""),
    ("Enter", "done"),
    ("Ctrl-U", "erase up to the cursor"),
    ("Esc", "keep the old value"),
];

/// What a place in the palette stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Brush(Brush),
    Body,
}

/// Each tool with its place, in a panel that is drawn on `panel`.
fn palette(panel: Rect) -> impl Iterator<Item = (Tool, Rect)> {
    let tools = Brush::ALL.into_iter().map(Tool::Brush).chain([Tool::Body]);
    tools.zip(0..).map(move |(tool, index)| {
        let x = panel.x + index / PALETTE_ROWS * TOOL_WIDTH;
        let y = panel.y + index % PALETTE_ROWS;
        (tool, Rect::new(x, y, TOOL_WIDTH, 1))
    })
}

/// The tool that is shown at a column and a line of the screen.
pub fn tool_at(panel: Rect, x: u16, y: u16) -> Option<Tool> {
    let (tool, _) = palette(panel).find(|(_, place)| place.contains(Point::new(x, y)))?;
    Some(tool)
}

impl Editor {
    pub(super) fn draw_panel(&self, frame: &mut Buffer) {
        let mut lines = Vec::new();
        let keys = match &self.focus {
            Focus::Options(form) => {
                lines = form.list(&self.draft.level, WIDTH.into());
                // In a low window the list scrolls, to keep the selected option in view.
                let hidden = (form.selected() + 1).saturating_sub(self.panel.height.into());
                lines.drain(..hidden);
                if form.is_typing() {
                    FIELD_KEYS
                } else {
                    FORM_KEYS
                }
            }
            Focus::Walkthrough => WALKTHROUGH_KEYS,
            Focus::Body => {
                lines.resize(PALETTE_ROWS.into(), Line::default());
                self.draw_palette(Tool::Body, frame);
                BODY_KEYS
            }
            _ => {
                lines.resize(PALETTE_ROWS.into(), Line::default());
                self.draw_palette(Tool::Brush(self.brush), frame);
                BOARD_KEYS
            }
        };
        for &(name, effect) in keys {
            let name = Span::styled(format!("{name:<7}"), style::SNAKE);
            lines.push(name + Span::styled(effect, style::FAINT));
        }
        Text::from(lines).render(self.panel, frame);
    }

    fn draw_palette(&self, picked: Tool, frame: &mut Buffer) {
        for (tool, place) in palette(self.panel) {
            let (key, name) = match tool {
                Tool::Brush(brush) => (brush.keys[0], brush.name),
                Tool::Body => ('b', "body"),
            };
            let name = if tool == picked {
                Span::styled(format!("[{name}]"), style::HEADING)
            } else {
                Span::raw(format!(" {name}"))
            };
            let key = Span::styled(format!("{key} "), style::SNAKE);
            (key + name).render(place, frame);
        }
    }
}
