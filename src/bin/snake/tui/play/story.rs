//! A level's story, which is what a player is told of it: its symbols, its rules and its note.

use ratatui::text::Line;
use snake::Game;
use snake::playthrough::{Look, View};

use crate::tui::glyphs::Glyph;
use crate::tui::style;

/// The story in lines of at most `width` columns.
pub fn lines(view: View<'_>, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if view.entry().is_puzzle() {
        let legend = legend(view);
        lines.extend(style::paragraph(&legend, style::FAINT, width));
    }
    for rule in view.rules() {
        lines.extend(style::paragraph(&rule, style::PLAIN, width));
    }
    lines.extend(style::paragraph(&view.note(), style::FAINT, width));
    lines
}

/// The author's hint, once the player has asked for it.
pub fn hint(view: View<'_>) -> Option<String> {
    view.authors_hint().map(|hint| format!("hint: {hint}"))
}

/// The symbols of the tail and the pieces or, on a level without pieces, of the snake and the food.
fn legend(view: View<'_>) -> String {
    let tail = view.picture().tail_symbol();
    let pieces = view.pieces();
    if pieces.is_empty() {
        let food = Glyph::of(Look::Food);
        return format!("{} head  {tail} tail  {food} food", Game::HEAD_SYMBOL);
    }
    let mut symbols = Vec::new();
    let mut marks = Vec::new();
    for piece in pieces {
        let both = |shut, open| {
            format!(
                "{} {} ({} open)",
                Glyph::of(shut),
                piece.name(),
                Glyph::of(open)
            )
        };
        symbols.push(match piece {
            Look::ShutGate | Look::OpenGate => both(Look::ShutGate, Look::OpenGate),
            Look::ShutExit | Look::OpenExit => both(Look::ShutExit, Look::OpenExit),
            _ => format!("{} {}", Glyph::of(piece), piece.name()),
        });
        marks.extend(piece.letter_under_snake().map(String::from));
    }
    let symbols = symbols.join("  ");
    let marks = marks.join(" ");
    format!("{tail} tail  {symbols}  {marks} under the snake")
}
