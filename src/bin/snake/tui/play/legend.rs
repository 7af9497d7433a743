//! The line that says what the symbols on the board mean.

use snake::Game;
use snake::playthrough::{Look, View};

use crate::tui::glyphs::Glyph;

/// The symbols of the tail and the pieces or, on a level without pieces, of the snake and the food.
pub fn legend(view: View<'_>) -> String {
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
