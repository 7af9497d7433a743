//! The colours of the sprites, as indexes into the terminal's 256.
//!
//! A sprite sets its own background, so it looks the same on a light and on a dark terminal.

use ratatui::style::{Color, Style};
use snake::Position;

pub const BLACK: Color = Color::Indexed(16);
pub const WHITE: Color = Color::Indexed(231);

pub const FLOOR: Chequer = Chequer(Color::Indexed(234), Color::Indexed(236));
pub const FLOOR_DOT: Color = Color::Indexed(242);
pub const WALL: Color = Color::Indexed(60);
pub const WALL_GRAIN: Color = Color::Indexed(67);

pub const APPLE: Color = Color::Indexed(160);
pub const LEAF: Color = Color::Indexed(70);

/// Plates and gates have one hue, because they work together.
pub const MECHANISM: Color = Color::Indexed(219);
pub const PLATE: Color = Color::Indexed(92);
pub const GATE: Color = Color::Indexed(126);

pub const SHUT_EXIT: Color = Color::Indexed(94);
pub const OPEN_EXIT: Color = Color::Indexed(220);

pub const SKIN: Chequer = Chequer(Color::Indexed(35), Color::Indexed(41));
pub const HEAD: Color = Color::Indexed(119);
pub const LEAVING_TAIL: Color = Color::Indexed(158);
pub const TONGUE: Color = Color::Indexed(203);
pub const DEAD_SKIN: Chequer = Chequer(Color::Indexed(101), Color::Indexed(144));
pub const DEAD_HEAD: Color = Color::Indexed(208);

/// Two shades that alternate as on a chessboard, so that cells can be counted.
#[derive(Debug, Clone, Copy)]
pub struct Chequer(Color, Color);

impl Chequer {
    pub fn at(self, position: Position) -> Color {
        if (position.row + position.col).is_multiple_of(2) {
            self.0
        } else {
            self.1
        }
    }
}

/// Text in `ink` on `ground`.
pub fn on(ink: Color, ground: Color) -> Style {
    Style::new().fg(ink).bg(ground)
}

/// Text in `ink` on a solid shape. It is in reverse video, so that without colour it leaves no hole.
pub fn knockout(ink: Color, shape: Color) -> Style {
    on(shape, ink).reversed()
}
