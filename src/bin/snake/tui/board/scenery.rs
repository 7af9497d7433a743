//! The sprites of all that lies on the board, apart from the snake.
//!
//! Each has a texture of its own and keeps the letter that it has at scale 1. At scale 3 a wall, a
//! plate, a shut and an open gate, and a shut and an open exit are:
//!
//! ```text
//! ░░░░░░ ╭────╮ ╬╬╬╬╬╬ ╬╌╌╌╌╬ ┌────┐ ╔════╗
//! ░░░░░░ │ P  │ ╬╬G ╬╬ ╎ g* ╎ │ E  │ ║ E* ║
//! ░░░░░░ ╰────╯ ╬╬╬╬╬╬ ╬╌╌╌╌╬ └────┘ ╚════╝
//! ```

use ratatui::style::Style;
use ratatui::symbols::border;
use snake::Position;
use snake::playthrough::Look;

use super::canvas::Canvas;
use super::palette::{self, knockout, on};

/// Dashes, as on the board's border, are a line that may be crossed.
const DASHED: border::Set<'static> = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::PLAIN
};

pub fn draw(look: Look, position: Position, canvas: &mut Canvas<'_>) {
    let floor = on(palette::FLOOR_DOT, palette::FLOOR.at(position));
    let bars = on(palette::MECHANISM, palette::GATE);
    canvas.fill(" ", floor);
    match look {
        Look::Floor => {
            let (column, line) = canvas.middle();
            canvas.write(column, line, "·", floor);
        }
        Look::Wall => canvas.fill("░", on(palette::WALL_GRAIN, palette::WALL)),
        Look::Food => draw_apple(canvas),
        Look::Plate => {
            canvas.fill(" ", on(palette::MECHANISM, palette::PLATE));
            draw_rings(border::ROUNDED, canvas);
        }
        Look::ShutGate => canvas.fill("╬", bars),
        Look::OpenGate => {
            canvas.fill(" ", floor.fg(palette::MECHANISM));
            canvas.outline(0, DASHED);
            canvas.corners(["╬"; 4], bars);
        }
        Look::ShutExit => {
            canvas.fill(" ", on(palette::OPEN_EXIT, palette::SHUT_EXIT));
            canvas.outline(0, border::PLAIN);
        }
        Look::OpenExit => {
            canvas.fill(" ", on(palette::SHUT_EXIT, palette::OPEN_EXIT));
            draw_rings(border::DOUBLE, canvas);
        }
    }
    if let Some(style) = lettering(look) {
        canvas.label(&format!("{:<2}", look.text()), style);
    }
}

/// The style of a piece's letter, which it also has under the snake.
pub fn lettering(look: Look) -> Option<Style> {
    match look {
        Look::Floor | Look::Wall | Look::Food => None,
        Look::Plate => Some(on(palette::WHITE, palette::PLATE)),
        Look::ShutGate | Look::OpenGate => Some(on(palette::WHITE, palette::GATE)),
        Look::ShutExit => Some(on(palette::WHITE, palette::SHUT_EXIT)),
        Look::OpenExit => Some(on(palette::BLACK, palette::OPEN_EXIT)),
    }
}

/// One box inside another, for as long as they leave the label room.
fn draw_rings(lines: border::Set<'_>, canvas: &mut Canvas<'_>) {
    let rings = ((canvas.scale() - 1) / 2).max(1);
    for inset in 0..rings {
        canvas.outline(inset, lines);
    }
}

fn draw_apple(canvas: &mut Canvas<'_>) {
    // A small apple is an odd number of pixels wide, so it lies off the middle of its cell.
    let (x, y, radius) = match canvas.scale() {
        2 => (-0.25, 0.25, 0.75),
        3 => (-0.17, 0.17, 0.8),
        _ => (0.0, 0.12, 0.7),
    };
    canvas.paint(palette::LEAF, |point| {
        point.distance_to(x + 0.15, y - radius - 0.1) < 0.23
    });
    canvas.paint(palette::APPLE, |point| point.distance_to(x, y) < radius);
    canvas.label(Look::Food.text(), knockout(palette::WHITE, palette::APPLE));
}
