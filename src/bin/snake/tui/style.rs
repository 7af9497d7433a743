//! How text looks. No meaning rests on colour alone, so everything works without it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::os::terminal_info::colour;
use crate::text::wrapped;

pub const PLAIN: Style = Style::new();
pub const HEADING: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.fg(Color::Indexed(colour::GREY));
pub const SNAKE: Style = PLAIN.fg(Color::Indexed(colour::GREEN));
pub const SELECTED: Style = HEADING.fg(Color::Indexed(colour::GREEN));
pub const FOOD: Style = HEADING.fg(Color::Indexed(colour::RED));
pub const WALL: Style = PLAIN.fg(Color::Indexed(colour::BLUE));
pub const PIECE: Style = HEADING.fg(Color::Indexed(colour::PURPLE));
pub const EXIT: Style = HEADING.fg(Color::Indexed(colour::GREY));
pub const ALERT: Style = HEADING.fg(Color::Indexed(colour::ORANGE));

/// Printable `text` in lines of at most `width` columns.
pub fn paragraph(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let lines = wrapped(text, width.into()).into_iter();
    lines.map(|line| Span::styled(line, style).into()).collect()
}

/// Draws `text` as a block in the middle of `area`.
pub fn draw_centred(text: Text<'_>, area: Rect, frame: &mut Buffer) {
    let width = Constraint::Length(text.width() as u16);
    let height = Constraint::Length(text.height() as u16);
    text.render(area.centered(width, height), frame);
}

/// Whether the frame is at least `width` by `height`. If it is not, it says so.
pub fn has_room(width: u16, height: u16, frame: &mut Buffer) -> bool {
    let area = frame.area;
    let has_room = area.width >= width && area.height >= height;
    if !has_room {
        let message = format!(
            "Window too small: it needs {} columns and {height} rows.",
            width + 1
        );
        draw_centred(paragraph(&message, ALERT, area.width).into(), area, frame);
    }
    has_room
}
