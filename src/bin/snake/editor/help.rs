//! The page that lists all the editor's keys.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::text::wrapped;
use crate::tui::style;
use snake::playthrough::{EXIT_RULE, GATE_RULE};

const NAME_WIDTH: usize = 14;

#[rustfmt::skip]
const KEYS: [(&str, &str); 16] = [
    ("arrows",       "move the cursor; Home, End, Page Up and Page Down by a screen"),
    ("0 1 2 3",      "paint an empty cell, the head, food, a wall; so do _ @ $ X"),
    ("E P G",        "paint an exit, a plate, a gate"),
    ("Space, Tab",   "paint with the brush; pick the next brush"),
    ("mouse",        "left paints, right erases; a click in the list picks a brush"),
    ("b",            "lead the body with the arrows; or drag it out of the head"),
    ("r R, c C",     "add a row below, above; a column to the right, to the left"),
    ("- |",          "remove the cursor's row, column"),
    ("m M, t T",     "mirror left to right, top to bottom; turn clockwise, back"),
    ("Shift-arrows", "shift everything by a cell; so do W A S D"),
    ("a paste",      "a board or a level replaces the drawing; text goes in a field"),
    ("o",            "the title, author, note, hint, chapter, rules and par"),
    ("z y",          "undo, redo; so do Ctrl-Z and Ctrl-Y"),
    ("s h p",        "step through the solution; offer the hardest change; play"),
    ("[ ] +",        "go to the pack's previous, next level; add one at its end"),
    ("Ctrl-S, q",    "save, with the fewest moves as the par unless you set one; quit"),
];

#[rustfmt::skip]
const TERMS: [(&str, &str); 4] = [
    ("ways",        "how many different wins take the fewest moves"),
    ("!",           "marks the cell that a line below the board is about"),
    ("exit",        EXIT_RULE),
    ("plate, gate", GATE_RULE),
];

pub fn draw(frame: &mut Buffer) {
    let width = frame.area.width;
    let mut lines = style::paragraph("The editor. Any key goes back.", style::HEADING, width);
    lines.extend(table(&KEYS, width));
    lines.push(Line::default());
    lines.extend(table(&TERMS, width));
    Text::from(lines).render(frame.area, frame);
}

/// Each name, with its meaning wrapped beside it.
fn table(rows: &[(&str, &str)], width: u16) -> Vec<Line<'static>> {
    let room = usize::from(width).saturating_sub(NAME_WIDTH);
    let mut lines = Vec::new();
    for &(name, meaning) in rows {
        let parts = wrapped(meaning, room.max(NAME_WIDTH));
        for (index, part) in parts.into_iter().enumerate() {
            let label = if index == 0 { name } else { "" };
            let label = Span::styled(format!("{label:<NAME_WIDTH$}"), style::SNAKE);
            lines.push(label + Span::raw(part));
        }
    }
    lines
}
