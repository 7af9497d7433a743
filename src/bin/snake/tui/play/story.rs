//! A level's story, which is what a player is told of it: its symbols, its rules and its note.

use ratatui::text::Line;
use snake::Game;

use crate::catalog::entry::Census;
use crate::playthrough::Playthrough;
use crate::tui::glyphs::{
    self, COVERED_EXIT, COVERED_GATE, COVERED_PLATE, FOOD, OPEN_EXIT, OPEN_GATE, PLATE, SHUT_EXIT,
    SHUT_GATE,
};
use crate::tui::style;

/// The story in lines of at most `width` columns.
pub fn lines(play: &Playthrough, width: u16) -> Vec<Line<'static>> {
    let attempt = &play.attempt;
    let mut lines = Vec::new();
    if attempt.entry.is_puzzle() {
        let legend = legend(&attempt.game, attempt.entry.census());
        lines.extend(style::paragraph(&legend, style::FAINT, width));
    }
    for rule in attempt.rules() {
        lines.extend(style::paragraph(&rule, style::PLAIN, width));
    }
    lines.extend(style::paragraph(&attempt.note(), style::FAINT, width));
    lines
}

/// The author's hint, once the player has asked for it.
pub fn hint(play: &Playthrough) -> Option<String> {
    play.nudge_given().map(|nudge| format!("hint: {nudge}"))
}

/// The symbols of the tail and the pieces or, on a level without pieces, of the snake and the food.
fn legend(game: &Game, census: &Census) -> String {
    let tail = glyphs::tail_in_game(game);
    let mut symbols = Vec::new();
    let mut marks = Vec::new();
    if census.plates > 0 {
        symbols.push(format!("{PLATE} plate"));
        marks.push(COVERED_PLATE.text);
    }
    if census.gates > 0 {
        symbols.push(format!("{SHUT_GATE} gate ({OPEN_GATE} open)"));
        marks.push(COVERED_GATE.text);
    }
    if census.exits > 0 {
        symbols.push(format!("{SHUT_EXIT} exit ({OPEN_EXIT} open)"));
        marks.push(COVERED_EXIT.text);
    }
    if symbols.is_empty() {
        return format!("{} head  {tail} tail  {FOOD} food", Game::HEAD_SYMBOL);
    }
    let symbols = symbols.join("  ");
    let marks = marks.join(" ");
    format!("{tail} tail  {symbols}  {marks} under the snake")
}
