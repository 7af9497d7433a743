//! What stands for each line and block where the screen is drawn with ASCII alone.

use ratatui::buffer::Cell;

use super::palette;
use crate::tui::style;

/// The ASCII for a character of the screen. A block's colour tells what it is a part of.
pub fn in_ascii(cell: &Cell) -> char {
    match cell.symbol().chars().next().unwrap_or_default() {
        '█' if style::WALL.fg == Some(cell.fg) => 'X',
        '█' | '▀' | '▄' if cell.fg == palette::APPLE => '$',
        '█' | '▌' | '▐' | '▒' => '#',
        '▀' => '"',
        '▄' => 'm',
        '░' => ':',
        '╬' => 'H',
        '─' => '-',
        '│' | '║' => '|',
        '╌' | '·' => '.',
        '╎' => ':',
        '═' => '=',
        '┌' | '┐' | '└' | '┘' | '╭' | '╮' | '╰' | '╯' => '+',
        '╔' | '╝' => '/',
        '╗' | '╚' => '\\',
        letter @ ..'\x7f' => letter,
        _ => '?',
    }
}
